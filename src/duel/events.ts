import type { TurnEvent } from '../engine/board/events';
import type { Attack } from './attack';
import type { Side } from './state';

/**
 * Something that moves in one sky: a release with its pops and chain, incoming balloons that float
 * up, or a wave, which comes once for each side.
 */
export interface SkyEvent {
  readonly kind: 'release' | 'arrival' | 'wave';
  readonly side: Side;
  readonly events: readonly TurnEvent[];
}

/** What the pops of `side` have cancelled and sent. It follows their release. */
export interface AttackEvent extends Attack {
  readonly kind: 'attack';
  readonly side: Side;
}

/** One step of a move. They come in this order: release, attack or arrival, and wave. */
export type DuelEvent = SkyEvent | AttackEvent;

/** All that moves in one sky, in order, as a board's animation takes it. */
export function eventsInSky(events: readonly DuelEvent[], side: Side): TurnEvent[] {
  return events.flatMap((event) =>
    event.kind !== 'attack' && event.side === side ? event.events : [],
  );
}
