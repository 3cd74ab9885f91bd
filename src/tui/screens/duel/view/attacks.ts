import type { Cell } from '../../../../engine/board/board';
import { otherSeat, type Seat } from '../../../../engine/match/versus';
import type { AttackEvent, PlayedMove } from '../../../../games/duel/events';
import type { DuelState } from '../../../../games/duel/state';
import type { AnimationClock } from '../../../motion/board-animation';
import { Timeline } from '../../../motion/timeline';

/** How long sent balloons take to cross. */
export const CROSSING_MS = 900;

/** The balloons that one release sends, from the pop that sends them until they have crossed. */
export interface Crossing extends AttackEvent {
  /** The middle of the last region that popped, and its colour. */
  readonly from: Cell & { readonly piece: number };
  readonly start: number;
}

/** A change to a sky's incoming balloons that the rules have made, but that has yet to be seen. */
interface Unseen {
  readonly side: Seat;
  /** Whose release made it. */
  readonly by: Seat;
  readonly change: number;
  readonly until: number;
}

/** Keeps the balloons that wait under each sky in step with what is seen to pop, cross and rise. */
export class Attacks {
  private crossings: Crossing[] = [];
  private unseen: Unseen[] = [];

  constructor(private readonly clock: AnimationClock) {}

  /** Those that are crossing now. */
  get crossing(): Crossing[] {
    return this.crossings.filter(({ start }) => start <= this.clock.now);
  }

  /** Times what a move sends, cancels and lets in. Returns when its last pop, or its landing, is seen. */
  add({ move: { side }, before, after, events }: PlayedMove): number {
    const { now, speed } = this.clock;
    const [release, next] = [events[0], events.at(1)];
    this.hurry(side);
    // Balloons cannot be seen to rise from a place where none was seen to wait.
    if (next?.kind === 'arrival') this.unseen = this.unseen.filter((one) => one.side !== side);
    if (speed === 'instant' || release.kind !== 'release') return now;
    const last = release.events.findLastIndex(({ kind }) => kind === 'pop');
    const lead = last < 0 ? release.events : release.events.slice(0, last + 1);
    const start = now + new Timeline(before.skies[side].board, lead, speed).restMs;
    const change = after.skies[side].incoming - before.skies[side].incoming;
    const pop = release.events[last];
    if (next?.kind === 'arrival') this.unseen.push({ side, by: side, change, until: start });
    if (next?.kind !== 'attack' || pop.kind !== 'pop') return start;
    const until = start + CROSSING_MS;
    this.crossings.push({ from: pop.pieces[pop.pieces.length >> 1], start, ...next });
    this.unseen.push(
      { side, by: side, change, until },
      { side: otherSeat(side), by: side, change: next.sent, until },
    );
    return start;
  }

  /** How many balloons are seen to wait under a sky. */
  waitingUnder(state: DuelState, side: Seat): number {
    const unseen = this.unseen.reduce((sum, one) => sum + (one.side === side ? one.change : 0), 0);
    return Math.max(0, state.skies[side].incoming - unseen);
  }

  /** Forgets what has been seen; true while there is more to see. */
  tick(): boolean {
    const { now } = this.clock;
    this.crossings = this.crossings.filter(({ start }) => now < start + CROSSING_MS);
    this.unseen = this.unseen.filter(({ until }) => now < until);
    return this.crossings.length + this.unseen.length > 0;
  }

  /** Ends all motion at once. */
  stop(): void {
    this.crossings = [];
    this.unseen = [];
  }

  /** A release cuts short the chain in its sky, so what that chain sends sets off at once. */
  private hurry(side: Seat): void {
    const { now } = this.clock;
    this.crossings = this.crossings.map((one) =>
      one.side === side ? { ...one, start: Math.min(one.start, now) } : one,
    );
    this.unseen = this.unseen.map((one) =>
      one.by === side ? { ...one, until: Math.min(one.until, now + CROSSING_MS) } : one,
    );
  }
}
