import type { Cell } from '../../engine/board/board';
import type { ParRule, SearchRun } from '../../engine/match/game';
import { type Plan, planTip, searchBestPlan, TIP_WORK } from '../shared/bubble-search/plan';
import type { SearchGoal } from '../shared/bubble-search/search-board';
import { MODES } from './modes';
import type { BreakerState } from './rules';
import { planShifting } from './shift-search';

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

const PAR_SIDE = 15;
/** The effort that sets a par, in tips. */
const PAR_EFFORT = 10;

/** Whether bubbles slide or new columns enter, which the main search cannot model. */
export function isShifting({ options }: BreakerState): boolean {
  const { slides, refills } = MODES[options.mode];
  return slides === true || refills === true;
}

/** The best game that is found with `effort` times the work of a tip. */
export function planGame(state: BreakerState, effort = 1, checkIn?: () => void): Plan {
  if (isShifting(state)) return planShifting(state, { effort, checkIn });
  return planTip(state.board, goalOf(state), effort * TIP_WORK, checkIn);
}

/** The score that a search of fixed effort makes of a deal. */
export const par: ParRule<BreakerState, Cell> = {
  of: 'score',
  appliesTo: ({ mode, rows, cols }) => !MODES[mode].refills && Math.max(rows, cols) <= PAR_SIDE,
  find(deal, checkIn) {
    if (deal.status !== 'playing') return undefined;
    const { score, pops } = planGame(deal, PAR_EFFORT, checkIn);
    return { value: score, moves: pops.map(({ cell }) => cell) };
  },
};
