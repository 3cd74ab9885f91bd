import { type Cell, pieceAt, type ReadonlyBoard } from '../../engine/board/board';
import { totalCount, totalPoints } from '../../engine/board/pops';
import type { Explanation, Judge } from '../../engine/review/judge';
import { pieceName } from '../../engine/text/board-words';
import type { FromTo } from '../../engine/text/notation';
import { plural } from '../../engine/text/words';
import { ledBy } from '../shared/review-words';
import { type Crush, crushedBy, firstCrushes } from './crush';
import type { CandyState } from './rules';
import { isBomb, movesBomb, swapped } from './swaps';
import { view } from './view';

/** Candy Swap. Its reasons count only what was sure, since the candies that fall in are luck. */
export const candyJudge: Judge<CandyState, FromTo> = {
  unit: 'points',
  thresholds: () => ({ mistake: 35, blunder: 70 }),
  chance: ({ state: { board }, best: { move } }) =>
    movesBomb(board, move)
      ? [move.from, move.to].filter((cell) => isBomb(pieceAt(board, cell)))
      : crushedBy(board, move),
  label: ({ board }, swap) => `${nameOf(board, swap.from)} ${directionOf(swap)}`,
  explain({ state: { board }, best: { move, why }, played }, loss) {
    const lead = `Swapping the ${nameOf(board, move.from)} with the ${nameOf(board, move.to)} ${why.replace('leaves', 'makes')}.`;
    return ledBy(lead, {
      ...describeFault(board, played, move, loss),
      lit: crushedBy(board, move),
    });
  },
};

function describeFault(
  board: ReadonlyBoard,
  played: FromTo,
  best: FromTo,
  loss: number,
): Explanation {
  const [yours, better] = [played, best].map((swap) => firstCrushes(swapped(board, swap), swap));
  const points = totalPoints(yours);
  const result = `${totalCount(yours)} for ${points}`;
  const bombs = [played.from, played.to].filter((cell) => isBomb(pieceAt(board, cell)));
  if (bombs.length > 0 && !movesBomb(board, best)) {
    const spent = bombs.length === 2 ? 'two bombs' : `a ${nameOf(board, bombs[0])}`;
    const why = `Yours spent ${spent} for ${plural(points, 'point')}.`;
    return { why, habit: 'spending bombs for little' };
  }
  const did = `Yours ${bombs.length > 0 ? 'blasted' : 'crushed'} ${result}`;
  if (makesBomb(better) && !makesBomb(yours)) {
    return { why: `${did}, which makes no bomb.`, habit: 'passing up swaps that make a bomb' };
  }
  // The best swap is worth more on average, so what it lacks in sure points must come later.
  if (totalPoints(better) - points < loss / 2) {
    const why = `${did}, and promised less in cascades and bombs.`;
    return { why, habit: 'overlooking what falls into place' };
  }
  if (!movesBomb(board, best)) return { why: `${did}.`, habit: 'taking the smaller combo' };
  const habit = bombs.length > 0 ? 'spending bombs for little' : 'passing up big blasts';
  return { why: `${did}.`, habit };
}

function makesBomb(crushes: readonly Crush[]): boolean {
  return crushes.some(({ count, cause }) => count > 3 && cause !== 'bomb');
}

function nameOf(board: ReadonlyBoard, cell: Cell): string {
  return pieceName(pieceAt(board, cell), view.art);
}

function directionOf({ from, to }: FromTo): string {
  if (from.row === to.row) return from.col < to.col ? 'right' : 'left';
  return from.row < to.row ? 'down' : 'up';
}
