import type { Speed } from '../../../store/preferences';
import type { AnimationClock } from '../../motion/board-animation';

/** A clock that can be stopped, so that whatever goes by it stands still in a pause. */
export class PausableClock implements AnimationClock {
  private counted = 0;
  private since: number | undefined;

  constructor(private readonly source: AnimationClock) {}

  get now(): number {
    return this.counted + (this.since === undefined ? 0 : this.source.now - this.since);
  }

  get speed(): Speed {
    return this.source.speed;
  }

  /** Starts or stops it. It begins stopped, at 0. */
  run(isRunning: boolean): void {
    this.counted = this.now;
    this.since = isRunning ? this.source.now : undefined;
  }
}

/** The shortest of some waits in milliseconds; undefined if nothing is waited for. */
export function soonest(...waits: (number | undefined)[]): number | undefined {
  const wait = Math.min(...waits.map((one) => one ?? Infinity));
  return wait < Infinity ? wait : undefined;
}
