import type * as deal from './jobs/deal';
import type * as judge from './jobs/judge';
import type * as par from './jobs/par';
import type * as queue from './jobs/queue';
import type * as review from './jobs/review';
import type * as rival from './jobs/rival';
import type * as tip from './jobs/tip';

/**
 * The jobs of the worker thread. Each is the function `run(input, checkIn)` of the file in `jobs/`
 * that has its name, which is loaded when the job is first asked for.
 *
 * A long job calls `checkIn()` every few dozen milliseconds. That runs any more urgent job first,
 * and throws if this one has been cancelled. `checkIn(progress)` also sends a partial result.
 */
interface Jobs {
  tip: typeof tip.run;
  par: typeof par.run;
  review: typeof review.run;
  rival: typeof rival.run;

  deal: typeof deal.run;
  judge: typeof judge.run;
  queue: typeof queue.run;
}

export type JobName = keyof Jobs;
export type JobInput<N extends JobName> = Parameters<Jobs[N]>[0];
export type JobResult<N extends JobName> = ReturnType<Jobs[N]>;
export type JobProgress<N extends JobName> = Jobs[N] extends (
  input: never,
  checkIn: (progress?: infer P) => void,
) => unknown
  ? P
  : never;

/** A message that asks the thread for a job. A job interrupts those of a lower priority. */
export interface JobRequest {
  readonly id: number;
  readonly name: JobName;
  readonly input: unknown;
  readonly priority: number;
}

export type MessageToWorker = JobRequest | { readonly cancel: number };

/** What a job has to tell. */
export type JobReport =
  | { readonly kind: 'progress' | 'result'; readonly value: unknown }
  | { readonly kind: 'error'; readonly value: Error };

export type MessageFromWorker = JobReport & { readonly id: number };
