import { Match } from '../../src/engine/match/match';
import { play } from './positions';
import { scoreOn } from './score';
import { mouse } from './terminal';

/** Plays moves on a screen as a person would, and keeps a match in step to know what to expect. */
export class Hands {
  readonly match;
  private cursor;

  constructor(
    readonly pty,
    game,
    options,
    seed,
  ) {
    this.match = new Match(game, options, seed);
    this.cursor = game.view.picking.start(this.match.state).cursor;
  }

  cellsOf(move) {
    const { game, state } = this.match;
    const { picked, cursor } = game.view.picking.aimAt(state, game.notation.parse(move));
    return picked ? [picked, cursor] : [cursor];
  }

  pointsOf(move) {
    return this.cellsOf(move).map((cell) =>
      this.pty.pointOf(cell, this.match.state.board, this.match.game),
    );
  }

  byKeys(move) {
    const steps = (by, back, forth) => Array(Math.abs(by)).fill(by < 0 ? back : forth);
    for (const cell of this.cellsOf(move)) {
      const { row, col } = this.cursor;
      this.pty.send(
        ...steps(cell.row - row, 'up', 'down'),
        ...steps(cell.col - col, 'h', 'l'),
        'enter',
      );
      this.cursor = cell;
    }
    play(this.match, move);
  }

  byMouse(move) {
    this.pty.send(...this.pointsOf(move).map((at) => mouse.click(at)));
    play(this.match, move);
  }

  /** Waits until the panel shows the score that the moves so far have earned. */
  waitForScore() {
    return this.pty.waitFor(() => scoreOn(this.pty) === this.match.state.score);
  }
}
