import { performance } from 'node:perf_hooks';
import { clamp } from '../engine/range';

const [FEWEST, MOST] = [4, 30];
/** The share of its time that the main thread should work, at most, so that a key finds it free. */
const BUSIEST = 0.7;
const SAMPLE_MS = 200;

/** The frames a second that every player gets. A busy server draws fewer, so that no key waits. */
export class FrameRate {
  private rate = MOST;
  private sampledAt = performance.now();
  private sample = performance.eventLoopUtilization();

  /** It is worked out when it is asked for, so an idle server runs no timer for it. */
  get now(): number {
    if (performance.now() - this.sampledAt < SAMPLE_MS) return this.rate;
    const { utilization } = performance.eventLoopUtilization(this.sample);
    [this.sampledAt, this.sample] = [performance.now(), performance.eventLoopUtilization()];
    const change = Math.min(BUSIEST / utilization, utilization < BUSIEST / 4 ? MOST : 1.25);
    return (this.rate = clamp(this.rate * change, FEWEST, MOST));
  }
}
