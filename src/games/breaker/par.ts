import type { Cell } from '../../engine/board/board';
import type { ParRule } from '../../engine/match/game';
import { type Plan, planTip, TIP_WORK } from '../shared/bubble-search/plan';
import { MODES } from './modes';
import type { BreakerState } from './rules';
import { goalOf } from './search';
import { planShifting } from './shift-search';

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
