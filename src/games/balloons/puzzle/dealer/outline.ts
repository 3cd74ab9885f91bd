// The shape that a dealt sky is meant to have, and how far a half-built one is from it.
import { EMPTY, type ReadonlyBoard } from '../../../../engine/board/board';
import type { Dice } from '../../../../engine/dice';

/** For each cell, whether the finished sky has a piece there. Its halves mirror each other. */
export type Outline = readonly (readonly boolean[])[];

/** The most rows that hold pieces, and the empty rows under them. */
export const DEEPEST = 4;
const FREE_ROWS = 3;

/** How a sky differs from its outline. */
export interface Misfit {
  /** The cells of the outline that are still empty, and how many separate patches they form. */
  readonly missing: number;
  readonly patches: number;
  /** The pieces outside it. */
  readonly strays: number;
}

/** A mirrored outline of about so many pieces. */
export function drawOutline(cols: number, pieces: number, hasHoles: boolean, dice: Dice): Outline {
  for (;;) {
    const half = Array.from({ length: Math.ceil(cols / 2) }, () => {
      const height = dice.below(DEEPEST + 1);
      return { height, hole: hasHoles ? dice.below(DEEPEST) : DEEPEST };
    });
    const columns = [...half, ...half.slice(0, Math.floor(cols / 2)).reverse()];
    const depth = Math.max(...half.map(({ height }) => height));
    const outline = Array.from({ length: depth + FREE_ROWS }, (_, row) =>
      columns.map(({ height, hole }) => row < height && (row !== hole || row === height - 1)),
    );
    const count = outline.flat().filter(Boolean).length;
    if (Math.abs(count - pieces) <= 2 && half[0].height + half[1].height > 0) return outline;
  }
}

/** Compares a sky with its outline. */
export function misfitOf(board: ReadonlyBoard, outline: Outline): Misfit {
  let [missing, strays, patches] = [0, 0, 0];
  const isMissing = outline.map((cells, row) =>
    cells.map((isInside, col) => isInside && board[row][col] === EMPTY),
  );
  const fill = (row: number, col: number): boolean => {
    if (!isMissing[row]?.[col]) return false;
    isMissing[row][col] = false;
    missing++;
    for (const step of [-1, 1]) {
      fill(row + step, col);
      fill(row, col + step);
    }
    return true;
  };
  for (const [row, pieces] of board.entries()) {
    for (const [col, piece] of pieces.entries()) {
      if (piece !== EMPTY && !outline[row][col]) strays++;
      if (fill(row, col)) patches++;
    }
  }
  return { missing, patches, strays };
}
