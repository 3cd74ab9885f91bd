import type { Clock } from '../clock';

/** A player who has done nothing for this long has left the keyboard. */
const AWAY_MS = 3 * 60_000;

/** Counts the time spent playing. It has no timer: it only reads the clock when it is asked. */
export class Stopwatch {
  private counted: number;
  /** When the player last did something; undefined while it is stopped. */
  private since: number | undefined;

  constructor(
    private readonly clock: Clock,
    seconds = 0,
  ) {
    this.counted = 1000 * seconds;
  }

  /** The whole seconds counted so far. */
  get seconds(): number {
    return Math.floor(this.total / 1000);
  }

  /** The milliseconds until `seconds` changes; undefined if it is stopped, or the player is away. */
  get untilNextSecond(): number | undefined {
    const isCounting = this.since !== undefined && this.uncounted < AWAY_MS;
    return isCounting ? 1000 - (this.total % 1000) : undefined;
  }

  /** Starts it, if it is stopped. */
  start(): void {
    this.since ??= this.clock.now;
  }

  /** Stops it, and keeps what it has counted. */
  stop(): void {
    this.counted = this.total;
    this.since = undefined;
  }

  /** Notes that the player is still there. */
  noteActivity(): void {
    this.counted = this.total;
    if (this.since !== undefined) this.since = this.clock.now;
  }

  private get total(): number {
    return this.counted + this.uncounted;
  }

  /** The time since the player last did something, without any that the program slept through. */
  private get uncounted(): number {
    if (this.since === undefined) return 0;
    const { now, wokeAt = 0 } = this.clock;
    return Math.min(now - Math.max(this.since, wokeAt), AWAY_MS);
  }
}
