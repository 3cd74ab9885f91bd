import type { Match } from '../../engine/match/match';
import type { Tip } from '../../engine/match/tip';
import type * as game from './handlers/game';
import type * as puzzle from './handlers/puzzle';
import type * as review from './handlers/review';

/**
 * The jobs. Each is the function `(input, checkIn)` in `handlers/` that has its name.
 *
 * A long job calls `checkIn()` every few dozen milliseconds. That runs any more urgent job first,
 * and throws if this one has been cancelled. `checkIn(progress)` also sends a partial result.
 */
type Jobs = Omit<typeof game, 'gameById'> & typeof puzzle & typeof review;

export type JobName = keyof Jobs;
export type JobInput<N extends JobName> = Parameters<Jobs[N]>[0];
export type JobResult<N extends JobName> = ReturnType<Jobs[N]>;
export type JobProgress<N extends JobName> = Jobs[N] extends (
  input: never,
  checkIn: (progress?: infer P) => void,
) => unknown
  ? P
  : never;

/** From the lowest up. Only `background` jobs let the program end before they have. */
export const PRIORITIES = ['background', 'awaited', 'urgent'] as const;

/** How a job is run. */
export interface JobOptions<P = never> {
  /** A job interrupts those of a lower priority. `urgent` is for short ones, such as a tip. */
  readonly priority: (typeof PRIORITIES)[number];
  /** Cancels the job, whose promise then resolves to undefined at once. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: P) => void;
}

/** Runs jobs off the main thread. Inputs and results are plain data, so any thread can take any job. */
export interface JobQueue {
  /** Rejects if the job throws, or if its thread fails. */
  run<N extends JobName>(
    name: N,
    input: JobInput<N>,
    options: JobOptions<JobProgress<N>>,
  ): Promise<JobResult<N> | undefined>;
}

/** Finds a tip while the screen goes on. An aborted search finds none. */
export function findTip(
  jobs: JobQueue,
  { game, state }: Match,
  signal?: AbortSignal,
): Promise<Tip | undefined> {
  return jobs.run('tip', { game: game.id, state }, { priority: 'urgent', signal });
}
