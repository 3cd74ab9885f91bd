import {
  type Board,
  type Cell,
  cellsWhere,
  hasCell,
  isColor,
  pieceAt,
  type PlacedPiece,
  PLUS,
  type ReadonlyBoard,
  sameCell,
  STAR,
} from '../../engine/board/board';
import type { EventLog } from '../../engine/board/events';
import { fall } from '../../engine/board/gravity';
import { mark, popMarked } from '../../engine/board/marks';
import { type Pop, totalPoints } from '../../engine/board/pops';
import type { FromTo } from '../../engine/text/notation';
import { findCombos, isBomb, movesBomb, swapped } from './swaps';

/** The cells that go together, and what they earn. */
export interface Crush extends Pop {
  readonly cells: readonly Cell[];
}

/** What goes first on a board whose swap has just been made: a blast, or else its combos. */
export function firstCrushes(board: Board, swap: FromTo): Crush[] {
  return movesBomb(board, swap) ? [blastOf(board, swap)] : combosOf(board);
}

/** The candies that a swap crushes at once, where they stand before it. */
export function crushedBy(board: ReadonlyBoard, swap: FromTo): Cell[] {
  const { from, to } = swap;
  return firstCrushes(swapped(board, swap), swap)
    .flatMap(({ cells }) => cells)
    .map((cell) => (sameCell(cell, from) ? to : sameCell(cell, to) ? from : cell));
}

/** A combo scores its size, plus 0 for the first kind up to 4 for the fifth. */
function combosOf(board: Board): Crush[] {
  return findCombos(board).map((cells) => ({
    cells,
    count: cells.length,
    points: cells.length + pieceAt(board, cells[0]) - 1,
  }));
}

/** Each candy of a blast scores its row number. The swapped bombs go too; others are spared. */
function blastOf(board: Board, { from, to }: FromTo): Crush {
  const pair = [pieceAt(board, from), pieceAt(board, to)];
  const isDoomed = (piece: number, row: number, col: number): boolean => {
    if (pair.every(isBomb)) return row === to.row || col === to.col;
    if (pair.includes(STAR)) return pair.includes(piece);
    return from.row === to.row ? row === to.row : col === to.col;
  };
  const candies = cellsWhere(
    board,
    (piece, row, col) => isColor(piece) && isDoomed(piece, row, col),
  );
  return {
    cells: [...candies, ...[from, to].filter((cell) => isBomb(pieceAt(board, cell)))],
    count: candies.length,
    points: candies.reduce((sum, { row }) => sum + row + 1, 0),
    cause: 'bomb',
  };
}

/** Crushes, drops and refills a board whose swap has just been made, until no combo is left. */
export function cascade(board: Board, swap: FromTo, refill: () => number, log: EventLog): Pop[] {
  const pops: Pop[] = [];
  let swappedCells = [swap.to, swap.from];
  for (let round = firstCrushes(board, swap); round.length > 0; round = combosOf(board)) {
    const isBlast = round[0].cause === 'bomb';
    const caption = isBlast ? 'Explosion' : 'Crushing';
    for (const { cells } of round) mark(board, cells);
    const leaves = isBlast ? [] : round.flatMap(({ cells }) => bombLeftBy(cells, swappedCells));
    popMarked(board, log, { points: totalPoints(round), isBlast, caption, leaves });
    fall(board, log, refill, caption);
    pops.push(...round.map(({ count, points, cause }) => ({ count, points, cause })));
    swappedCells = [];
  }
  return pops;
}

function bombLeftBy(combo: readonly Cell[], swappedCells: readonly Cell[]): PlacedPiece[] {
  if (combo.length < 4) return [];
  const middle = combo[Math.floor(combo.length / 2)];
  const cell = swappedCells.find((swappedCell) => hasCell(combo, swappedCell)) ?? middle;
  return [{ ...cell, piece: combo.length === 4 ? PLUS : STAR }];
}
