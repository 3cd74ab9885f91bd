import type { Cell } from '../../engine/board/board';
import { accepted } from '../../engine/errors';
import type { Choice } from '../../engine/review/judge';
import { openColumns } from '../shared/sky/columns';
import { Release } from '../shared/sky/release';
import { deadEnd } from './classic/dead-end';
import { launchOf } from './launch';
import type { BalloonsState } from './state';
import { release } from './turn';

/**
 * A search overrates the move that it chose, having picked the one that its estimates flatter most.
 * These shares of a difference in value are what players really lose, measured over whole games.
 */
const REAL_SHARE = { moves: 0.68, points: 0.55 };
/** The searches count a lost game as all but infinitely bad. A review counts it as this much. */
const LOST_GAME = { moves: 7, points: 550 };

/** What a release really cost, from the values that the search gave. */
export function lossIn(unit: 'moves' | 'points', choice: Choice<BalloonsState, number>): number {
  if (throwsGameAway(choice)) return LOST_GAME[unit];
  return Math.min(LOST_GAME[unit], REAL_SHARE[unit] * (choice.bestValue - choice.playedValue));
}

/** The balloons that the best release would join, unless the played one did as much, or lost the game. */
export function chanceOf(choice: Choice<BalloonsState, number>): Cell[] {
  const [played, best] = releasesOf(choice);
  return played.progress === best.progress || throwsGameAway(choice) ? [] : best.partners();
}

/** Says so, if whichever column is chosen ends the game. */
export function describeNoEscape(state: BalloonsState): string | undefined {
  const isDoomed = openColumns(state.board).every(
    (played) => stateAfter({ state, played }).status === 'over',
  );
  return isDoomed ? 'Every column ended the game.' : undefined;
}

function throwsGameAway({ state, played, best }: Choice<BalloonsState, number>): boolean {
  const loses = (col: number): boolean => {
    const after = stateAfter({ state, played: col });
    return after.status === 'over' || deadEnd(after) !== undefined;
  };
  return loses(played) && !loses(best.move);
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
export function stateAfter({
  state,
  played,
}: {
  state: BalloonsState;
  played: number;
}): BalloonsState {
  return accepted(release(state, played, undefined));
}
