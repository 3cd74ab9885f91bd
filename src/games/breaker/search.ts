import type { Cell } from '../../engine/board/board';
import type { SearchRun } from '../../engine/match/game';
import { searchBestPlan } from '../shared/bubble-search/plan';
import type { SearchGoal } from '../shared/bubble-search/search-board';
import { MODES } from './modes';
import type { BreakerState } from './rules';

/** The game's final score under its mode, with the points that it has earned already. */
export function goalOf({ options, score, startingColors }: BreakerState): SearchGoal {
  const mode = MODES[options.mode];
  return {
    closeToward: mode.closeToward,
    points: (count) => mode.points(count),
    finalScore: (points, left) =>
      score + points + mode.bonusTotal(score + points, startingColors, left),
  };
}

/** Searches for the plan with the best final score. */
export function search(state: BreakerState, run: SearchRun<Cell>): void {
  searchBestPlan(state.board, goalOf(state), run);
}
