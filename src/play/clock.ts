/** The source of time. Tests pass one that moves only when it is told to. */
export interface Clock {
  /** Milliseconds since some fixed moment. It never goes back. */
  readonly now: number;
  /** When the program last went on after being suspended, if it has been. */
  readonly wokeAt?: number;
  /** Calls back after so many milliseconds. Returns a function that cancels the call. */
  after(ms: number, run: () => void): () => void;
}

/** Counts the time of another clock, but only while it is running. It begins stopped, at 0. */
export class PausableClock {
  private counted = 0;
  private since: number | undefined;

  constructor(private readonly source: Pick<Clock, 'now'>) {}

  get now(): number {
    return this.counted + (this.since === undefined ? 0 : this.source.now - this.since);
  }

  /** Starts or stops it. */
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
