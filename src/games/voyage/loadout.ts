import { SIDES } from '../../engine/board/board';
import type { FlightRules } from '../shared/sky/rules';
import { charmOf } from './charms';
import type { Charm } from './charms/charm';
import { BOMB, copies, RAINBOW } from './pieces';
import type { ReleaseFacts } from './release-facts';
import { altitudeOf, bagOf } from './starts';
import type { VoyageState } from './state';
import { COLS, POINTS_PER_BALLOON, type Terms, termsWith } from './terms';
import { type Trick, trickOf } from './tricks';

const SIDES_AND_ROUND = [...SIDES, { row: 0, col: COLS - 1 }, { row: 0, col: 1 - COLS }];

/** A charm that is at work, with its place among those that are held. */
export interface WorkingCharm {
  readonly charm: Charm;
  readonly slot: number;
}

/** All that bears on the releases of one sky. */
export interface Loadout {
  readonly charms: readonly WorkingCharm[];
  readonly trick?: Trick;
  readonly terms: Terms;
  readonly flight: FlightRules;
}

type Holdings = Pick<VoyageState, 'options' | 'charms' | 'trick'>;

/** What is in force in a sky or, in a shop, what would be in the next one. */
export function loadoutOf(state: Holdings): Loadout {
  const off = charmTurnedOff(state);
  const charms = state.charms
    .map((id, slot) => ({ charm: charmOf(id), slot }))
    .filter(({ charm }) => charm.id !== off);
  const trick = trickOf(state.trick);
  const sources = [bagOf(state.options), altitudeOf(state.options), trick];
  const terms = termsWith(
    [...sources, ...charms.map(({ charm }) => charm)].map((one) => one?.terms),
  );
  const around = terms.wrapsRound ? SIDES_AND_ROUND : SIDES;
  const flight = { around, smallestPop: terms.smallestPop, hasChains: true, pointsFor };
  return { charms, trick, terms, flight };
}

function pointsFor(_kind: unknown, size: number): number {
  return size * POINTS_PER_BALLOON;
}

/** The id of the charm that the trick turns off. Of two at one price, it is the first by id. */
export function charmTurnedOff({ charms, trick }: Omit<Holdings, 'options'>): string | undefined {
  if (!trickOf(trick)?.turnsOffCharm) return undefined;
  return charms.toSorted().sort((one, other) => charmOf(one).price - charmOf(other).price)[0];
}

/** The balloons that a sky is played with: the bag, and what charms add to it. */
export function balloonsFor(bag: readonly number[], terms: Terms): number[] {
  return [...bag, ...copies(terms.extraBombs, BOMB), ...copies(terms.extraRainbows, RAINBOW)];
}

/** Whether the trick lets a balloon go up a column. */
export function isAllowed(terms: Terms, col: number, lastColumn: number | undefined): boolean {
  return !terms.closesColumns || lastColumn === undefined || Math.abs(col - lastColumn) > 1;
}

/** What the charms have counted after a release. */
export function countsAfter(
  loadout: Loadout,
  counts: readonly number[],
  release: ReleaseFacts,
): number[] {
  const after = counts.slice();
  for (const { charm, slot } of loadout.charms) {
    if (charm.counter) after[slot] = charm.counter.next(release, counts[slot]);
  }
  return after;
}

/** What the charms still count once a sky is over. */
export function keptCounts(charms: readonly string[], counts: readonly number[]): number[] {
  return charms.map((id, slot) => (charmOf(id).counter?.isKept ? counts[slot] : 0));
}

/** The present value of the charm in a slot, such as "+6 mult", if it counts anything. */
export function charmStatus(
  { charms, counts }: Pick<VoyageState, 'charms' | 'counts'>,
  slot: number,
): string | undefined {
  return charmOf(charms[slot]).counter?.status(counts[slot]);
}
