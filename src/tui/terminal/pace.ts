import { ROLL_CALL } from './answers';

/** Frames that may be on their way: a few more over a long link, so that distance costs none. */
const [LEAST_AHEAD, MOST_AHEAD] = [2, 8];
const FRAME_MS = 33;
/** At first roll calls go one by one, with frames held, so that the last times the bare link. */
const TRIALS = 3;
/** After each such silence one answer is excused, and after a few in a row, all of them. */
const SILENCE_MS = 1000;
const MOST_SILENCES = 4;
/** How long to wait for the last answers: from the latest one, or from the start if none came. */
const [LAST_ANSWER_MS, FIRST_ANSWER_MS] = [2000, 500];

/**
 * Knows how far behind the terminal is, by a roll call after each frame. A write says nothing of
 * that: over ssh it returns at once, with megabytes still to be shown.
 */
export class Pace {
  /** When each roll call that is still unanswered went out. */
  private readonly calls: number[] = [];
  /** How many of those hold no frame back, since they may have been lost. */
  private excused = 0;
  private silences = 0;
  private trials = 0;
  private doesAnswer = false;
  /** The first frame is never held back. */
  private hasPainted = false;
  private quickestMs = Infinity;
  private timer: NodeJS.Timeout | undefined;
  private onSettled: (() => void) | undefined;

  constructor(
    private readonly write: (text: string) => void,
    private readonly onCaughtUp: () => void,
  ) {}

  get isBehind(): boolean {
    if (!this.hasPainted || !this.doesAnswer) return false;
    const ahead = Math.min(MOST_AHEAD, LEAST_AHEAD + Math.floor(this.quickestMs / FRAME_MS));
    return this.calls.length - this.excused >= (this.trials > 0 ? 1 : ahead);
  }

  /** Begins afresh, by finding out whether the terminal answers at all. */
  start(): void {
    this.stop();
    this.doesAnswer = this.hasPainted = false;
    this.trials = TRIALS;
    this.call();
  }

  /** Forgets every roll call, and every wait. */
  stop(): void {
    clearTimeout(this.timer);
    this.timer = this.onSettled = undefined;
    this.calls.length = this.excused = this.silences = 0;
  }

  afterFrame(): void {
    this.hasPainted = true;
    if (!this.doesAnswer) return;
    this.call();
    if (!this.timer) this.watch();
  }

  /** Takes an answer to a roll call. */
  hear(): void {
    const wasBehind = this.isBehind;
    const calledAt = this.calls.shift();
    if (calledAt === undefined) return;
    this.quickestMs = Math.min(this.quickestMs, now() - calledAt);
    this.excused = Math.min(this.excused, this.calls.length);
    this.doesAnswer = true;
    this.silences = 0;
    if (this.trials > 0 && --this.trials > 0 && !this.onSettled) this.call();
    this.watch();
    if (wasBehind) this.tellIfCaughtUp();
  }

  /** Calls back when all that the terminal had to say has come, or is no longer worth waiting for. */
  settle(onSettled: () => void): void {
    this.onSettled = onSettled;
    if (this.doesAnswer) this.call();
    this.watch();
  }

  private call(): void {
    this.calls.push(now());
    this.write(ROLL_CALL);
  }

  /** A timer runs only while something waits for the terminal. */
  private watch(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { onSettled, calls } = this;
    if (onSettled) {
      const ms = this.doesAnswer ? LAST_ANSWER_MS : calls[0] + FIRST_ANSWER_MS - now();
      if (calls.length === 0 || ms <= 0) onSettled();
      else this.timer = setTimeout(onSettled, ms);
    } else if (this.isBehind) this.timer = setTimeout(() => this.excuse(), SILENCE_MS);
  }

  private excuse(): void {
    this.excused += 1;
    this.silences += 1;
    if (this.silences === MOST_SILENCES) this.doesAnswer = false;
    this.watch();
    this.tellIfCaughtUp();
  }

  private tellIfCaughtUp(): void {
    if (!this.isBehind && !this.onSettled) this.onCaughtUp();
  }
}

/** In milliseconds. The first use of `performance` would cost the first frame two of them. */
function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}
