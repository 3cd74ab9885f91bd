import {
  type Board,
  colorsOnBoard,
  EMPTY,
  makeBoard,
  PLUS,
  STAR,
} from '../../../engine/board/board';
import type { Dice } from '../../../engine/dice';

/** What a sky is dealt from. */
export interface SkyOptions {
  readonly rows: number;
  readonly cols: number;
  readonly colors: number;
  readonly items?: boolean;
}

/** The rows that a deal fills. */
export const DEALT_ROWS = 3;
const CELLS_PER_ITEM = 10;

/** A board whose top three rows are filled, with at least one balloon. */
export function dealBoard(options: SkyOptions, dice: Dice): Board {
  const board = makeBoard(options.rows, options.cols, ({ row }) =>
    row < DEALT_ROWS ? dealPiece(options, dice) : EMPTY,
  );
  return colorsOnBoard(board).length > 0 ? board : dealBoard(options, dice);
}

/** A balloon of any colour or, with `--items`, now and then an item. */
export function dealPiece({ items, colors }: SkyOptions, dice: Dice): number {
  return items && dice.below(CELLS_PER_ITEM) === 0 ? dice.pick([STAR, PLUS]) : dice.color(colors);
}
