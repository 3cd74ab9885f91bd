import type { Clock } from '../../play/clock';
import { DEVICE_ATTRIBUTES_QUERY } from './queries';

/** Frames that may be on their way: two, and one more for each FRAME_MS of the round trip. */
const [MIN_AHEAD, MAX_AHEAD, FRAME_MS] = [2, 8, 33];
/** The first queries go one at a time, so that the last of them waits behind no frame. */
const TIMING_QUERIES = 3;
/** A terminal that is silent for this long is not waited for, until it replies again. */
const SILENCE_MS = 1000;
/** How long `drain` waits: after the latest reply, or after the first query if none has come. */
const [LAST_REPLY_MS, FIRST_REPLY_MS] = [2000, 500];

/**
 * Tells when the terminal is behind, by sending a query after each frame and counting the replies.
 * A write says nothing of that: over ssh it returns at once, with megabytes still to be shown.
 */
export class Pace {
  /** When each unanswered query was sent. */
  private readonly sentAt: number[] = [];
  private replies = 0;
  private roundTripMs = Infinity;
  private isReplying = false;
  /** The first frame is never held back. */
  private hasPainted = false;
  private cancelTimer: (() => void) | undefined;
  private onDrained: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly write: (text: string) => void,
    private readonly onCaughtUp: () => void,
  ) {}

  /** Whether the next frame should be skipped. `onCaughtUp` is called when that ends. */
  get isBehind(): boolean {
    const ahead = Math.min(MAX_AHEAD, MIN_AHEAD + Math.floor(this.roundTripMs / FRAME_MS));
    const allowed = this.replies < TIMING_QUERIES ? 1 : ahead;
    return this.hasPainted && this.isReplying && this.sentAt.length >= allowed;
  }

  /** Begins afresh, by finding out whether the terminal replies at all. */
  start(): void {
    this.stop();
    this.query();
  }

  /** Forgets every query, and every wait. */
  stop(): void {
    this.cancelTimer?.();
    this.onDrained = undefined;
    this.sentAt.length = this.replies = 0;
    this.isReplying = this.hasPainted = false;
  }

  /** To be called when a frame has been written. */
  afterFrame(): void {
    this.hasPainted = true;
    if (this.isReplying) this.query();
    this.restartTimer();
  }

  /** To be called with each reply to the query. */
  onReply(): void {
    const wasBehind = this.isBehind;
    const sentAt = this.sentAt.shift();
    if (sentAt === undefined) return;
    this.roundTripMs = Math.min(this.roundTripMs, this.clock.now - sentAt);
    this.isReplying = true;
    if (++this.replies < TIMING_QUERIES && !this.onDrained) this.query();
    this.restartTimer();
    const { isBehind } = this;
    if (wasBehind && !isBehind) this.onCaughtUp();
  }

  /** Calls back when all that the terminal has to say has come, or is no longer worth waiting for. */
  drain(onDrained: () => void): void {
    this.onDrained = onDrained;
    this.hasPainted = false;
    if (this.replies > 0) this.query();
    this.restartTimer();
  }

  private query(): void {
    this.sentAt.push(this.clock.now);
    this.write(DEVICE_ATTRIBUTES_QUERY);
  }

  /** A timer runs only while something waits for the terminal. */
  private restartTimer(): void {
    this.cancelTimer?.();
    const { onDrained, sentAt } = this;
    if (onDrained) {
      const ms = this.replies > 0 ? LAST_REPLY_MS : sentAt[0] + FIRST_REPLY_MS - this.clock.now;
      if (sentAt.length === 0 || ms <= 0) onDrained();
      else this.cancelTimer = this.clock.after(ms, onDrained);
    } else if (this.isBehind) {
      this.cancelTimer = this.clock.after(SILENCE_MS, () => {
        this.isReplying = false;
        this.onCaughtUp();
      });
    }
  }
}
