import {
  type Board,
  cellsWhere,
  EMPTY,
  pieceAt,
  type ReadonlyBoard,
  STAR,
} from '../../engine/board/board';
import { totalCount, totalPoints } from '../../engine/board/pops';
import { Dice } from '../../engine/dice';
import type { Tip } from '../../engine/match/game';
import { formatBoard } from '../../engine/text/board-text';
import type { FromTo } from '../../engine/text/notation';
import { cascade, firstCrushes } from './crush';
import { KINDS, levelOf } from './levels';
import type { CandyState } from './rules';
import { isBomb, legalSwaps, movesBomb, swapped } from './swaps';

/** The cascades that one tip plays out, give or take rounding. More do not help. */
const TRIALS = 200;

/** What a bomb is worth keeping, in points. A line bomb pays more the lower it lies. */
const COLOR_BOMB = 40;
const LINE_BOMB = 12;
const LINE_BOMB_PER_ROW = 2;

/**
 * The swap that earns most on average, over imagined new candies. The worse half of the swaps drops
 * out after each round, so that most trials go to telling the best ones apart.
 */
export function tip({ board, level, movesLeft }: CandyState): Tip<FromTo> {
  const dice = Dice.fromSeed(formatBoard(board));
  let rivals = legalSwaps(board, levelOf(level)).map((swap) => ({ swap, total: 0 }));
  const trialsPerRound = TRIALS / Math.ceil(Math.log2(rivals.length));
  while (rivals.length > 1) {
    for (const rival of rivals) {
      for (let trial = 0; trial < trialsPerRound / rivals.length; trial++) {
        const after = swapped(board, rival.swap);
        const pops = cascade(after, rival.swap, () => dice.color(KINDS), undefined);
        rival.total += totalPoints(pops) + worthOfBombs(after, movesLeft - 1);
      }
    }
    rivals = rivals.sort((a, b) => b.total - a.total).slice(0, Math.ceil(rivals.length / 2));
  }
  return { move: rivals[0].swap, why: explain(board, rivals[0].swap) };
}

/** Only as many bombs count as there are moves left to use them. */
function worthOfBombs(board: Board, movesLeft: number): number {
  return cellsWhere(board, isBomb)
    .map((cell) =>
      pieceAt(board, cell) === STAR ? COLOR_BOMB : LINE_BOMB + LINE_BOMB_PER_ROW * cell.row,
    )
    .sort((a, b) => b - a)
    .slice(0, movesLeft)
    .reduce((sum, worth) => sum + worth, 0);
}

/** Promises only what is sure, whichever candies fall in. */
function explain(before: ReadonlyBoard, swap: FromTo): string {
  const board = swapped(before, swap);
  const crushes = firstCrushes(board, swap);
  if (totalCount(crushes) === 0) return 'makes room for new candies';
  const result = `${totalCount(crushes)} for ${totalPoints(crushes)}`;
  if (movesBomb(before, swap)) return `blasts ${result}`;
  const largest = Math.max(...crushes.map(({ count }) => count));
  if (largest > 3) return `leaves a ${largest === 4 ? 'line' : 'colour'} bomb`;
  const cascades = cascade(board, swap, () => EMPTY, undefined).length > crushes.length;
  return `crushes ${result}${cascades ? ' and starts a cascade' : ''}`;
}
