import {
  type Board,
  type Cell,
  cellsWhere,
  copyBoard,
  GAP,
  hasCell,
  isInside,
  isItem,
  pieceAt,
  put,
  type ReadonlyBoard,
  stepFrom,
} from '../../engine/board/board';
import { findRuns, STRAIGHT } from '../../engine/board/runs';
import { Refusal } from '../../engine/errors';
import { type FromTo, offBoard } from '../../engine/text/notation';
import type { Level } from './levels';

/** Whether the piece is a colour bomb or a line bomb. */
export const isBomb = isItem;

/** Runs of three or more; those that share a candy are one combo. */
export function findCombos(board: ReadonlyBoard): Cell[][] {
  return findRuns(board, 3);
}

/** A copy of the board with the two pieces exchanged. */
export function swapped(before: ReadonlyBoard, { from, to }: FromTo): Board {
  const board = copyBoard(before);
  put(board, from, pieceAt(before, to));
  put(board, to, pieceAt(before, from));
  return board;
}

/** Whether either piece of the swap is a bomb. */
export function movesBomb(board: ReadonlyBoard, { from, to }: FromTo): boolean {
  return isBomb(pieceAt(board, from)) || isBomb(pieceAt(board, to));
}

/** Why two cells cannot even be tried, if they cannot. */
export function refuseSwap(board: ReadonlyBoard, level: Level, swap: FromTo): Refusal | undefined {
  const { from, to } = swap;
  if (!isInside(board, from) || !isInside(board, to)) return offBoard(board);
  if (pieceAt(board, from) === GAP || pieceAt(board, to) === GAP) {
    return new Refusal('There is no candy in a gap.');
  }
  if (Math.abs(from.row - to.row) + Math.abs(from.col - to.col) !== 1) {
    return new Refusal('Only neighbouring candies can be swapped.');
  }
  if ((level.isLocked(from) || level.isLocked(to)) && !movesBomb(board, swap)) {
    return new Refusal('A locked candy can be swapped only with a bomb.');
  }
  return undefined;
}

/** Whether a swap that can be tried is a move: it uses a bomb or makes a combo. */
export function isMove(board: ReadonlyBoard, swap: FromTo): boolean {
  if (movesBomb(board, swap)) return true;
  if (pieceAt(board, swap.from) === pieceAt(board, swap.to)) return false;
  const crushed = findCombos(swapped(board, swap)).flat();
  return hasCell(crushed, swap.from) || hasCell(crushed, swap.to);
}

/** Every move. Two bombs differ by which is swapped onto which, so they are listed both ways. */
export function legalSwaps(board: ReadonlyBoard, level: Level): FromTo[] {
  return swapsToTry(board).filter((swap) => isLegal(board, level, swap));
}

/** Whether there is any move. */
export function hasSwap(board: ReadonlyBoard, level: Level): boolean {
  return swapsToTry(board).some((swap) => isLegal(board, level, swap));
}

function isLegal(board: ReadonlyBoard, level: Level, swap: FromTo): boolean {
  return !refuseSwap(board, level, swap) && isMove(board, swap);
}

function swapsToTry(board: ReadonlyBoard): FromTo[] {
  const swaps: FromTo[] = [];
  for (const from of cellsWhere(board, (piece) => piece !== GAP)) {
    for (const to of STRAIGHT.map((step) => stepFrom(from, step))) {
      swaps.push({ from, to });
      if (isBomb(pieceAt(board, from)) && isBomb(pieceAt(board, to))) {
        swaps.push({ from: to, to: from });
      }
    }
  }
  return swaps;
}
