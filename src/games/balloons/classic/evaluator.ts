import { EMPTY, STAR } from '../../../engine/board/board';
import type { BalloonSearchBoard } from '../../shared/sky/search-board';

/** What each thing on the board is expected to cost, in moves. Tuned by simulation. */
const COST = {
  /** A balloon on its own. */
  single: 2.1,
  /** A region that one more balloon pops. */
  group: 1,
  /** A region that no balloon can stop beside. */
  hidden: 0.6,
  /** A region that one balloon would join to another. */
  bridged: -0.8,
  /** Each pair of layers in a column, since the lower one must go first. */
  cover: 0.1,
  /** A colour with no region in reach, whose next balloon is wasted. */
  stranded: 0.6,
  /** Full columns, for each open one. */
  crowding: 5,
  /** A cornered balloon on a board of one colour, where stacks pop before they grow down to it. */
  cornered: 60,
  /** A cornered balloon on its own: enough that pairing it pays for a new stack of three. */
  corneredAlone: 13,
  /** Each row that a stack must still grow to come beside a cornered balloon. */
  stack: 4,
  lost: 1000,
};

/** Judges the positions of one sky by the moves that they still need. */
export class ClassicEvaluator {
  /** The cells that it has looked at so far. */
  work = 0;
  /** The colours of the position judged last, one bit each. */
  colors = 0;
  private colorsInReach = 0;
  private readonly queue: Int32Array;
  /** Judgements and regions are numbered, so that the tables below never need wiping. */
  private judgement = 0;
  private region = 0;
  /** For each cell, the last judgement that counted its balloon. */
  private readonly counted: Int32Array;
  /** For each cell, the last judgement in which a balloon could stop there. */
  private readonly stopped: Int32Array;
  /** For each stop, the last region found beside it, and the colours of all those. */
  private readonly regionBeside: Int32Array;
  private readonly colorsBeside: Int32Array;

  constructor(private readonly sky: BalloonSearchBoard) {
    const size = sky.cells.length;
    this.queue = new Int32Array(size);
    this.counted = new Int32Array(size);
    this.stopped = new Int32Array(size);
    this.regionBeside = new Int32Array(size);
    this.colorsBeside = new Int32Array(size);
  }

  /** An estimate of the moves left to win: 0 if the game is won. */
  movesLeft(): number {
    const { sky } = this;
    this.judgement++;
    this.colors = this.colorsInReach = 0;
    let open = 0;
    for (let col = 0; col < sky.cols; col++) {
      if (!sky.isOpen(col)) continue;
      open++;
      this.stopped[sky.stops[col]] = this.judgement;
      this.colorsBeside[sky.stops[col]] = 0;
    }
    let moves = 0;
    for (let col = 0; col < sky.cols; col++) moves += this.columnCost(col);
    if (this.colors === 0) return 0;
    if (open === 0) return moves + COST.lost;

    for (let col = 0; col < sky.cols; col++) moves += this.corneredCost(col);
    const stranded = countBits(this.colors & ~this.colorsInReach);
    return moves + (COST.crowding * (sky.cols - open)) / open + COST.stranded * stranded;
  }

  /**
   * A balloon is cornered if no three can be made under it, and it hangs lower than a stack of
   * three from the top. Those of one colour side by side count once.
   */
  private corneredCost(col: number): number {
    const { sky } = this;
    const row = sky.stopRow(col) - 1;
    if (row < sky.rows - 2 || row < 3) return 0;
    const { cells } = sky;
    const cell = sky.cellAt(row, col);
    const isPaired = sky.steps.some((step) => cells[cell + step] === cells[cell]);
    if ((isPaired && sky.isOpen(col)) || cells[cell] >= STAR || cells[cell - 1] === cells[cell]) {
      return 0;
    }
    let length = 1;
    while (cells[cell + length] === cells[cell]) length++;
    const left = col > 0 ? sky.stopRow(col - 1) : 0;
    const right = col + length < sky.cols ? sky.stopRow(col + length) : 0;
    const toGrow = Math.max(0, row - Math.max(left, right));
    const alone = isPaired ? 0 : COST.corneredAlone;
    return COST.cornered / countBits(this.colors) ** 3 + COST.stack * toGrow + alone;
  }

  /** The cost of a column's layers, and of its regions that are not counted yet. */
  private columnCost(col: number): number {
    const { cells, stops, width } = this.sky;
    let moves = 0;
    let layers = 0;
    let above = EMPTY;
    for (let cell = this.sky.cellAt(0, col); cell < stops[col]; cell += width) {
      const piece = cells[cell];
      if (piece === EMPTY) continue;
      if (piece !== above) moves += COST.cover * layers++;
      if (piece < STAR && this.counted[cell] !== this.judgement) moves += this.regionCost(cell);
      above = piece;
    }
    this.work += this.sky.stopRow(col) + 1;
    return moves;
  }

  private regionCost(start: number): number {
    const { queue, counted, stopped, judgement, regionBeside, colorsBeside } = this;
    const { cells, steps } = this.sky;
    const region = ++this.region;
    const bit = 1 << cells[start];
    let reach = COST.hidden;
    let size = 1;
    queue[0] = start;
    counted[start] = judgement;
    for (let index = 0; index < size; index++) {
      for (let side = 0; side < steps.length; side++) {
        const cell = queue[index] + steps[side];
        if (stopped[cell] === judgement && regionBeside[cell] !== region) {
          reach = Math.min(reach, colorsBeside[cell] & bit ? COST.bridged : 0);
          regionBeside[cell] = region;
          colorsBeside[cell] |= bit;
          this.colorsInReach |= bit;
        } else if (cells[cell] === cells[start] && counted[cell] !== judgement) {
          counted[cell] = judgement;
          queue[size++] = cell;
        }
      }
    }
    this.work += size * steps.length;
    this.colors |= bit;
    return (size === 1 ? COST.single : COST.group) + reach;
  }
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}
