import { type Cell, countPieces, hasCell, type ReadonlyBoard } from '../../engine/board/board';
import { CLASSIC_BUBBLES, popGroup } from '../../engine/board/bubbles';
import { allRegions, regionAt } from '../../engine/board/regions';
import type { Tip } from '../../engine/match/game';
import { type Plan, planTip, TIP_WORK } from '../../search/best-line';
import type { Goal } from '../../search/goal';
import type { DropState } from './rules';

/** Points do not matter to a tip here; only what is left does. */
const CLEARING: Goal = {
  closeToward: CLASSIC_BUBBLES.closeToward,
  points: () => 0,
  finalScore: (_, left) => 0 - left[0],
  perfect: 0,
};

/** How many moves share the work that is left once a way to clear is found. */
const MOVES_TO_CHECK = 6;

/** The next move of the deal's own line, or once the player has strayed, of a searched one. */
export function hint({ board, line }: DropState): Tip<Cell> {
  if (line.length > 0) return towardClearing(board, line[0]);
  const plan = planTip(board, CLEARING);
  if (clears(plan)) return towardClearing(board, surestMove(board, plan));
  return { move: plan.pops[0].cell, why: `found no way to clear; this way leaves ${-plan.score}` };
}

function clears(plan: Plan): boolean {
  return plan.score === CLEARING.perfect;
}

function towardClearing(board: ReadonlyBoard, move: Cell): Tip<Cell> {
  const isLast = regionAt(board, move).length === countPieces(board);
  return { move, why: isLast ? 'clears the board' : 'leads to a clear board' };
}

/**
 * The next tip knows nothing of this plan, and may miss a narrow way. So this runs the start of
 * the next tip's search after a few moves, and takes the one after which it succeeds soonest.
 */
function surestMove(board: ReadonlyBoard, plan: Plan): Cell {
  const planned = plan.pops[0].cell;
  const others = allRegions(board).filter((group) => group.length > 1 && !hasCell(group, planned));
  let surest = { move: planned, work: (TIP_WORK - plan.work) / MOVES_TO_CHECK };
  for (const group of [regionAt(board, planned), ...others].slice(0, MOVES_TO_CHECK)) {
    const after = popGroup(board, group, CLASSIC_BUBBLES, undefined).board;
    const next = planTip(after, CLEARING, surest.work);
    if (clears(next) && next.work < surest.work) surest = { move: group[0], work: next.work };
  }
  return surest.move;
}
