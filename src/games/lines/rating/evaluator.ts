import { EMPTY } from '../../../engine/board/board';
import { Areas, PER_COLOR } from './areas';
import type { Balls, LinesSearchBoard, Lane } from './search-board';
import { LINE_LENGTH } from '../rules';

/** The odds that a cell of a lane gets the ball that it lacks. Tuned by simulation. */
const ODDS = {
  /** Empty, and a spare ball of the colour can get there. */
  open: 0.37,
  /** Empty, but no spare ball can. */
  cutOff: 0.2,
  /** Another colour stands there, which could make way for a spare ball. */
  blocked: 0.17,
  walledIn: 0.085,
};

/** The lines that could be made in a position. A lane's odds are those of its cells multiplied. */
export class LinesEvaluator {
  readonly areas: Areas;
  /** For each ball, its share of the odds of the best lane that it is part of. */
  readonly shares: Float64Array;
  /** For each ball, the most that a lane's odds would grow if it were out of the way. */
  readonly reliefs: Float64Array;
  private readonly gains: Float64Array;
  private readonly cellOdds = new Float64Array(LINE_LENGTH);

  constructor(readonly grid: LinesSearchBoard) {
    this.areas = new Areas(grid);
    this.shares = new Float64Array(grid.size);
    this.reliefs = new Float64Array(grid.size);
    this.gains = new Float64Array(grid.size * PER_COLOR);
  }

  /** Weighs every lane of a position, in place of the last one's. */
  survey(balls: Balls): void {
    this.areas.find(balls);
    for (const table of [this.shares, this.reliefs, this.gains]) table.fill(0);
    for (const lane of this.grid.lanes) {
      for (let colors = hopefulColors(balls, lane); colors !== 0; colors &= colors - 1) {
        this.weigh(balls, lane, 31 - Math.clz32(colors & -colors));
      }
    }
  }

  /** The lines to be expected. Each ball counts once, though lanes overlap. */
  expectedLines(): number {
    return this.shares.reduce((sum, share) => sum + share, 0);
  }

  /** The most that a lane's odds would grow if a ball of the colour came to an empty cell. */
  gain(cell: number, color: number): number {
    return this.gains[cell * PER_COLOR + color];
  }

  private weigh(balls: Balls, lane: Lane, color: number): void {
    const { cellOdds, shares, gains, reliefs, areas } = this;
    let odds = 1;
    let own = 0;
    let area = 0;
    let spare = 0;
    for (let index = 0, cell = lane.start; index < LINE_LENGTH; index++, cell += lane.step) {
      if (balls[cell] === color) {
        cellOdds[index] = 1;
        own++;
      } else if (balls[cell] === EMPTY) {
        if (areas.at[cell] !== area) spare = this.spare(balls, lane, color, areas.at[cell]);
        area = areas.at[cell];
        cellOdds[index] = spare-- > 0 ? ODDS.open : ODDS.cutOff;
      } else {
        cellOdds[index] = this.canReplace(balls, lane, color, cell) ? ODDS.blocked : ODDS.walledIn;
      }
      odds *= cellOdds[index];
    }
    for (let index = 0, cell = lane.start; index < LINE_LENGTH; index++, cell += lane.step) {
      if (balls[cell] === color) {
        shares[cell] = Math.max(shares[cell], odds / own);
      } else if (balls[cell] === EMPTY) {
        const entry = cell * PER_COLOR + color;
        gains[entry] = Math.max(gains[entry], odds / cellOdds[index] - odds);
      } else {
        reliefs[cell] = Math.max(reliefs[cell], (odds * ODDS.open) / ODDS.blocked - odds);
      }
    }
  }

  /** How many balls of the colour can enter an area, beside those of the lane itself. */
  private spare(balls: Balls, { start, step }: Lane, color: number, area: number): number {
    let spare = this.areas.supply(area, color);
    for (let index = 0, cell = start; index < LINE_LENGTH; index++, cell += step) {
      if (balls[cell] === color && this.areas.touches(cell, area)) spare--;
    }
    return spare;
  }

  private canReplace(balls: Balls, lane: Lane, color: number, cell: number): boolean {
    for (const side of this.grid.sides) {
      const area = this.areas.at[cell + side];
      if (area > 0 && this.spare(balls, lane, color, area) > 0) return true;
    }
    return false;
  }
}

/** The colours that have two balls in the lane or have it to themselves, one bit each. */
function hopefulColors(balls: Balls, { start, step }: Lane): number {
  let once = 0;
  let twice = 0;
  for (let index = 0, cell = start; index < LINE_LENGTH; index++, cell += step) {
    const bit = (1 << balls[cell]) & ~1;
    twice |= once & bit;
    once |= bit;
  }
  return (once & (once - 1)) === 0 ? once : twice;
}
