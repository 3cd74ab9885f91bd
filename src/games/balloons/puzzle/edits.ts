// The changes that the editor makes to a puzzle. Each gives a new one, within the limits.
import { type Cell, EMPTY, hasCell, isItem, makeBoard } from '../../../engine/board/board';
import { clamp } from '../../../engine/range';
import { FEWEST_ROWS, LARGEST_SIDE, LONGEST_QUEUE, type Puzzle } from './rules';

/** The sky that a new puzzle begins with. */
export const BLANK: Puzzle = { board: makeBoard(7, 7, () => EMPTY), next: [] };

/** Whether there is nothing in the sky or the queue. */
export function isBlank({ board, next }: Puzzle): boolean {
  return next.length === 0 && board.flat().every((piece) => piece === EMPTY);
}

/** The puzzle with a piece, or `EMPTY`, in some cells. */
export function painted(puzzle: Puzzle, cells: readonly Cell[], piece: number): Puzzle {
  const board = puzzle.board.map((pieces, row) =>
    pieces.map((old, col) => (hasCell(cells, { row, col }) ? piece : old)),
  );
  return withBoard(puzzle, board);
}

/** The puzzle with more or fewer rows at the bottom, and columns on the right. */
export function resized(puzzle: Puzzle, by: Cell): Puzzle {
  const { board } = puzzle;
  const rows = clamp(board.length + by.row, FEWEST_ROWS, LARGEST_SIDE);
  const cols = clamp(board[0].length + by.col, 1, LARGEST_SIDE);
  return withBoard(
    puzzle,
    makeBoard(rows, cols, ({ row, col }) => board.at(row)?.at(col) ?? EMPTY),
  );
}

/** The puzzle with left and right swapped. */
export function mirrored(puzzle: Puzzle): Puzzle {
  return { ...puzzle, board: puzzle.board.map((row) => row.toReversed()) };
}

/** The puzzle with a colour at a place of its queue, or after its end. `EMPTY` takes one out. */
export function queued(puzzle: Puzzle, index: number, color: number): Puzzle {
  const next = puzzle.next.toSpliced(index, 1, ...(color === EMPTY ? [] : [color]));
  return { ...puzzle, next: next.slice(0, LONGEST_QUEUE) };
}

/** `items` changes no rule, so it simply follows the sky. */
function withBoard(puzzle: Puzzle, board: Puzzle['board']): Puzzle {
  const items = board.flat().some(isItem);
  return { ...puzzle, board, items };
}
