import type { Cell } from '../../../engine/board/board';
import type { GameState } from '../../../engine/match/state';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';
import { findTip } from '../../../play/analysis/tips';
import { puzzleMatch } from '../../../play/puzzles/dealing';
import { Table } from '../../../play/table/table';
import { MatchView } from '../../match-view';
import type { Canvas } from '../../paint/canvas';
import type { Point } from '../../paint/geometry';
import { basicCard } from '../../panel/result-card';
import type { Host, Screen } from '../../screen';
import { PersonSeat } from '../../seats/person-seat';
import type { MouseInput } from '../../terminal/mouse';
import type { Button } from '../../widgets/buttons';

/** The puzzle being edited, played for a try. It leaves no save and no line of history. */
export class TestPlayScreen implements Screen {
  readonly scope = 'editor';
  private readonly table: Table;
  private readonly view: MatchView;
  private readonly seat: PersonSeat<GameState, unknown>;

  constructor(
    private readonly host: Host,
    puzzle: Puzzle,
  ) {
    this.table = new Table(puzzleMatch(puzzle), host.player.clock);
    this.view = new MatchView(this.table, host);
    this.seat = new PersonSeat(this.view);
  }

  buttons(): Button[] {
    const { host, table, view, seat } = this;
    const isHidden = !view.canMove;
    const undo = (): void => {
      table.undo();
      seat.letGo();
    };
    return [
      host.button('act', 'release', () => seat.handleGesture({ kind: 'act' }), { isHidden }),
      host.button('undo', 'undo', undo, { isAvailable: table.match.moves.length > 0 }),
      host.button('tip', 'tip', () => this.askTip(), { isHidden }),
      host.button('try', 'back to editing', () => host.back(), { isMain: isHidden }),
      ...host.exitButtons().map((exit) => ({ ...exit, isHidden: exit.action === 'back' })),
    ];
  }

  tick(): number | undefined {
    return this.view.tick();
  }

  draw(canvas: Canvas, now: number): void {
    const { view, seat } = this;
    const buttons = this.buttons();
    const hasEnded = !view.canMove && view.board.animation.isAtRest(now);
    view.draw(canvas, now, seat.aim, {
      subtitle: 'Trying your puzzle',
      fields: [],
      message: seat.message ?? seat.tip.note,
      buttons,
      card: hasEnded ? basicCard(this.table, buttons) : undefined,
    });
  }

  step(by: Cell): void {
    if (by.col === 0) this.view.board.scrollBy(by);
    else this.seat.handleGesture({ kind: 'step', by });
  }

  number(index: number): void {
    this.seat.handleGesture({ kind: 'number', index });
  }

  handleMouseClick(point: Point): void {
    this.seat.click(point, this.host.player.clickReleases);
  }

  handleMouse(input: MouseInput): void {
    this.seat.handleMouse(input);
  }

  onHidden(): void {
    this.seat.tip.clear();
  }

  private askTip(): void {
    const { match } = this.table;
    const asked = this.seat.askTip(async (signal) => {
      const tip = await findTip(match, signal);
      return tip && { ...tip, move: match.game.notation.parse(tip.move) };
    });
    void asked.then(() => this.host.redraw());
  }
}
