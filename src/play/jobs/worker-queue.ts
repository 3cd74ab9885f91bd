import type { Worker } from 'node:worker_threads';
import {
  type JobInput,
  type JobName,
  type JobOptions,
  type JobProgress,
  type JobQueue,
  type JobResult,
  PRIORITIES,
} from './job-queue';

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

interface PendingJob {
  readonly isAwaited: boolean;
  onMessage(message: JobReport): void;
}

/** A thread's garbage dies young, and a small nursery keeps the whole process small. */
const resourceLimits = { maxYoungGenerationSizeMb: 2 };

/** A thread holds 13 MB, so one that has had no job for this long is ended. */
const IDLE_MS = 5000;

/** Runs every job on one worker thread, which starts when one is needed. */
export class WorkerQueue implements JobQueue {
  private readonly pending = new Map<number, PendingJob>();
  private lastId = 0;
  private thread: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  run<N extends JobName>(
    name: N,
    input: JobInput<N>,
    options: JobOptions<JobProgress<N>>,
  ): Promise<JobResult<N> | undefined> {
    return this.runAt(PRIORITIES.indexOf(options.priority), name, input, options);
  }

  /** Runs a job that interrupts those of a lower `level`, whatever their priority. */
  async runAt<N extends JobName>(
    level: number,
    name: N,
    input: JobInput<N>,
    { priority, signal, onProgress }: JobOptions<JobProgress<N>>,
  ): Promise<JobResult<N> | undefined> {
    // Loaded here, since the first frame needs no thread.
    const threads = await import('node:worker_threads');
    if (signal?.aborted) return undefined;
    const worker = (this.thread ??= this.startThread(threads.Worker));
    const send = (message: MessageToWorker): void => worker.postMessage(message);
    const id = ++this.lastId;

    return new Promise((resolve, reject) => {
      const onMessage: PendingJob['onMessage'] = ({ kind, value }) => {
        if (kind === 'progress') return onProgress?.(value as JobProgress<N>);
        this.pending.delete(id);
        signal?.removeEventListener('abort', cancel);
        this.updateLifetime(worker);
        return kind === 'error' ? reject(value) : resolve(value as JobResult<N>);
      };
      const cancel = (): void => {
        send({ cancel: id });
        onMessage({ kind: 'result', value: undefined });
      };
      send({ id, name, input, priority: level });
      this.pending.set(id, { isAwaited: priority !== 'background', onMessage });
      signal?.addEventListener('abort', cancel);
      this.updateLifetime(worker);
    });
  }

  private startThread(Thread: typeof Worker): Worker {
    return new Thread(require.resolve('#job-worker'), { execArgv: [], resourceLimits })
      .on('message', (message: MessageFromWorker) =>
        this.pending.get(message.id)?.onMessage(message),
      )
      .on('error', (value) => {
        // The thread is gone, and the next job starts another.
        this.thread = undefined;
        for (const job of this.pending.values()) job.onMessage({ kind: 'error', value });
      });
  }

  /** The thread keeps the program alive only for an awaited job, and ends when it has long had none. */
  private updateLifetime(worker: Worker): void {
    if ([...this.pending.values()].some(({ isAwaited }) => isAwaited)) worker.ref();
    else worker.unref();
    clearTimeout(this.idleTimer);
    if (this.pending.size > 0) return;
    this.idleTimer = setTimeout(() => {
      this.thread = undefined;
      void worker.terminate();
    }, IDLE_MS).unref();
  }
}
