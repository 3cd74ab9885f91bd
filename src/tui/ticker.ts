import type { Beat, Frame } from '../engine/match/frames';
import type { Speed } from '../store/preferences';

const PACE: Record<Speed, number> = { slow: 2, normal: 1, fast: 0.4, instant: 0 };

const HOLD_MS: Record<Beat, number> = {
  float: 50,
  travel: 30,
  fall: 55,
  swap: 180,
  land: 160,
  mark: 220,
  burst: 280,
  blast: 1000,
};

/** Runs a callback after some milliseconds, and returns the way to cancel it. */
export type Timer = (ms: number, callback: () => void) => () => void;

/** Plays frames in time. The move is made before its frames play, so stopping is always safe. */
export class Ticker {
  private frames: readonly Frame[] = [];
  private cancel: (() => void) | undefined;

  constructor(
    private readonly timer: Timer,
    private readonly onTick: () => void,
  ) {}

  /** The frame to show now, if an animation is running. */
  get frame(): Frame | undefined {
    return this.frames.at(0);
  }

  /** The points that the move has earned and the animation has not reached yet. */
  get pointsToCome(): number {
    return this.frames.slice(1).reduce((sum, frame) => sum + (frame.points ?? 0), 0);
  }

  /** Starts an animation, in place of any that is running. */
  play(frames: readonly Frame[], speed: Speed): void {
    this.finish();
    if (frames.length === 0 || speed === 'instant') return;
    this.frames = frames;
    this.cancel = this.timer(HOLD_MS[frames[0].beat] * PACE[speed], () => {
      this.play(frames.slice(1), speed);
      this.onTick();
    });
  }

  /** Jumps to the end. */
  finish(): void {
    this.cancel?.();
    this.cancel = undefined;
    this.frames = [];
  }
}
