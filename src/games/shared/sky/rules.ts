import { type Cell, type Neighborhood, SIDES } from '../../../engine/board/board';

/** What takes pieces off the board: a region that pops, or an item that goes off. */
export type BurstKind = 'region' | 'bomb' | 'present';

/** A region that popped, or an item that went off. */
export interface Burst {
  readonly kind: BurstKind;
  /** The colour of a region; `EMPTY` for an item. */
  readonly color: number;
  /** How many balloons it took. */
  readonly size: number;
  /** Where its pieces were as it burst. An item's own cell comes first. */
  readonly cells: readonly Cell[];
}

/** All that a game decides about a flight. The real flight and the search board both follow it. */
export interface FlightRules {
  /** How regions connect. */
  readonly around: Neighborhood;
  /** The fewest balloons that pop. */
  readonly smallestPop: number;
  /** Whether balloons rise after a pop, and may pop again. */
  readonly hasChains: boolean;
  /** The points for a burst of so many balloons, in a link of a chain counted from 1. */
  readonly pointsFor: (kind: BurstKind, size: number, link: number) => number;
}

/** The fewest balloons that pop under the plain rules. */
export const SMALLEST_POP = 3;
const PRESENT_POINTS = 100;
const POINTS_PER_BOMBED_BALLOON = 10;

/** The rules of the plain game. Other games and modes change some of them. */
export const PLAIN_RULES: FlightRules = {
  around: SIDES,
  smallestPop: SMALLEST_POP,
  hasChains: false,
  pointsFor(kind, size, link) {
    if (kind === 'region') return calcPoints(size) * link;
    return kind === 'bomb' ? size * POINTS_PER_BOMBED_BALLOON : PRESENT_POINTS;
  },
};

/** The points for a region: 10 a balloon for 3 or 4, 50 for 5 to 9, 100 from 10, and 0 below 3. */
export function calcPoints(balloons: number): number {
  if (balloons < SMALLEST_POP) return 0;
  return balloons * (balloons < 5 ? 10 : balloons < 10 ? 50 : 100);
}
