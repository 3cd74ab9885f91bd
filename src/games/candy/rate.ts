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
import type { Ratings } from '../../engine/match/game';
import type { Tip } from '../../engine/match/tip';
import { formatBoard } from '../../engine/text/board-text';
import type { FromTo } from '../../engine/text/notation';
import { cascade, firstCrushes } from './crush';
import { KINDS, levelOf } from './levels';
import type { CandyState } from './rules';
import { isBomb, legalSwaps, movesBomb, swapped } from './swaps';

/** The cascades that one tip plays out, give or take rounding. More do not help. */
const TRIALS = 200;
/** The cascades that a swap's value is the mean of. */
const TRIALS_FOR_VALUE = 60;

/** What a bomb is worth keeping, in points. A line bomb pays more the lower it lies. */
const COLOR_BOMB = 40;
const LINE_BOMB = 12;
const LINE_BOMB_PER_ROW = 2;

/** The best swap, and what it does. */
export function tip(state: CandyState): Tip<FromTo> {
  const move = bestSwap(state);
  return { move, why: explain(state.board, move) };
}

/** Rates a swap by its mean points over imagined new candies, and by the bombs that it leaves. */
export function rate(state: CandyState, swaps: readonly FromTo[]): Ratings<FromTo> {
  const best = tip(state);
  const seed = formatBoard(state.board);
  const [bestValue, ...values] = [best.move, ...swaps].map((swap) => {
    // Every swap meets the same candies, so that less of the difference is luck.
    let total = 0;
    for (let trial = 0; trial < TRIALS_FOR_VALUE; trial++) {
      total += trySwap(state, swap, Dice.fromSeed(`${trial} ${seed}`));
    }
    return total / TRIALS_FOR_VALUE;
  });
  return { best, bestValue, values };
}

/**
 * The swap that earns most on average, over imagined new candies. The worse half of the swaps drops
 * out after each round, so that most trials go to telling the best ones apart.
 */
function bestSwap(state: CandyState): FromTo {
  const { board, level } = state;
  const dice = Dice.fromSeed(formatBoard(board));
  let candidates = legalSwaps(board, levelOf(level)).map((swap) => ({ swap, total: 0 }));
  const trialsPerRound = TRIALS / Math.ceil(Math.log2(candidates.length));
  while (candidates.length > 1) {
    for (const candidate of candidates) {
      for (let trial = 0; trial < trialsPerRound / candidates.length; trial++) {
        candidate.total += trySwap(state, candidate.swap, dice);
      }
    }
    candidates = candidates
      .sort((a, b) => b.total - a.total)
      .slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0].swap;
}

function trySwap({ board, movesLeft }: CandyState, swap: FromTo, dice: Dice): number {
  const after = swapped(board, swap);
  const pops = cascade(after, swap, () => dice.color(KINDS), undefined);
  return totalPoints(pops) + worthOfBombs(after, movesLeft - 1);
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
