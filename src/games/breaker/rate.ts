import { type Cell, colorName, countPieces, hasCell, pieceAt } from '../../engine/board/board';
import { allRegions, regionAt } from '../../engine/board/regions';
import { accepted } from '../../engine/errors';
import type { Ratings } from '../../engine/match/game';
import type { Plan } from '../shared/bubble-search/plan';
import { MODES } from './modes';
import { isShifting, planGame } from './par';
import { type BreakerState, popAt } from './rules';
import { planShifting } from './shift-search';

/** Rates a pop by the final score of the best game that a short search finds after it. */
export function rate(state: BreakerState, cells: readonly Cell[]): Ratings<Cell> {
  const plan = planGame(state);
  const move = plan.pops[0].cell;
  const group = regionAt(state.board, move);
  return {
    best: { move, why: explain(state, plan) },
    bestValue: plan.score,
    values: cells.map((cell) => (hasCell(group, cell) ? plan.score : scoreAfter(state, cell))),
  };
}

/** The best final score that is found after a pop, with `effort` times the work of a tip. */
export function scoreAfter(state: BreakerState, cell: Cell, effort = 1): number {
  // The real rules would show the column after the next, which the player could not see.
  if (isShifting(state)) return planShifting(state, { effort, firstMove: cell }).score;
  const after = accepted(popAt(state, cell, undefined));
  return after.status === 'playing' ? planGame(after, effort).score : after.score;
}

/** The first of a plan's largest pops. */
export function biggestPop(pops: Plan['pops']): Plan['pops'][number] {
  return pops.reduce((most, pop) => (pop.count > most.count ? pop : most));
}

function explain({ board, options, nextColumn }: BreakerState, { pops }: Plan): string {
  const [first] = pops;
  if (!nextColumn && first.count === countPieces(board)) return 'clears the board';
  const biggest = biggestPop(pops);
  const isStillToGrow = allRegions(board).every(
    (group) => pieceAt(board, group[0]) !== biggest.color || group.length < biggest.count,
  );
  if (isStillToGrow && biggest.count >= 2 * first.count) {
    return `sets up the ${colorName(biggest.color)}s`;
  }
  const points = MODES[options.mode].points(first.count);
  return `pops ${first.count} for ${points}`;
}
