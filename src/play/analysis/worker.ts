/** How a job on another thread is run. */
export interface Job {
  /** Stops it, without an answer. */
  readonly signal?: AbortSignal;
  /** Whether the program stays running for it. */
  readonly isAwaited: boolean;
}

/** A thread's garbage dies young, and a small nursery keeps the whole process small. */
const resourceLimits = { maxYoungGenerationSizeMb: 2 };

/** Runs a worker for its one answer. The module is loaded here, since the first frame needs none. */
export async function answerOf<T>(
  file: string,
  workerData: unknown,
  { signal, isAwaited }: Job,
): Promise<T | undefined> {
  const { Worker } = await import('node:worker_threads');
  if (signal?.aborted) return undefined;
  const worker = new Worker(file, { workerData, execArgv: [], resourceLimits });
  const stop = (): void => void worker.terminate();
  signal?.addEventListener('abort', stop);
  const answer = new Promise<T | undefined>((resolve, reject) => {
    worker.once('message', (value: T) => resolve(signal?.aborted ? undefined : value));
    worker.once('error', reject);
    worker.once('exit', () => resolve(undefined));
  });
  // After the listeners, since one for messages would undo it.
  if (!isAwaited) worker.unref();
  return answer.finally(() => signal?.removeEventListener('abort', stop));
}
