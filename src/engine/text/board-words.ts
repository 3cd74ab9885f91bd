import { colorName, EMPTY, GAP, isItem, type ReadonlyBoard } from '../board/board';
import { type Art, itemOf } from '../view/art';

/** "red", "empty", "gap", or what a game calls an item. */
export function pieceName(piece: number, art: Art): string {
  if (piece === EMPTY) return 'empty';
  if (piece === GAP) return 'gap';
  return isItem(piece) ? (itemOf(piece, art)?.name ?? 'item') : colorName(piece);
}

/** The board row by row, for listening: runs of empty cells and of empty rows are counted. */
export function describeBoard(board: ReadonlyBoard, art: Art): string[] {
  const isEmpty = (row: readonly number[] | undefined): boolean =>
    row?.every((piece) => piece === EMPTY) ?? false;
  const lines: string[] = [];
  for (let row = 0; row < board.length; row++) {
    const first = row + 1;
    while (isEmpty(board[row]) && isEmpty(board.at(row + 1))) row++;
    const rows = first > row ? `Row ${first}` : `Rows ${first} to ${row + 1}`;
    lines.push(`${rows}: ${isEmpty(board[row]) ? 'empty' : describeRow(board[row], art)}.`);
  }
  return lines;
}

function describeRow(pieces: readonly number[], art: Art): string {
  const words: string[] = [];
  for (let col = 0; col < pieces.length; col++) {
    const first = col;
    while (pieces[col] === EMPTY && pieces[col + 1] === EMPTY) col++;
    words.push(col > first ? `${col - first + 1} empty` : pieceName(pieces[col], art));
  }
  return words.join(', ');
}
