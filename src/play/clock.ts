/** The source of time. Tests pass one that moves only when it is told to. */
export interface Clock {
  /** Milliseconds since some fixed moment. It never goes back. */
  readonly now: number;
  /** Calls back after so many milliseconds. Returns a function that cancels the call. */
  after(ms: number, run: () => void): () => void;
}

/** The machine's own time. */
export const systemClock: Clock = {
  get now() {
    return 1000 * process.uptime();
  },
  after(ms, run) {
    const timer = setTimeout(run, Math.max(0, Math.ceil(ms)));
    return () => clearTimeout(timer);
  },
};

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
