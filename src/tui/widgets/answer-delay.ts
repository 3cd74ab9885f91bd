import type { AnimationClock } from '../motion/board-animation';

/** The keys must have been silent for this long. */
const SILENT_MS = 350;

/** Keeps a result from taking a key that was meant for the game as its answer. */
export class AnswerDelay {
  private readyAt: number;

  /** The result is shown for at least `shownMs` first. */
  constructor(
    private readonly clock: AnimationClock,
    shownMs: number,
  ) {
    this.readyAt = clock.now + shownMs;
  }

  /** The milliseconds until the result takes answers; undefined once it does. */
  get left(): number | undefined {
    const ms = this.readyAt - this.clock.now;
    return ms > 0 ? ms : undefined;
  }

  /** Takes note of a key of the game, which makes a result that is not yet ready wait longer. */
  extend(): void {
    if (this.left) this.readyAt = Math.max(this.readyAt, this.clock.now + SILENT_MS);
  }
}
