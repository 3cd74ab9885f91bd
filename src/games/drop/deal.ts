import { type Board, type Cell, colorsOnBoard } from '../../engine/board/board';
import type { Dice } from '../../engine/dice';
import { allRegions } from '../../engine/board/regions';
import { type DealSize, SolvableDealer } from './solvable-dealer';

/** A full board, and in `line` a solution: the moves that clear it. */
export interface Deal {
  readonly board: Board;
  readonly line: readonly Cell[];
}

/** How often a stuck stretch of play is retried before the dealer backs up one stretch more. */
const TRIES = 3;
const LAST_STRETCH = 30;

/** Deals a board that can be cleared, by clearing it first and painting it afterwards. */
export function dealClearable(size: DealSize, dice: Dice): Deal {
  while (true) {
    const game = playOut(SolvableDealer.start(size, dice));
    if (!game) continue;
    const board = game.painted();
    if (looksRandom(board, size)) return { board, line: game.solution };
  }
}

/** Plays in stretches that leave a quarter, so that a stuck ending costs only the ending. */
function playOut(from: SolvableDealer): SolvableDealer | undefined {
  if (from.left === 0) return from;
  for (let tries = 0; tries < TRIES; tries++) {
    const game = from.copy();
    const cleared = game.playDownTo(from.left > LAST_STRETCH ? from.left / 4 : 0) && playOut(game);
    if (cleared) return cleared;
  }
  return undefined;
}

/** All colours are there, and no group gives away more than a quarter of the board. */
function looksRandom(board: Board, { rows, cols, colors }: DealSize): boolean {
  return (
    colorsOnBoard(board).length === colors &&
    allRegions(board).every((region) => region.length <= (rows * cols) / 4)
  );
}
