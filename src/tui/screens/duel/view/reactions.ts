import type { Rival } from '../../../../engine/match/versus';
import type { PlayedMove } from '../../../../games/duel/events';
import { endangeredColumns } from '../../../../games/duel/preview';
import type { DuelState } from '../../../../games/duel/state';
import { characterOf, type Mood } from '../../../art/rivals/characters';
import type { AnimationClock } from '../../../motion/board-animation';

const REACTION_MS = 2400;
/** An attack of fewer balloons is not worth a word. */
const NOTABLE = 3;
/** So many rows of incoming balloons are a worry. */
const WORRYING_ROWS = 2;

/** A mood, and what the rival says in it. */
export interface Reaction {
  readonly mood: Mood;
  readonly words: string;
}

/** How a rival, who plays `b`, takes what happens. It reacts when a thing is seen, not before. */
export class Reactions {
  private recent: (Reaction & { start: number })[] = [];
  private moves = 0;
  private spoken = 0;

  constructor(
    readonly rival: Rival,
    private readonly clock: AnimationClock,
  ) {}

  /** The milliseconds until a reaction begins or ends, if one will. */
  get untilChange(): number | undefined {
    const { now } = this.clock;
    const times = this.recent.flatMap(({ start }) => [start, start + REACTION_MS]);
    const next = Math.min(...times.filter((time) => time > now));
    return next < Infinity ? next - now : undefined;
  }

  /** Takes note of a move, whose outcome is seen at some time. */
  notice({ events }: PlayedMove, start: number): void {
    const attack = events.find((event) => event.kind === 'attack');
    this.moves++;
    if (!attack || attack.sent < NOTABLE) return;
    const reaction = this.reaction(attack.side === 'b' ? 'gloating' : 'shocked', this.spoken++);
    this.recent = [...this.recent.slice(-1), { start, ...reaction }];
  }

  /** Forgets what it was reacting to. */
  stop(): void {
    this.recent = [];
  }

  /** How it feels now. The end counts only once it `isOver` on the screen. */
  reactionTo(state: DuelState, isOver: boolean): Reaction {
    const { now } = this.clock;
    const { winner, skies, wave, comingRow } = state;
    if (isOver && winner !== 'draw') return this.reaction(winner === 'b' ? 'won' : 'lost', 0);
    const latest = this.recent.findLast(({ start }) => start <= now);
    if (latest && now < latest.start + REACTION_MS) return latest;
    const hasSeenAll = this.recent.every(({ start }) => start <= now);
    const isSwamped = hasSeenAll && skies.b.incoming >= WORRYING_ROWS * state.options.cols;
    if (isSwamped || endangeredColumns(skies.b.board).length > 0) {
      return this.reaction('worried', wave);
    }
    return this.moves < 2 ? this.reaction('greeting', comingRow[0]) : { mood: 'calm', words: '' };
  }

  private reaction(mood: Exclude<Mood, 'calm'>, choice: number): Reaction {
    const lines = characterOf(this.rival).says[mood];
    return { mood, words: lines[choice % lines.length] };
  }
}
