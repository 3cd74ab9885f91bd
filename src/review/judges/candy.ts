import { pieceAt, PLUS, type ReadonlyBoard, STAR } from '../../engine/board/board';
import { totalCount, totalPoints } from '../../engine/board/pops';
import type { FromTo } from '../../engine/text/notation';
import { describeCell } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import { firstCrushes } from '../../games/candy/crush';
import type { CandyState } from '../../games/candy/rules';
import { swapped } from '../../games/candy/swaps';
import type { Judge } from '../judge';

/** Candy Swap. */
export const candy: Judge<CandyState, FromTo> = {
  unit: 'points',
  thresholds: () => ({ mistake: 30, blunder: 60 }),
  explain({ state: { board }, best, played }) {
    const swap = `${describeCell(best.move.from)} with ${describeCell(best.move.to)}`;
    return `Swapping ${swap} ${best.why}. ${describeFault(board, played)}`;
  },
};

/** Counts only what was sure, since the candies that fall in are luck. */
function describeFault(board: ReadonlyBoard, swap: FromTo): string {
  const crushes = firstCrushes(swapped(board, swap), swap);
  const points = totalPoints(crushes);
  const pieces = [pieceAt(board, swap.from), pieceAt(board, swap.to)];
  const bombs = pieces.filter((piece) => piece === STAR || piece === PLUS);
  if (bombs.length === 0) return `Yours crushed ${totalCount(crushes)} for ${points}.`;
  const spent =
    bombs.length === 2 ? 'two bombs' : `a ${bombs[0] === STAR ? 'colour' : 'line'} bomb`;
  return `Yours spent ${spent} on a blast of ${plural(points, 'point')}.`;
}
