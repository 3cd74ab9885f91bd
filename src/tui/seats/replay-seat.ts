import { Refusal } from '../../engine/errors';
import type { Match } from '../../engine/match/match';
import type { Aim } from '../../engine/picking/picking';
import type { Speed } from '../../store/preferences';
import type { MatchView } from '../match-view';
import type { AnimationClock } from '../motion/board-animation';
import type { Seat } from './seat';

/** How long each move is aimed before it is made. */
const AIM_MS: Record<Speed, number> = { slow: 1200, normal: 600, fast: 200, instant: 60 };

/** Supplies the moves of a recorded game: aims at each for a moment, and then plays it. */
export class ReplaySeat implements Seat {
  isPaused = false;
  /** When the next move is made, once the last one has come to rest. */
  private dueAt: number | undefined;

  /** The moves to come are those that `match` can redo. */
  constructor(
    private readonly match: Match,
    private readonly view: MatchView,
    private readonly clock: AnimationClock,
  ) {}

  get aim(): Aim | undefined {
    const { game, state, nextRedo = '' } = this.match;
    const move = game.notation.parse(nextRedo);
    return move instanceof Refusal ? undefined : this.view.picker.aimAt(state, move);
  }

  tick(now: number): number | undefined {
    if (!this.isPaused && now >= (this.dueAt ?? Infinity)) this.forward(1);
    const { animation } = this.view.board;
    const isAiming = !this.isPaused && this.match.canRedo && !animation.frameAt(now);
    this.dueAt = isAiming ? (this.dueAt ?? now + AIM_MS[this.clock.speed]) : undefined;
    return this.dueAt && this.dueAt - now;
  }

  /** Plays the next moves, and shows the last of them in motion. */
  forward(count: number): void {
    for (let skipped = 1; skipped < count; skipped++) this.match.redo();
    this.dueAt = undefined;
    this.view.board.follow('keys');
    if (!this.view.redo()) this.view.board.animation.stop();
  }

  /** Takes moves back. */
  back(count: number): void {
    this.view.undo(count);
    this.view.story = '';
    this.dueAt = undefined;
  }
}
