import { type Cell, colorName, countPieces, pieceAt } from '../../engine/board/board';
import { allRegions } from '../../engine/board/regions';
import type { Tip } from '../../engine/match/game';
import type { Plan } from '../../search/plan';
import { MODES } from './modes';
import { planGame } from './plan';
import type { BreakerState } from './rules';

/** The first move of the best game that a short search finds. */
export function tip(state: BreakerState): Tip<Cell> {
  const plan = planGame(state);
  return { move: plan.pops[0].cell, why: explain(state, plan) };
}

function explain({ board, options, nextColumn }: BreakerState, { pops }: Plan): string {
  const [first] = pops;
  if (!nextColumn && first.count === countPieces(board)) return 'clears the board';
  const biggest = pops.reduce((most, pop) => (pop.count > most.count ? pop : most));
  const isStillToGrow = allRegions(board).every(
    (group) => pieceAt(board, group[0]) !== biggest.color || group.length < biggest.count,
  );
  if (isStillToGrow && biggest.count >= 2 * first.count) {
    return `sets up the ${colorName(biggest.color)}s`;
  }
  const points = MODES[options.mode].points(first.count);
  return `pops ${first.count} for ${points}`;
}
