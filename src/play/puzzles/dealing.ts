import { Match } from '../../engine/match/match';
import type { Puzzle } from '../../games/balloons/puzzle/rules';
import { MAIN_GAME } from '../../games/index';
import type { JobQueue } from '../jobs/job-queue';
import type { ProgressOptions } from '../session/progress';
import { randomSeed } from '../session/seeds';

/** A deal that ends sooner than this shows no progress. */
const QUICK_MS = 150;

/** A match of any puzzle. With a grade, it is the one that the seed deals. */
export function puzzleMatch(puzzle: Puzzle, seed = randomSeed(), grade?: number): Match {
  return new Match(MAIN_GAME, { ...puzzle, mode: 'puzzle', grade }, seed);
}

/** Deals the puzzle of a grade for a seed, on the worker thread. */
export async function dealMatch(
  jobs: JobQueue,
  grade: number,
  seed: string,
  { signal, onProgress }: ProgressOptions = {},
): Promise<Match> {
  const slowFrom = Date.now() + QUICK_MS;
  const report = (done: number): void => {
    if (Date.now() >= slowFrom) onProgress?.(done);
  };
  const options = { priority: 'awaited', signal, onProgress: report } as const;
  const puzzle = await jobs.run('deal', { grade, seed }, options);
  if (!puzzle) throw signal?.reason;
  return puzzleMatch(puzzle, seed, grade);
}

/** The seed of a puzzle that is being dealt ahead, and the puzzle once it is there. */
interface NextPuzzle {
  readonly seed: string;
  readonly stop: AbortController;
  puzzle?: Puzzle;
}

/** Keeps a player's next new puzzle ready, for each grade that they play. */
export class NextPuzzles {
  private readonly byGrade = new Map<number, NextPuzzle>();

  constructor(private readonly jobs: JobQueue) {}

  /** A new puzzle of a grade: at once, if it has been dealt ahead. It has the next one dealt. */
  async take(grade: number, work?: ProgressOptions): Promise<Match> {
    const { seed = randomSeed(), puzzle, stop } = this.byGrade.get(grade) ?? {};
    this.byGrade.delete(grade);
    stop?.abort();
    const match = puzzle
      ? puzzleMatch(puzzle, seed, grade)
      : await dealMatch(this.jobs, grade, seed, work);
    this.dealAhead(grade);
    return match;
  }

  /** Deals the next new puzzle of a grade in the background. */
  dealAhead(grade: number): void {
    if (this.byGrade.has(grade)) return;
    const next: NextPuzzle = { seed: randomSeed(), stop: new AbortController() };
    this.byGrade.set(grade, next);
    const options = { priority: 'background', signal: next.stop.signal } as const;
    this.jobs.run('deal', { grade, seed: next.seed }, options).then(
      (puzzle) => (next.puzzle = puzzle),
      // Nobody has asked for it yet, so its failure is no reason to end the game.
      () => undefined,
    );
  }
}
