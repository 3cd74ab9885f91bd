import type { TurnEvent } from '../../engine/board/events';
import type { Seat } from '../../engine/match/versus';
import type { Attack } from './attack';
import type { DuelMove, DuelState } from './state';

/**
 * Something that moves in one sky: a release with its pops and chain, incoming balloons that float
 * up, or a wave, which comes once for each side.
 */
export interface SkyEvent {
  readonly kind: 'release' | 'arrival' | 'wave';
  readonly side: Seat;
  readonly events: readonly TurnEvent[];
}

/** What the pops of `side` have cancelled and sent. It follows their release. */
export interface AttackEvent extends Attack {
  readonly kind: 'attack';
  readonly side: Seat;
}

/** One step of a move. They come in this order: release, attack or arrival, and wave. */
export type DuelEvent = SkyEvent | AttackEvent;

/** All that moves in one sky, in order, as a board's animation takes it. */
export function eventsInSky(events: readonly DuelEvent[], side: Seat): TurnEvent[] {
  return events.flatMap((event) =>
    event.kind !== 'attack' && event.side === side ? event.events : [],
  );
}

/** A move that has been made, with all that it did. */
export interface PlayedMove {
  readonly move: DuelMove;
  readonly before: DuelState;
  readonly after: DuelState;
  readonly events: readonly DuelEvent[];
}
