import { Match } from '../../engine/match/match';
import { MAIN_GAME } from '../../games/index';
import type { Puzzle } from '../../games/balloons/puzzle/rules';
import { runJob } from '../analysis/run-job';
import type { ProgressOptions } from '../session/rebuild';
import { randomSeed } from '../session/seeds';

/** A deal that ends sooner than this shows no progress. */
const QUICK_MS = 150;

/** For each grade, the seed of the next new puzzle, and the puzzle once it has been dealt. */
const ahead = new Map<number, { seed: string; puzzle?: Puzzle; stop: AbortController }>();

/** A match of any puzzle. With a grade, it is the one that the seed deals. */
export function puzzleMatch(puzzle: Puzzle, seed = randomSeed(), grade?: number): Match {
  return new Match(MAIN_GAME, { ...puzzle, mode: 'puzzle', grade }, seed);
}

/** Deals the puzzle of a grade for a seed, on the worker thread. */
export async function dealMatch(
  grade: number,
  seed: string,
  { signal, onProgress }: ProgressOptions = {},
): Promise<Match> {
  const slowFrom = Date.now() + QUICK_MS;
  const report = (done: number): void => {
    if (Date.now() >= slowFrom) onProgress?.(done);
  };
  const options = { priority: 'awaited', signal, onProgress: report } as const;
  const puzzle = await runJob('deal', { grade, seed }, options);
  if (!puzzle) throw signal?.reason;
  return puzzleMatch(puzzle, seed, grade);
}

/** A new puzzle of a grade: at once, if it has been dealt ahead. It has the next one dealt. */
export async function nextMatch(grade: number, work?: ProgressOptions): Promise<Match> {
  const { seed = randomSeed(), puzzle, stop } = ahead.get(grade) ?? {};
  ahead.delete(grade);
  stop?.abort();
  const match = puzzle ? puzzleMatch(puzzle, seed, grade) : await dealMatch(grade, seed, work);
  dealAhead(grade);
  return match;
}

/** Deals the next new puzzle of a grade in the background. */
export function dealAhead(grade: number): void {
  if (ahead.has(grade)) return;
  const next: { seed: string; puzzle?: Puzzle; stop: AbortController } = {
    seed: randomSeed(),
    stop: new AbortController(),
  };
  ahead.set(grade, next);
  const options = { priority: 'background', signal: next.stop.signal } as const;
  void runJob('deal', { grade, seed: next.seed }, options).then(
    (puzzle) => (next.puzzle = puzzle),
    // Nobody has asked for it yet, so its failure is no reason to end the game.
    () => undefined,
  );
}
