import { setImmediate } from 'node:timers/promises';

/** Long work stops this often, so that keys, signals and other players are heard. */
const SLICE_MS = 10;
/** Work that ends sooner than this shows no progress. */
const QUICK_MS = 50;

/** Lets a caller follow and cancel work that may take seconds. */
export interface ProgressOptions {
  /** Called with the part that is done, up to 1. Quick work never calls it. */
  readonly onProgress?: (done: number) => void;
  /** Makes the work reject with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Takes the steps of some work, each of which tells the part that is done, and lets all else run meanwhile. */
export async function inSlices(steps: Iterable<number>, work: ProgressOptions = {}): Promise<void> {
  const began = Date.now();
  let pause = began + SLICE_MS;
  for (const done of steps) {
    if (Date.now() < pause) continue;
    if (Date.now() - began >= QUICK_MS) work.onProgress?.(done);
    await setImmediate();
    work.signal?.throwIfAborted();
    pause = Date.now() + SLICE_MS;
  }
}
