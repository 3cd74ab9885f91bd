import { COLORS, PLUS, STAR } from '../../../engine/board/board';
import type { Solutions } from '../../../engine/match/game';
import { SMALLEST_POP } from '../../shared/sky/rules';
import { BalloonSearchBoard } from '../../shared/sky/search-board';
import { flightRulesOf } from '../launch';
import type { Puzzle } from './rules';

/** The most cells of hopeless skies to remember, which is about as many bytes. */
const MOST_REMEMBERED = 40_000_000;
const RELEASES_PER_PAUSE = 200;
/** What it costs to change a cell, beside looking at one. */
const WORK_PER_WRITE = 10;

/** Tries every sequence of releases, except those that are sure to fail. */
export class PuzzleSolver {
  private cellsSeen = 0;
  private readonly sky: BalloonSearchBoard;
  private readonly queue: readonly number[];
  /** The columns of the releases that led to the sky as it is. */
  private readonly released: number[] = [];
  /** For each place in the queue, how many of each colour come from there on. */
  private readonly toCome: number[][];
  private readonly counts = new Int32Array(PLUS + 2);
  private readonly hopeless = new Set<string>();

  /** Starts at the position after some releases. */
  constructor(puzzle: Puzzle, released: readonly number[] = []) {
    const queue = puzzle.next;
    this.sky = new BalloonSearchBoard(puzzle.board, flightRulesOf(puzzle));
    this.queue = queue;
    this.toCome = Array.from({ length: queue.length + 1 }, (_, from) =>
      [0, ...COLORS].map((color) => queue.slice(from).filter((next) => next === color).length),
    );
    for (const col of released) this.release(col);
  }

  /** A measure of the time that it has taken, which needs no clock. */
  get work(): number {
    return this.cellsSeen + WORK_PER_WRITE * this.sky.writes;
  }

  /** Takes back a release. What was learnt still serves the next search. */
  undo(): void {
    this.sky.undo();
    this.released.pop();
  }

  /**
   * Yields every solution from here, as columns. In between it yields nothing now and then, so
   * that its caller can give up; the solver is back where it stood only if it has run to its end.
   */
  *solutions(): Solutions<number> {
    const { sky, released } = this;
    const start = released.length;
    let found = 0;
    // The positions from the start to here, each with the next column to try there.
    const path = [{ col: 0, key: '', found }];
    for (let releases = 0; path.length > 0;) {
      const here = path[path.length - 1];
      const col = here.col++;
      if (col >= sky.cols || released.length === this.queue.length) {
        if (here.found === found) this.remember(here.key);
        path.pop();
        if (path.length > 0) this.undo();
      } else if (sky.isOpen(col)) {
        if (++releases % RELEASES_PER_PAUSE === 0) yield undefined;
        this.release(col);
        const key = this.countBalloons() > 0 ? this.keyIfHopeful() : undefined;
        if (this.counts[0] === 0) {
          found++;
          yield released.slice(start);
        }
        if (key === undefined) this.undo();
        else path.push({ col: 0, key, found });
      }
    }
  }

  private release(col: number): void {
    this.sky.release(col, this.queue[this.released.length]);
    this.released.push(col);
  }

  /** Counts each kind of piece, and at 0 the balloons of all colours. */
  private countBalloons(): number {
    const { counts } = this;
    const { cells, pieces } = this.sky;
    this.cellsSeen += cells.length;
    counts.fill(0);
    for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
    return (counts[0] = pieces - counts[STAR] - counts[PLUS]);
  }

  /** A unique key for this position; undefined if it is known to have no solution. */
  private keyIfHopeful(): string | undefined {
    const { length } = this.released;
    if (length === this.queue.length || this.hasStrandedColor()) return undefined;
    const key = String.fromCharCode(length) + this.sky.key();
    return this.hopeless.has(key) ? undefined : key;
  }

  /** Whether some balloon has too few of its colour left to pop, and no bomb that could burst it. */
  private hasStrandedColor(): boolean {
    const { counts } = this;
    const { cells, blast } = this.sky;
    const { hasChains } = this.sky.rules;
    const toCome = this.toCome[this.released.length];
    // In a chain, balloons pop without a new one of their colour, and bombs move.
    if (hasChains && counts[STAR] > 0) return false;
    return COLORS.some((color) => {
      const canPop =
        (hasChains || toCome[color] > 0) && counts[color] + toCome[color] >= SMALLEST_POP;
      if (canPop) return false;
      for (let seen = 0, cell = -1; seen < counts[color]; seen++) {
        cell = cells.indexOf(color, cell + 1);
        if (!blast.some((step) => cells[cell + step] === STAR)) return true;
      }
      return false;
    });
  }

  private remember(key: string): void {
    if (this.hopeless.size * this.sky.cells.length < MOST_REMEMBERED) this.hopeless.add(key);
  }
}
