import type { TurnEvent } from '../../engine/board/events';
import type { Match } from '../../engine/match/match';
import type { GameState } from '../../engine/match/state';
import type { Decor } from '../../engine/view/art';
import type { Speed } from '../../store/preferences';
import { clamp } from '../paint/geometry';
import { CONFETTI_MS } from './particles';
import { type Burst, type AnimationFrame, Timeline } from './timeline';

const SHAKE_MS = 280;
const HOP_MS = 420;
/** A picked piece stops bouncing after this many hops, so that an idle game takes no CPU. */
const HOPS = 8;

/** All that moves in one match, by the clock: the last turn, a refusal's shake, a pick's bounce. */
export class BoardAnimation {
  private turn:
    { timeline: Timeline; before: GameState; start: number; celebrates: boolean } | undefined;
  private shaken = -Infinity;
  private picked = -Infinity;

  constructor(private readonly match: Match) {}

  /** Plays the events that led from a state to the match's, in place of whatever was playing. */
  play(before: GameState, events: readonly TurnEvent[], speed: Speed, now: number): void {
    const { state } = this.match;
    const celebrates = state !== before && state.status.endsWith('won');
    this.stop();
    if (speed !== 'instant') {
      this.turn = {
        timeline: new Timeline(before.board, events, speed),
        before,
        start: now,
        celebrates,
      };
    }
  }

  shake(now: number): void {
    this.shaken = now;
  }

  /** Starts a picked piece bouncing; without a time, lets it rest. */
  bounce(now = -Infinity): void {
    this.picked = now;
  }

  /** Jumps to where the board stands still. Shreds and confetti fall on. */
  finish(now: number): void {
    const { turn } = this;
    if (turn) turn.start = Math.min(turn.start, now - turn.timeline.settled - 1);
  }

  stop(): void {
    this.turn = undefined;
    this.shaken = this.picked = -Infinity;
  }

  /** Whether the next frame would differ from this one. */
  isMovingAt(now: number): boolean {
    const { turn } = this;
    const isPlaying = turn !== undefined && now < turn.start + turn.timeline.over;
    return (
      isPlaying ||
      this.confettiAt(now) !== undefined ||
      now < this.shaken + SHAKE_MS ||
      now < this.picked + HOPS * HOP_MS
    );
  }

  /** Nothing, once the board stands still. */
  momentAt(now: number): AnimationFrame | undefined {
    return this.turn?.timeline.momentAt(now - this.turn.start);
  }

  burstsAt(now: number): Burst[] {
    return this.turn?.timeline.burstsAt(now - this.turn.start) ?? [];
  }

  /** For how long confetti has been falling, if it is. */
  confettiAt(now: number): number | undefined {
    if (!this.turn?.celebrates) return undefined;
    const ms = now - this.turn.start - this.turn.timeline.settled;
    return ms >= 0 && ms < CONFETTI_MS ? ms : undefined;
  }

  fidgetAt(now: number): { shake: number; hop: number } {
    const [shaking, hops] = [
      clamp((now - this.shaken) / SHAKE_MS),
      clamp((now - this.picked) / HOP_MS, 0, HOPS),
    ];
    return {
      shake: 0.2 * (1 - shaking) * Math.sin(6 * Math.PI * shaking),
      hop: 0.8 * (hops % 1) * (1 - (hops % 1)),
    };
  }

  /** The state for the panel, whose score rises with the pops although the move has been made. */
  stateAt(now: number): GameState {
    const { state } = this.match;
    if (!this.turn) return state;
    const { timeline, before, start } = this.turn;
    const toCome = timeline.points - timeline.pointsAt(now - start);
    const board = this.momentAt(now)?.counted ?? state.board;
    if (toCome === 0) return { ...state, board };
    return {
      ...state,
      board,
      score: before.score + timeline.points - toCome,
      ...(state.levelScore !== undefined && { levelScore: state.levelScore - toCome }),
    };
  }

  /** What was coming stays in view until it has come. */
  decorAt(moment: AnimationFrame | undefined): Decor {
    const { game, state } = this.match;
    const shown = moment && moment.event.kind !== 'deal' && this.turn ? this.turn.before : state;
    const decor = game.view.decor?.(shown) ?? {};
    return moment?.hasLanded ? { ...decor, coming: [] } : decor;
  }
}
