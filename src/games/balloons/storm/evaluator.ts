import { COLORS, EMPTY, isColor } from '../../../engine/board/board';
import { calcPoints } from '../../shared/sky/rules';
import type { BalloonSearchBoard } from '../../shared/sky/search-board';

/** What each thing is expected to bring or to cost later, in points. Tuned by simulation. */
const WORTH = {
  /** A balloon on its own. */
  single: -100,
  /** A region of two or more. */
  group: -50,
  /** The share that counts of what such a region would earn with one balloon more. */
  groupShare: 0.6,
  /** Being sure that the next balloon pops something, whatever its colour. */
  inReach: 240,
  /** Two balloons of one colour that touch at a corner, which a rise could bring together. */
  near: 30,
  /** The longest column, divided by one more than the rows that are left below it. */
  danger: -1100,
  /** Each miss that is left. */
  miss: 60,
};

/** Judges the positions of one sky by the points that they still promise. */
export class StormEvaluator {
  /** The cells that it has looked at so far. */
  work = 0;
  /** The colours of the position judged last, one bit each. */
  colors = 0;
  private readonly queue: Int32Array;
  /** Regions are numbered on through all judgements, so that this table never needs wiping. */
  private regions = 0;
  private readonly regionOf: Int32Array;
  /** For each cell, the size of its region. */
  private readonly sizes: Int32Array;
  private readonly bestPops = new Int32Array(COLORS.length + 1);

  constructor(private readonly sky: BalloonSearchBoard) {
    this.queue = new Int32Array(sky.cells.length);
    this.regionOf = new Int32Array(sky.cells.length);
    this.sizes = new Int32Array(sky.cells.length);
  }

  /** What the position is worth with `waveIn` misses left, apart from the points already earned. */
  worth(waveIn: number): number {
    const { sky, regionOf, regions } = this;
    const { cells, stops, width, rows } = sky;
    let worth = WORTH.miss * waveIn;
    let lowest = 0;
    this.colors = 0;
    for (let col = 0; col < sky.cols; col++) {
      const height = sky.stopRow(col);
      lowest = Math.max(lowest, height);
      for (let cell = sky.cellAt(0, col); cell < stops[col]; cell += width) {
        const piece = cells[cell];
        if (!isColor(piece)) continue;
        if (regionOf[cell] <= regions) worth += this.regionWorth(cell);
        const below = cell + width;
        if (cells[below] === piece) continue;
        if (cells[below - 1] === piece || cells[below + 1] === piece) worth += WORTH.near;
      }
      this.work += height + 1;
    }
    return worth + this.reachWorth() + WORTH.danger / (rows + 1 - lowest);
  }

  private regionWorth(start: number): number {
    const { queue, regionOf, sizes } = this;
    const { cells, steps } = this.sky;
    const region = ++this.regions;
    let size = 1;
    queue[0] = start;
    regionOf[start] = region;
    for (let index = 0; index < size; index++) {
      for (let side = 0; side < steps.length; side++) {
        const cell = queue[index] + steps[side];
        if (cells[cell] !== cells[start] || regionOf[cell] === region) continue;
        regionOf[cell] = region;
        queue[size++] = cell;
      }
    }
    for (let index = 0; index < size; index++) sizes[queue[index]] = size;
    this.work += size * steps.length;
    this.colors |= 1 << cells[start];
    return size === 1 ? WORTH.single : WORTH.group + WORTH.groupShare * calcPoints(size + 1);
  }

  /** The mean, over the colours that may be drawn, of the best pop that each has at once. */
  private reachWorth(): number {
    const { sky, bestPops, regionOf, sizes } = this;
    const { cells, stops, steps } = sky;
    bestPops.fill(0);
    for (let col = 0; col < sky.cols; col++) {
      const stop = stops[col];
      if (cells[stop] !== EMPTY) continue;
      for (let side = 0; side < steps.length; side++) {
        const first = stop + steps[side];
        const color = cells[first];
        if (!isColor(color)) continue;
        let size = 1 + sizes[first];
        for (let other = side + 1; other < steps.length; other++) {
          const cell = stop + steps[other];
          if (cells[cell] === color && regionOf[cell] !== regionOf[first]) size += sizes[cell];
        }
        bestPops[color] = Math.max(bestPops[color], calcPoints(size));
      }
    }
    this.work += sky.cols * steps.length * 2;
    let total = 0;
    let count = 0;
    for (let color = 1; color < bestPops.length; color++) {
      count += (this.colors >> color) & 1;
      if (bestPops[color] > 0) total += WORTH.inReach + bestPops[color];
    }
    return total / Math.max(1, count);
  }
}
