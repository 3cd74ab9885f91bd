import { pieceAt, type ReadonlyBoard, STAR } from '../../engine/board/board';
import { totalCount, totalPoints } from '../../engine/board/pops';
import type { Judge } from '../../engine/review/judge';
import type { FromTo } from '../../engine/text/notation';
import { describeCell, sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import { type Crush, firstCrushes } from './crush';
import type { CandyState } from './rules';
import { isBomb, swapped } from './swaps';

/** Candy Swap. Its reasons count only what was sure, since the candies that fall in are luck. */
export const candyJudge: Judge<CandyState, FromTo> = {
  unit: 'points',
  thresholds: () => ({ mistake: 35, blunder: 70 }),
  explain({ state: { board }, best, played }, loss) {
    const swap = `${describeCell(best.move.from)} with ${describeCell(best.move.to)}`;
    const [yours, better] = [played, best.move].map((move) =>
      firstCrushes(swapped(board, move), move),
    );
    const noBomb = makesBomb(better) && !makesBomb(yours) ? ', which makes no bomb' : '';
    // The best swap is worth more on average, so what it lacks in sure points must come later.
    const isMostlyLater = totalPoints(better) - totalPoints(yours) < loss / 2;
    return sentences(
      `Swapping ${swap} ${best.why}. Yours ${describeSwap(board, played, best.move)}${noBomb}.`,
      isMostlyLater && !noBomb && 'It promised less in cascades and bombs.',
    );
  },
};

function makesBomb(crushes: readonly Crush[]): boolean {
  return crushes.some(({ count, cause }) => count > 3 && cause !== 'bomb');
}

function describeSwap(board: ReadonlyBoard, swap: FromTo, best: FromTo): string {
  const crushes = firstCrushes(swapped(board, swap), swap);
  const points = totalPoints(crushes);
  const bombs = [pieceAt(board, swap.from), pieceAt(board, swap.to)].filter(isBomb);
  if (bombs.length === 0) return `crushed ${totalCount(crushes)} for ${points}`;
  const isBestBomb = [best.from, best.to].some((cell) => isBomb(pieceAt(board, cell)));
  if (isBestBomb) return `blasted ${totalCount(crushes)} for ${points}`;
  const bomb = `a ${bombs[0] === STAR ? 'colour' : 'line'} bomb`;
  return `spent ${bombs.length === 2 ? 'two bombs' : bomb} for ${plural(points, 'point')}`;
}
