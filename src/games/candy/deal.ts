import {
  type Board,
  cellsWhere,
  copyBoard,
  GAP,
  isColor,
  makeBoard,
  pieceAt,
  put,
  type ReadonlyBoard,
  STAR,
} from '../../engine/board/board';
import type { Dice } from '../../engine/dice';
import { KINDS, type Level, SIZE } from './levels';
import { findCombos, hasSwap } from './swaps';

const SHUFFLE_TRIES = 200;

/** A board with no combo, a move that needs no bomb, and one colour bomb on an unlocked cell. */
export function dealBoard(level: Level, dice: Dice): Board {
  const board = makeBoard(SIZE, SIZE, (cell) => (level.isGap(cell) ? GAP : dice.color(KINDS)));
  const unlocked = cellsWhere(board, isColor).filter((cell) => !level.isLocked(cell));
  const bomb = dice.pick(unlocked);
  put(board, bomb, GAP);
  for (let combos = findCombos(board); combos.length > 0; combos = findCombos(board)) {
    for (const combo of combos) put(board, dice.pick(combo), dice.color(KINDS));
  }
  if (!hasSwap(board, level)) return dealBoard(level, dice);
  put(board, bomb, STAR);
  return board;
}

/** The same candies with a move and no combo; a fresh deal if shuffling does not find that. */
export function reshuffle(dead: ReadonlyBoard, level: Level, dice: Dice): Board {
  const board = copyBoard(dead);
  const cells = cellsWhere(dead, (piece) => piece !== GAP);
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    dice.sample(cells).forEach((cell, index) => put(board, cells[index], pieceAt(dead, cell)));
    if (findCombos(board).length === 0 && hasSwap(board, level)) return board;
  }
  return dealBoard(level, dice);
}
