import { type Board, type Cell, copyBoard, EMPTY, GAP, pieceAt, put } from './board';
import type { Show } from '../match/frames';

/** The side toward which empty columns close. */
export type Side = 'left' | 'right';

interface Slide {
  from: Cell;
  to: Cell;
}

/**
 * Lets every piece fall as far as it can, past gaps, in place. With `refill`, new pieces enter
 * from the top, drawn column by column from the left, the lowest first.
 */
export function fall(board: Board, show: Show, refill?: () => number): void {
  const slides: Slide[] = [];
  for (let col = 0; col < board[0].length; col++) {
    let source = board.length - 1;
    for (let row = board.length - 1; row >= 0; row--) {
      if (board[row][col] === GAP) continue;
      while (source >= 0 && (board[source][col] === EMPTY || board[source][col] === GAP)) source--;
      if (source < 0 && !refill) break;
      if (source !== row) {
        board[row][col] = source < 0 && refill ? refill() : board[source][col];
        if (source >= 0) board[source][col] = EMPTY;
        if (show) slides.push({ from: { row: source, col }, to: { row, col } });
      }
      source--;
    }
  }
  showSlides(board, slides, show);
}

/** Closes the empty columns of a board whose pieces have fallen, in place. */
export function closeColumns(board: Board, toward: Side, show: Show): void {
  const columns = [...board[0].keys()];
  if (toward === 'right') columns.reverse();
  const slides: Slide[] = [];
  const filled = columns.filter((col) => board[board.length - 1][col] !== EMPTY);
  filled.forEach((from, index) => {
    const col = columns[index];
    for (let row = board.length - 1; from !== col && row >= 0 && board[row][from]; row--) {
      board[row][col] = board[row][from];
      board[row][from] = EMPTY;
      if (show) slides.push({ from: { row, col: from }, to: { row, col } });
    }
  });
  showSlides(board, slides, show);
}

/** Shows the way to a settled board. Pieces gather speed, so that a long fall is still brief. */
function showSlides(settled: Board, slides: readonly Slide[], show: Show): void {
  let moving = slides.length > 0;
  for (let tick = 1, reach = 1; moving; reach += Math.ceil(++tick / 2)) {
    const board = copyBoard(settled);
    const toward = (from: number, to: number): number =>
      from + Math.max(-reach, Math.min(reach, to - from));
    for (const { to } of slides) put(board, to, EMPTY);
    moving = false;
    for (const { from, to } of slides) {
      const cell = { row: toward(from.row, to.row), col: toward(from.col, to.col) };
      if (pieceAt(board, cell) !== GAP) put(board, cell, pieceAt(settled, to));
      moving ||= cell.row !== to.row || cell.col !== to.col;
    }
    show?.({ board, beat: 'fall' });
  }
}
