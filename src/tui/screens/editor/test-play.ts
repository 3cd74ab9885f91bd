import type { Cell } from '../../../engine/board/board';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';
import { findTip } from '../../../play/jobs/job-queue';
import { puzzleMatch } from '../../../play/puzzles/dealing';
import { Table } from '../../../play/table/table';
import { tipFinder } from '../../controls/tip-request';
import type { Canvas } from '../../paint/canvas';
import { basicCard } from '../../panel/result-card';
import { type App, redrawAfter, type Screen } from '../../screen';
import type { Button } from '../../widgets/buttons';
import { MatchScreen } from '../match-screen';

/** The puzzle being edited, played for a try. It leaves no save and no line of history. */
export class TestPlayScreen extends MatchScreen implements Screen {
  readonly scope = 'editor';

  constructor(app: App, puzzle: Puzzle) {
    super(app, new Table(puzzleMatch(puzzle), app.context.clock));
  }

  buttons(): Button[] {
    const { app, table, view, controls } = this;
    const isHidden = !view.canMove;
    const undo = (): void => {
      table.undo();
      controls.letGo();
    };
    return [
      this.actButton({ isHidden }),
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

  override step(by: Cell): void {
    if (by.col === 0) this.view.scrollBy(by);
    else super.step(by);
  }

  onHidden(): void {
    this.controls.tip.clear();
  }

  private askTip(): void {
    const { app, table, controls } = this;
    const find = tipFinder(table.match.game, (signal) =>
      findTip(app.context.jobs, table.match, signal),
    );
    redrawAfter(app, controls.askTip(find));
  }
}
