import type { Match } from '../engine/match/match';
import { clamp } from '../engine/range';
import { type Speed, SPEEDS } from '../store/preferences';
import type { AnimationClock } from './motion/board-animation';
import type { Host } from './screen';
import type { Button } from './widgets/buttons';

/** How long each move is aimed before it is made. */
const AIM_MS: Record<Speed, number> = { slow: 1200, normal: 600, fast: 200, instant: 60 };

/** What shows a game that is played back. */
export interface PlaybackView {
  /** Whether the board of the next move stands still. */
  isAtRest(): boolean;
  /** Makes the next move, and shows it in motion. */
  redo(): void;
  /** Ends all motion, since the match has jumped to another position. */
  jump(): void;
}

/** Plays a recorded game back at a speed of its own, with the buttons to pause, step and rewind. */
export class Playback implements AnimationClock {
  /** It starts as the player's. */
  speed: Speed;
  isPaused = false;
  /** When the next move is made, once the last one has come to rest. */
  private dueAt: number | undefined;

  /** The moves to come are those that `match` can redo. */
  constructor(
    private readonly host: Host,
    private readonly match: Match,
    private readonly view: PlaybackView,
  ) {
    this.speed = host.speed;
  }

  get now(): number {
    return this.host.now;
  }

  buttons(): Button[] {
    const { host, match } = this;
    const toggle = !match.canRedo ? 'watch again' : this.isPaused ? 'play' : 'pause';
    return [
      host.button('act', toggle, () => this.toggle(), { isMain: true }),
      host.button('left', 'rewind', () => this.step(-1), { isAvailable: match.moves.length > 0 }),
      host.button('right', 'step', () => this.step(1), { isAvailable: match.canRedo }),
      host.button('slower', 'slower', () => this.changeSpeed(-1)),
      host.button('faster', 'faster', () => this.changeSpeed(1)),
      host.button('pause', toggle, () => this.toggle(), { isHidden: true }),
    ];
  }

  /** Makes any move that is due. Returns the milliseconds until the next one, if that is known. */
  tick(now: number): number | undefined {
    if (!this.isPaused && now >= (this.dueAt ?? Infinity)) this.move(1);
    const isAiming = !this.isPaused && this.match.canRedo && this.view.isAtRest();
    this.dueAt = isAiming ? (this.dueAt ?? now + AIM_MS[this.speed]) : undefined;
    return this.dueAt && this.dueAt - now;
  }

  /** Pauses, and goes some moves on or back. */
  step(by: number): void {
    this.isPaused = true;
    this.move(by);
  }

  /** Of several moves forward, only the last is shown in motion. */
  private move(by: number): void {
    const { match, view } = this;
    this.dueAt = undefined;
    if (by < 0) match.undo(-by);
    for (let skipped = 1; skipped < by; skipped++) match.redo();
    if (by !== 1 || !match.canRedo) view.jump();
    if (by > 0 && match.canRedo) view.redo();
  }

  private toggle(): void {
    const { match } = this;
    this.isPaused = !this.isPaused && match.canRedo;
    if (!match.canRedo) this.move(-match.moves.length);
  }

  private changeSpeed(by: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)];
  }
}

/** The buttons that are still of use on the card at a replay's end. */
export function buttonsAtEnd(buttons: readonly Button[]): Button[] {
  return buttons.filter(({ action }) => !['slower', 'faster', 'right'].includes(action));
}
