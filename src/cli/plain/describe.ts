import { colorName, EMPTY, GAP, PLUS, type ReadonlyBoard, STAR } from '../../engine/board/board';
import type { Match } from '../../engine/match/match';
import { sentences } from '../../engine/text/sentences';
import type { View } from '../../engine/view/view';
import { headlineOf } from '../../play/results/results';
import { print, waitForOutput } from '../output';

function pieceName(piece: number, { art: { items } }: View): string {
  if (piece === EMPTY) return 'empty';
  if (piece === GAP) return 'gap';
  if (piece === STAR || piece === PLUS) {
    return (piece === STAR ? items?.star : items?.plus)?.name ?? 'item';
  }
  return colorName(piece);
}

/** The board row by row, for listening: runs of empty cells and of empty rows are counted. */
export function describeBoard(board: ReadonlyBoard, view: View): string[] {
  const isEmpty = (row: readonly number[] | undefined): boolean =>
    row?.every((piece) => piece === EMPTY) ?? false;
  const lines: string[] = [];
  for (let row = 0; row < board.length; row++) {
    const first = row + 1;
    while (isEmpty(board[row]) && isEmpty(board.at(row + 1))) row++;
    const rows = first > row ? `Row ${first}` : `Rows ${first} to ${row + 1}`;
    lines.push(`${rows}: ${isEmpty(board[row]) ? 'empty' : describeRow(board[row], view)}.`);
  }
  return lines;
}

function describeRow(pieces: readonly number[], view: View): string {
  const words: string[] = [];
  for (let col = 0; col < pieces.length; col++) {
    const first = col;
    while (pieces[col] === EMPTY && pieces[col + 1] === EMPTY) col++;
    words.push(col > first ? `${col - first + 1} empty` : pieceName(pieces[col], view));
  }
  return words.join(', ');
}

/** The size, the board, and what is locked. */
export function describePosition({ game: { view }, state }: Match): string[] {
  const { board } = state;
  const remark = view.tellDecor?.(state).board;
  return [
    `The board has ${board.length} rows and ${board[0].length} columns.`,
    ...describeBoard(board, view),
    ...(remark ? [remark] : []),
  ];
}

/** The score and all else that the panel would show; then the ending, if there is one. */
export function describeStatus({ game: { view }, state }: Match): string[] {
  const fields = view.fields(state).map(({ label, value }) => {
    const text = typeof value === 'object' ? value.map(colorName).join(', ') : String(value);
    return text && `${label}: ${text}.`;
  });
  const remark = view.tellDecor?.(state).status;
  return [
    sentences(`Score: ${state.score}.`, ...fields),
    ...(remark ? [remark] : []),
    ...(state.status === 'playing' ? [] : [headlineOf(state), ...view.ending(state)]),
  ];
}

/** Prints a game in words, from its deal to its last move. */
export async function printReplay(played: Match): Promise<void> {
  const match = played.rewound();
  print(`${match.game.title}, replay.`, ...describePosition(match));
  for (let turn = match.redo(); turn; turn = match.redo()) {
    print(`Move ${match.moves.length}: ${turn.story()}`);
    await waitForOutput();
  }
  print(...describeStatus(match));
}
