import type { Clock } from './clock';
import type { JobQueue } from './jobs/job-queue';

/**
 * Looks after what one player's app does in the background. An error there ends that app and not
 * the process, and no timer or job outlives the app.
 */
export class Supervisor {
  /** Resolves to the first error. */
  readonly failure: Promise<Error>;
  private onFailure: ((error: Error) => void) | undefined;
  /** The ways to cancel the timers and jobs that are under way. */
  private readonly running = new Set<() => void>();
  private isClosed = false;

  /** `onError` hears of every error, and not only of the first. */
  constructor(private readonly onError?: (error: unknown) => void) {
    this.failure = new Promise((resolve) => (this.onFailure = resolve));
  }

  /** Runs a callback for which no caller could catch an error. */
  guard(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Takes charge of work that nobody awaits. */
  watch(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.fail(error));
  }

  /** The same clock, with its timers looked after. */
  superviseClock(clock: Clock): Clock {
    return {
      get now() {
        return clock.now;
      },
      get wokeAt() {
        return clock.wokeAt;
      },
      after: (ms, run) => {
        if (this.isClosed) return () => undefined;
        const cancel = clock.after(ms, () => {
          this.running.delete(cancel);
          this.guard(run);
        });
        this.running.add(cancel);
        return () => {
          if (this.running.delete(cancel)) cancel();
        };
      },
    };
  }

  /** The same queue, with its jobs looked after. */
  superviseJobs(jobs: JobQueue): JobQueue {
    return {
      run: async (name, input, { priority, signal, onProgress }) => {
        if (this.isClosed || signal?.aborted) return undefined;
        const stop = new AbortController();
        const cancel = (): void => stop.abort();
        this.running.add(cancel);
        signal?.addEventListener('abort', cancel);
        try {
          return await jobs.run(name, input, {
            priority,
            signal: stop.signal,
            onProgress: (progress) => this.guard(() => onProgress?.(progress)),
          });
        } finally {
          this.running.delete(cancel);
          signal?.removeEventListener('abort', cancel);
        }
      },
    };
  }

  /** Cancels every timer and job, and starts no more. */
  close(): void {
    this.isClosed = true;
    for (const cancel of this.running) cancel();
    this.running.clear();
  }

  private fail(error: unknown): void {
    this.onError?.(error);
    this.onFailure?.(error instanceof Error ? error : new Error(String(error)));
  }
}
