import type { JobInput, JobName, JobOptions, JobQueue, JobResult } from '../play/jobs/job-queue';
import { dailySeed, today } from '../play/session/seeds';

/** A day's deal comes in many sizes, so not all its pars can be kept. */
const MOST_KEPT = 50;

/** A job that several players may be waiting for. */
interface SharedJob {
  readonly result: Promise<unknown>;
  readonly waiters: Set<JobOptions>;
  readonly stop: AbortController;
}

/** Works out today's puzzle, and the par of each of today's deals, once for all players. */
export class DailyJobs {
  /** By their name and input, the oldest first. */
  private readonly jobs = new Map<string, SharedJob>();

  /** The same queue, but for those jobs. */
  wrap(queue: JobQueue): JobQueue {
    return {
      run: (name, input, options) =>
        'seed' in input && input.seed === dailySeed(today())
          ? this.join(queue, name, input, options)
          : queue.run(name, input, options),
    };
  }

  private join<N extends JobName>(
    queue: JobQueue,
    name: N,
    input: JobInput<N>,
    options: JobOptions,
  ): Promise<JobResult<N> | undefined> {
    const { signal } = options;
    if (signal?.aborted) return Promise.resolve(undefined);
    const key = JSON.stringify([name, input]);
    const { result, waiters, stop } = this.jobs.get(key) ?? this.begin(key, queue, name, input);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        resolve(undefined);
        if (!waiters.delete(options) || waiters.size > 0) return;
        this.jobs.delete(key);
        stop.abort();
      };
      waiters.add(options);
      signal?.addEventListener('abort', leave);
      (result as Promise<JobResult<N>>)
        .finally(() => {
          waiters.delete(options);
          signal?.removeEventListener('abort', leave);
        })
        .then(resolve, reject);
    });
  }

  private begin<N extends JobName>(
    key: string,
    queue: JobQueue,
    name: N,
    input: JobInput<N>,
  ): SharedJob {
    const [waiters, stop] = [new Set<JobOptions>(), new AbortController()];
    const onProgress = (progress: unknown): void => {
      for (const waiter of waiters) waiter.onProgress?.(progress as never);
    };
    const result = queue.run(name, input, { priority: 'awaited', signal: stop.signal, onProgress });
    result.catch(() => this.jobs.delete(key));
    const job = { result, waiters, stop };
    const [oldest] = this.jobs.set(key, job).keys();
    if (this.jobs.size > MOST_KEPT) this.jobs.delete(oldest);
    return job;
  }
}
