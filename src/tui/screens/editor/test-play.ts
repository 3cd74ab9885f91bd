import type { Cell } from '../../../engine/board/board';
import type { GameState } from '../../../engine/match/state';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';
import { findTip } from '../../../play/jobs/job-queue';
import { puzzleMatch } from '../../../play/puzzles/dealing';
import { Table } from '../../../play/table/table';
import { Controls } from '../../controls/controls';
import { MatchView } from '../../match-view';
import type { Canvas } from '../../paint/canvas';
import type { Point } from '../../paint/geometry';
import { basicCard } from '../../panel/result-card';
import type { App, Screen } from '../../screen';
import type { MouseInput } from '../../terminal/mouse';
import type { Button } from '../../widgets/buttons';

/** The puzzle being edited, played for a try. It leaves no save and no line of history. */
export class TestPlayScreen implements Screen {
  readonly scope = 'editor';
  private readonly table: Table;
  private readonly view: MatchView;
  private readonly controls: Controls<GameState, unknown>;

  constructor(
    private readonly app: App,
    puzzle: Puzzle,
  ) {
    this.table = new Table(puzzleMatch(puzzle), app.context.clock);
    this.view = new MatchView(this.table, app);
    this.controls = new Controls(this.view);
  }

  buttons(): Button[] {
    const { app, table, view, controls } = this;
    const isHidden = !view.canMove;
    const undo = (): void => {
      table.undo();
      controls.letGo();
    };
    return [
      app.button('act', 'release', () => controls.handleGesture({ kind: 'act' }), { isHidden }),
      app.button('undo', 'undo', undo, { isAvailable: table.match.moves.length > 0 }),
      app.button('tip', 'tip', () => this.askTip(), { isHidden }),
      app.button('try', 'back to editing', () => app.back(), { isMain: isHidden }),
      ...app.exitButtons().map((exit) => ({ ...exit, isHidden: exit.action === 'back' })),
    ];
  }

  tick(): number | undefined {
    return this.view.tick();
  }

  draw(canvas: Canvas, now: number): void {
    const { view, controls } = this;
    const buttons = this.buttons();
    const hasEnded = !view.canMove && view.board.animation.isAtRest(now);
    view.draw(canvas, now, controls.aim, {
      subtitle: 'Trying your puzzle',
      fields: [],
      message: controls.message ?? controls.tip.note,
      buttons,
      card: hasEnded ? basicCard(this.table, buttons) : undefined,
    });
  }

  step(by: Cell): void {
    if (by.col === 0) this.view.board.scrollBy(by);
    else this.controls.handleGesture({ kind: 'step', by });
  }

  number(index: number): void {
    this.controls.handleGesture({ kind: 'number', index });
  }

  handleMouseClick(point: Point): void {
    this.controls.click(point, this.app.player.clickReleases);
  }

  handleMouse(input: MouseInput): void {
    this.controls.handleMouse(input);
  }

  onHidden(): void {
    this.controls.tip.clear();
  }

  private askTip(): void {
    const { match } = this.table;
    const asked = this.controls.askTip(async (signal) => {
      const tip = await findTip(this.app.context.jobs, match, signal);
      return tip && { ...tip, move: match.game.notation.parse(tip.move) };
    });
    this.app.context.supervisor.watch(asked.then(() => this.app.redraw()));
  }
}
