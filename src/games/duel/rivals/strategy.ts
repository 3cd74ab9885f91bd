import { isColor } from '../../../engine/board/board';
import type { Seat } from '../../../engine/match/versus';
import type { Estimate, RatedColumn, Strategy } from '../../shared/sky/lookahead';
import { BalloonSearchBoard } from '../../shared/sky/search-board';
import { sentByRegion } from '../attack';
import { FLIGHT_RULES } from '../rules';
import { DUEL_COLORS } from '../setup';
import type { DuelState } from '../state';
import type { PlayingStyle } from './rivals';

/** In the search, losing outweighs any attack. */
const LOST = -100_000;
const ALL_COLORS = DUEL_COLORS.reduce((bits, color) => bits | (1 << color), 0);

/** What a position is worth, in the points that a style's `aggression` gives to a sent balloon. */
const WORTH = {
  /** Two balloons of one colour side by side, or one above the other. */
  pair: 1.3,
  /** Two that touch at a corner, which a rise could bring together. */
  near: 0.5,
  /** Each column, divided by the square of the rows that are left below it. */
  danger: -120,
  /** The share that counts of an attack which needs two more balloons of a colour. */
  twoAway: 0.6,
  /** The share of its worth that an attack loses for each release that it waits. */
  delay: 0.05,
};

/** Aims to send the most balloons while keeping its own sky low. It reads only what a player sees. */
export class DuelStrategy implements Strategy {
  readonly lost = LOST;
  readonly writeCost = 1;
  readonly sky: BalloonSearchBoard;
  readonly inView: readonly number[];
  readonly widths: readonly number[];
  work = 0;
  /** The balloons that the pops on the sky have sent since `takeSent` was last called. */
  private sent = 0;
  /** The incoming balloons that are not cancelled before each release of the search. */
  private readonly incoming: number[];
  private latest: Estimate = { value: LOST, colors: 0 };

  constructor(
    private readonly state: DuelState,
    side: Seat,
    private readonly style: PlayingStyle,
  ) {
    const { board, queue, incoming } = state.skies[side];
    this.sky = new BalloonSearchBoard(board, FLIGHT_RULES);
    this.sky.onPop = (size, link) => (this.sent += sentByRegion(size, link, this.sky.cols));
    this.inView = queue;
    this.widths = style.widths;
    this.incoming = [incoming];
  }

  endTurn(ply: number): number {
    const { sky, state, style } = this;
    const sent = this.takeSent();
    const incoming = (this.incoming[ply + 1] = Math.max(0, this.incoming[ply] - sent));
    // The other player is taken to release as often, and so to bring the wave nearer too.
    const waves = state.waveIn <= 2 * (ply + 2) ? 1 : 0;
    this.latest = state.comingRow.every((_, col) => sky.isOpen(col))
      ? { value: this.worth(incoming / sky.cols + waves), colors: ALL_COLORS }
      : { value: LOST, colors: 0 };
    return style.aggression * sent * (1 - WORTH.delay * ply);
  }

  estimate(): Estimate {
    return this.latest;
  }

  compare(a: RatedColumn, b: RatedColumn): number {
    return b.value - a.value;
  }

  private takeSent(): number {
    const { sent, sky } = this;
    this.sent = 0;
    return sent + (sky.pieces === 0 ? sky.cols : 0);
  }

  private worth(rowsComing: number): number {
    const { sky, style } = this;
    const { cells, stops, width } = sky;
    let worth = -style.tidiness * sky.pieces;
    if (style.patience > 0) worth += style.patience * this.bestAttackInReach();
    for (let col = 0; col < sky.cols; col++) {
      const left = Math.max(0.3, sky.rows - sky.stopRow(col) - rowsComing);
      worth += WORTH.danger / (left * left);
      for (let cell = sky.cellAt(0, col); cell < stops[col]; cell += width) {
        const [piece, below] = [cells[cell], cell + width];
        if (!isColor(piece)) continue;
        if (cells[cell + 1] === piece) worth += WORTH.pair;
        if (cells[below] === piece) worth += WORTH.pair;
        else if (cells[below - 1] === piece || cells[below + 1] === piece) worth += WORTH.near;
      }
    }
    this.work += sky.pieces;
    return worth;
  }

  /** The most that one or two balloons of the right colour would send. This is what builds chains. */
  private bestAttackInReach(): number {
    const { sky } = this;
    let best = 0;
    for (let col = 0; col < sky.cols; col++) {
      if (sky.stopRow(col) >= sky.rows - 2) continue;
      const touched = new Set(sky.steps.map((step) => sky.cells[sky.stops[col] + step]));
      for (const color of [...touched].filter(isColor)) {
        sky.release(col, color);
        const needsSecond = sky.links === 0;
        if (needsSecond) sky.release(col, color);
        best = Math.max(best, this.takeSent() * (needsSecond ? WORTH.twoAway : 1));
        if (needsSecond) sky.undo();
        sky.undo();
      }
    }
    return best;
  }
}
