import { EMPTY, GAP, type ReadonlyBoard } from '../../engine/board/board';
import {
  boardAfter,
  boardDuring,
  type BonusEvent,
  pointsOf,
  type PopEvent,
  type TurnEvent,
} from '../../engine/board/events';
import { clamp } from '../../engine/range';
import type { Speed } from '../../layout/preferences';
import { delayOf, durationOf, type MovingPiece, movingPiecesOf } from './moving-pieces';

/** A turn at one moment. */
export interface AnimationFrame {
  /** The pieces that stand still. */
  readonly board: ReadonlyBoard;
  readonly moving: readonly MovingPiece[];
  readonly event: TurnEvent;
  /** The board as it will be once the pieces that are moving have arrived, for counting them. */
  readonly counted: ReadonlyBoard;
  /** Whether new pieces have begun to appear. */
  readonly hasLanded: boolean;
}

/** Points that were earned some milliseconds ago, whose shreds are still in the air. */
export interface BurstEffect {
  readonly event: PopEvent | BonusEvent;
  readonly age: number;
}

/** How long shreds fly. */
export const SHRED_MS = 850;
const COUNT_MS = 400;
/** The score counts up in this many steps, since large digits are costly to send. */
const COUNT_STEPS = 8;

/** How many times as long an animation takes as at normal speed. */
export const TIME_SCALE: Record<Speed, number> = { slow: 2, normal: 1, fast: 0.4, instant: 0 };

interface Step {
  readonly event: TurnEvent;
  readonly start: number;
  readonly end: number;
  readonly before: ReadonlyBoard;
  readonly during: ReadonlyBoard;
  readonly after: ReadonlyBoard;
}

/** A turn as a function of time. The move is made before it plays, so it can be dropped at any moment. */
export class Timeline {
  /** The milliseconds until the board stands still, and until the last shred has gone. */
  readonly restMs: number;
  readonly totalMs: number;
  readonly points: number;
  private readonly steps: Step[] = [];
  private readonly timeScale: number;

  constructor(board: ReadonlyBoard, events: readonly TurnEvent[], speed: Speed) {
    let [before, start] = [board, 0];
    for (const event of events) {
      const after = boardAfter(before, event);
      const during =
        event.kind === 'deal'
          ? after.map((row) => row.map((piece) => (piece === GAP ? GAP : EMPTY)))
          : boardDuring(before, event);
      this.steps.push({ event, start, end: (start += durationOf(event)), before, during, after });
      before = after;
    }
    const lastBurst = this.steps.findLast(({ event }) => 'points' in event);
    this.timeScale = TIME_SCALE[speed];
    this.restMs = start * this.timeScale;
    this.totalMs =
      Math.max(start, lastBurst ? lastBurst.start + delayOf(lastBurst.event) + SHRED_MS : 0) *
      this.timeScale;
    this.points = events.reduce((sum, event) => sum + pointsOf(event), 0);
  }

  /** Whether the pieces stand still, some milliseconds after the turn began. */
  isAtRest(ms: number): boolean {
    return this.stepIndexAt(ms) < 0;
  }

  /** The turn some milliseconds after it began; undefined once the pieces are at rest. */
  frameAt(ms: number): AnimationFrame | undefined {
    const index = this.stepIndexAt(ms);
    if (index < 0) return undefined;
    const { event, start, before, during, after } = this.steps[index];
    const into = Math.max(0, ms / this.timeScale - start);
    const isWaiting = into < delayOf(event);
    return {
      event,
      board: isWaiting && event.kind === 'deal' ? before : during,
      moving: movingPiecesOf(event, into),
      counted: isWaiting ? before : after,
      hasLanded: this.steps
        .slice(0, index + 1)
        .some((step) => step.event.kind === 'appear' || step.event.kind === 'deal'),
    };
  }

  /** The pops whose shreds are in the air. */
  burstsAt(ms: number): BurstEffect[] {
    return this.allBurstsAt(ms).filter(({ age }) => age < SHRED_MS);
  }

  /** The points that the score has counted up so far. */
  pointsAt(ms: number): number {
    return this.allBurstsAt(ms).reduce((sum, { event, age }) => {
      const share = Math.ceil(COUNT_STEPS * clamp(age / COUNT_MS)) / COUNT_STEPS;
      return sum + Math.round(event.points * share);
    }, 0);
  }

  private allBurstsAt(ms: number): BurstEffect[] {
    return this.steps.flatMap(({ event, start }) => {
      const age = this.timeScale === 0 ? Infinity : ms / this.timeScale - start - delayOf(event);
      return 'points' in event && age >= 0 ? [{ event, age }] : [];
    });
  }

  /** The step that is under way at some time, or -1 after the last. */
  private stepIndexAt(ms: number): number {
    return this.steps.findIndex(({ end }) => ms < end * this.timeScale);
  }
}
