import { isColor } from '../../engine/board/board';
import { BalloonSearchBoard } from '../../games/balloons/flight/search-board';
import type { Estimate, RatedColumn, Strategy } from '../../games/balloons/lookahead';
import { sentByRegion } from '../attack';
import { FLIGHT_RULES } from '../rules';
import { DUEL_COLORS } from '../setup';
import type { DuelState, Side } from '../state';
import type { Style } from './rivals';

/** In the search, losing outweighs any attack. */
const LOST = -10_000;
const ALL_COLORS = DUEL_COLORS.reduce((bits, color) => bits | (1 << color), 0);

/** What a position is worth, where each balloon in the sky counts -1. */
const WORTH = {
  /** Two balloons of one colour side by side, or one above the other. */
  pair: 0.9,
  /** Two that touch at a corner, which a rise could bring together. */
  near: 0.3,
  /** Each column, divided by the square of the rows that are left below it. */
  danger: -20,
  /** The share of its worth that an attack loses for each release that it waits. */
  delay: 0.05,
};
/** With fewer rows than this below its longest column, a rival takes any attack that it can. */
const SAFE_ROWS = 5;

/** Aims to send the most balloons while keeping its own sky low. It reads only what a player sees. */
export class DuelStrategy implements Strategy {
  readonly lost = LOST;
  readonly writeCost = 1;
  readonly sky: BalloonSearchBoard;
  readonly inView: readonly number[];
  readonly widths: readonly number[];
  work = 0;
  /** The balloons that the latest release has sent. */
  private sent = 0;
  /** The incoming balloons that are not cancelled before each release of the search. */
  private readonly incoming: number[];
  private latest: Estimate = { value: LOST, colors: 0 };

  constructor(
    private readonly state: DuelState,
    side: Side,
    private readonly style: Style,
  ) {
    const { board, queue, incoming } = state.skies[side];
    this.sky = new BalloonSearchBoard(board, FLIGHT_RULES);
    this.sky.onPop = (size, link) => (this.sent += sentByRegion(size, link, this.sky.cols));
    this.inView = queue;
    this.widths = style.widths;
    this.incoming = [incoming];
  }

  endTurn(ply: number): number {
    const { sky, style } = this;
    const sent = this.sent + (sky.pieces === 0 ? sky.cols : 0);
    this.sent = 0;
    const incoming = (this.incoming[ply + 1] = Math.max(0, this.incoming[ply] - sent));
    // The other player is taken to release as often, and so to bring the wave nearer too.
    const waves = this.state.waveIn <= 2 * (ply + 2) ? 1 : 0;
    const rowsLeft = this.rowsLeft();
    const rowsComing = incoming / sky.cols + waves;
    this.latest =
      rowsLeft < 1
        ? { value: LOST, colors: 0 }
        : { value: this.worth(rowsComing), colors: ALL_COLORS };
    const isTooSmall = sent < style.smallestAttack && rowsLeft - rowsComing >= SAFE_ROWS;
    return isTooSmall ? 0 : style.aggression * sent * (1 - WORTH.delay * ply);
  }

  estimate(): Estimate {
    return this.latest;
  }

  compare(a: RatedColumn, b: RatedColumn): number {
    return b.value - a.value;
  }

  /** The empty rows below the longest column. */
  private rowsLeft(): number {
    const { sky } = this;
    let longest = 0;
    for (let col = 0; col < sky.cols; col++) longest = Math.max(longest, sky.stopRow(col));
    return sky.rows - longest;
  }

  private worth(rowsComing: number): number {
    const { sky } = this;
    const { cells, stops, width } = sky;
    let worth = -sky.pieces;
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
}
