import type { TurnEvent } from '../../engine/board/events';
import { clamp } from '../../engine/range';
import type { Speed } from '../../layout/preferences';
import type { BoardPosition } from '../board/board-frame';
import { CONFETTI_MS } from './particles';
import { type AnimationFrame, type BurstEffect, Timeline } from './timeline';

const SHAKE_MS = 280;
const HOP_MS = 420;
/** A picked piece stops bouncing after this many hops, so that an idle game takes no CPU. */
const HOPS = 8;

/** The time in milliseconds, and how fast the player wants things to move. */
export interface AnimationClock {
  readonly now: number;
  readonly speed: Speed;
}

interface PlayingTurn {
  readonly timeline: Timeline;
  readonly before: BoardPosition;
  readonly isWin: boolean;
  start: number;
}

/** All that moves on one board: the last turn, the shake of a refusal, and a picked piece's bounce. */
export class BoardAnimation {
  private turn: PlayingTurn | undefined;
  private shakeStart = -Infinity;
  private bounceStart = -Infinity;

  constructor(private readonly clock: AnimationClock) {}

  /** The position that the turn being played started from. */
  get before(): BoardPosition | undefined {
    return this.turn?.before;
  }

  /** Plays a turn's events, in place of whatever was playing. A win ends in confetti. */
  play(before: BoardPosition, events: readonly TurnEvent[], isWin = false): void {
    const { now: start, speed } = this.clock;
    this.stop();
    if (speed === 'instant') return;
    this.turn = { timeline: new Timeline(before.board, events, speed), before, start, isWin };
  }

  /** Shakes the piece at the cursor, to say no. */
  shake(): void {
    if (this.clock.speed !== 'instant') this.shakeStart = this.clock.now;
  }

  /** Starts or stops the bouncing of the picked piece. */
  bounce(isOn: boolean): void {
    this.bounceStart = isOn && this.clock.speed !== 'instant' ? this.clock.now : -Infinity;
  }

  /** Jumps to where the pieces are at rest. Shreds and confetti go on falling. */
  skipToEnd(): void {
    const { turn } = this;
    if (turn) turn.start = Math.min(turn.start, this.clock.now - turn.timeline.restMs - 1);
  }

  /** Ends all motion at once. */
  stop(): void {
    this.turn = undefined;
    this.shakeStart = this.bounceStart = -Infinity;
  }

  /** Whether the next frame would differ from this one. */
  isMovingAt(now: number): boolean {
    const { turn } = this;
    return (
      (turn !== undefined && now < turn.start + turn.timeline.totalMs) ||
      this.confettiAt(now) !== undefined ||
      now < this.shakeStart + SHAKE_MS ||
      now < this.bounceStart + HOPS * HOP_MS
    );
  }

  /** Whether the pieces stand still at some time. */
  isAtRest(now: number): boolean {
    return !this.turn || this.turn.timeline.isAtRest(now - this.turn.start);
  }

  /** The turn at some time; undefined once the pieces are at rest. */
  frameAt(now: number): AnimationFrame | undefined {
    return this.turn?.timeline.frameAt(now - this.turn.start);
  }

  /** The pops whose shreds are in the air. */
  burstsAt(now: number): BurstEffect[] {
    return this.turn?.timeline.burstsAt(now - this.turn.start) ?? [];
  }

  /** The turn's points that the score on the screen has counted so far, and those still to come. */
  pointsAt(now: number): { counted: number; toCome: number } {
    const counted = this.turn?.timeline.pointsAt(now - this.turn.start) ?? 0;
    return { counted, toCome: (this.turn?.timeline.points ?? 0) - counted };
  }

  /** For how many milliseconds confetti has been falling, if it is. */
  confettiAt(now: number): number | undefined {
    if (!this.turn?.isWin) return undefined;
    const ms = now - this.turn.start - this.turn.timeline.restMs;
    return ms >= 0 && ms < CONFETTI_MS ? ms : undefined;
  }

  /** How far a shaken piece is from its place, in cells. */
  shakeAt(now: number): number {
    const share = clamp((now - this.shakeStart) / SHAKE_MS);
    return 0.2 * (1 - share) * Math.sin(6 * Math.PI * share);
  }

  /** How high a bouncing piece is, in cells. */
  hopAt(now: number): number {
    const share = clamp((now - this.bounceStart) / HOP_MS, 0, HOPS) % 1;
    return 0.8 * share * (1 - share);
  }
}
