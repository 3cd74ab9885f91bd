import { type Cell, countPieces } from '../../engine/board';
import { CLASSIC_BUBBLES } from '../../engine/bubbles';
import type { Tip } from '../../engine/game';
import { regionAt } from '../../engine/regions';
import { planTip } from '../../search/best-line';
import type { Goal } from '../../search/goal';
import type { DropState } from './rules';

/** Points do not matter to a tip here; only what is left does. */
const CLEARING: Goal = {
  closeToward: CLASSIC_BUBBLES.closeToward,
  points: () => 0,
  finalScore: (_, left) => 0 - left[0],
  perfect: 0,
};

/** The next move of the deal's own line, or once the player has strayed, of a searched one. */
export function hint({ board, line }: DropState): Tip<Cell> {
  const onTheWay = (move: Cell): Tip<Cell> => {
    const isLast = regionAt(board, move).length === countPieces(board);
    return { move, why: isLast ? 'clears the board' : 'leads to a clear board' };
  };
  if (line.length > 0) return onTheWay(line[0]);
  const { pops, score } = planTip(board, CLEARING);
  const move = pops[0].cell;
  if (score === CLEARING.perfect) return onTheWay(move);
  return { move, why: `found no way to clear; this way leaves ${-score}` };
}
