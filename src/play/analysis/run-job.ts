import type { Worker } from 'node:worker_threads';
import type {
  JobInput,
  JobName,
  JobProgress,
  JobReport,
  JobResult,
  MessageFromWorker,
  MessageToWorker,
} from './job-table';

/** From the lowest up. Only `background` jobs let the program end before they have. */
const PRIORITIES = ['background', 'awaited', 'urgent'] as const;

/** How a job is run. */
export interface JobOptions<P = never> {
  /** A job interrupts those of a lower priority. `urgent` is for short ones, such as a tip. */
  readonly priority: (typeof PRIORITIES)[number];
  /** Cancels the job, whose promise then resolves to undefined at once. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: P) => void;
}

/** Runs jobs off the main thread. */
export interface JobQueue {
  readonly run: typeof runJob;
}

interface PendingJob {
  readonly isAwaited: boolean;
  onMessage(message: JobReport): void;
}

/** A thread's garbage dies young, and a small nursery keeps the whole process small. */
const resourceLimits = { maxYoungGenerationSizeMb: 2 };

/** A thread holds 13 MB, so one that has had no job for this long is ended. */
const IDLE_MS = 5000;

const pending = new Map<number, PendingJob>();
let lastId = 0;
let thread: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;

/** Runs a job on the one worker thread, which starts when one is needed. Rejects if the job throws. */
export async function runJob<N extends JobName>(
  name: N,
  input: JobInput<N>,
  { priority, signal, onProgress }: JobOptions<JobProgress<N>>,
): Promise<JobResult<N> | undefined> {
  // Loaded here, since the first frame needs no thread.
  const threads = await import('node:worker_threads');
  if (signal?.aborted) return undefined;
  const worker = (thread ??= startThread(threads.Worker));
  const send = (message: MessageToWorker): void => worker.postMessage(message);
  const id = ++lastId;

  return new Promise((resolve, reject) => {
    const onMessage: PendingJob['onMessage'] = ({ kind, value }) => {
      if (kind === 'progress') return onProgress?.(value as JobProgress<N>);
      pending.delete(id);
      signal?.removeEventListener('abort', cancel);
      updateLifetime(worker);
      return kind === 'error' ? reject(value) : resolve(value as JobResult<N>);
    };
    const cancel = (): void => {
      send({ cancel: id });
      onMessage({ kind: 'result', value: undefined });
    };
    send({ id, name, input, priority: PRIORITIES.indexOf(priority) });
    pending.set(id, { isAwaited: priority !== 'background', onMessage });
    signal?.addEventListener('abort', cancel);
    updateLifetime(worker);
  });
}

function startThread(Thread: typeof Worker): Worker {
  return new Thread(require.resolve('#analysis-worker'), { execArgv: [], resourceLimits })
    .on('message', (message: MessageFromWorker) => pending.get(message.id)?.onMessage(message))
    .on('error', (value) => {
      // The thread is gone, and the next job starts another.
      thread = undefined;
      for (const job of pending.values()) job.onMessage({ kind: 'error', value });
    });
}

/** The thread keeps the program alive only for an awaited job, and ends when it has long had none. */
function updateLifetime(worker: Worker): void {
  if ([...pending.values()].some(({ isAwaited }) => isAwaited)) worker.ref();
  else worker.unref();
  clearTimeout(idleTimer);
  if (pending.size > 0) return;
  idleTimer = setTimeout(() => {
    thread = undefined;
    void worker.terminate();
  }, IDLE_MS).unref();
}
