import { performance } from 'node:perf_hooks';
import { clamp } from '../engine/range';

/** The cores that a server should use in the long run. */
const CORES = 0.85;
/** The work that may be saved up for a rush, and that may be owed. */
const [MOST_SAVED_MS, MOST_OWED_MS] = [5000, 1000];

/** Tells whether the server has time to spare for work that nobody waits for. */
export class CpuBudget {
  private saved = MOST_SAVED_MS;
  private last = performance.eventLoopUtilization();
  private busyThreads = 0;

  get hasTimeToSpare(): boolean {
    this.count(this.busyThreads);
    return this.saved > 0;
  }

  /** Takes note of how many worker threads are busy from now on. */
  count(busyThreads: number): void {
    const now = performance.eventLoopUtilization();
    const { active, idle } = performance.eventLoopUtilization(now, this.last);
    const earned = (active + idle) * (CORES - this.busyThreads) - active;
    this.saved = clamp(this.saved + earned, -MOST_OWED_MS, MOST_SAVED_MS);
    [this.last, this.busyThreads] = [now, busyThreads];
  }
}
