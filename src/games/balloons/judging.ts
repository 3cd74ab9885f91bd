import { accepted } from '../../engine/errors';
import type { Choice } from '../../engine/review/judge';
import { Release } from '../shared/sky/release';
import { launchOf } from './launch';
import type { BalloonsState } from './state';
import { release } from './turn';

/**
 * A search overrates the move that it chose, having picked the one that its estimates flatter most.
 * These shares of a difference in value are what players really lose, measured over whole games.
 */
const REAL_SHARE = { moves: 0.68, points: 0.6 };
/** The searches count a lost game as all but infinitely bad. A review counts it as this much. */
const LOST_GAME = { moves: 7, points: 600 };
/** What a release really cost, from the values that the search gave. */
export function lossIn(unit: 'moves' | 'points', choice: Choice<BalloonsState, number>): number {
  return Math.min(LOST_GAME[unit], REAL_SHARE[unit] * (choice.bestValue - choice.playedValue));
}

/** The release that was played, and the best one. */
export function releasesOf({
  state,
  played,
  best,
}: Choice<BalloonsState, number>): [Release, Release] {
  return [new Release(launchOf(state), played), new Release(launchOf(state), best.move)];
}

/** Where the release that was played led. */
export function stateAfter({ state, played }: Choice<BalloonsState, number>): BalloonsState {
  return accepted(release(state, played, undefined));
}
