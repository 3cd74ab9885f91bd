import { BoardError, Refusal } from '../errors';
import { offBoard } from '../text/notation';
import {
  type Board,
  type Cell,
  copyBoard,
  EMPTY,
  isInside,
  pieceAt,
  type ReadonlyBoard,
} from './board';
import type { EventLog } from './events';
import { closeColumns, type Edge, fall } from './gravity';
import { mark, popMarked } from './marks';
import type { Pop } from './pops';
import { allRegions, regionAt } from './regions';

/** What a group scores in a bubble game, and which way its columns close. */
export interface BubbleRules {
  readonly closeToward: Edge;
  points(count: number): number;
}

/** A group of n scores n × (n − 1), and columns close toward the right. */
export const CLASSIC_BUBBLES: BubbleRules = {
  closeToward: 'right',
  points: (count) => count * (count - 1),
};

/** The group of two or more that a cell belongs to, or why it cannot be popped. */
export function groupAt(board: ReadonlyBoard, cell: Cell): Cell[] | Refusal {
  if (!isInside(board, cell)) return offBoard(board);
  if (pieceAt(board, cell) === EMPTY) return new Refusal('That cell is empty.');
  const group = regionAt(board, cell);
  return group.length > 1 ? group : new Refusal('That bubble is alone: pick 2 or more.');
}

/** One cell of each group that can be popped. */
export function groupMoves(board: ReadonlyBoard): Cell[] {
  return allRegions(board).flatMap((group) => (group.length > 1 ? [group[0]] : []));
}

/** Whether any group is left. */
export function hasGroup(board: ReadonlyBoard): boolean {
  return board.some((pieces, row) =>
    pieces.some(
      (piece, col) =>
        piece !== EMPTY && (piece === pieces[col + 1] || piece === board.at(row + 1)?.[col]),
    ),
  );
}

/** The board after a group has popped, the rest has fallen and the columns have closed. */
export function popGroup(
  before: ReadonlyBoard,
  group: readonly Cell[],
  rules: BubbleRules,
  log: EventLog,
): { board: Board; pop: Pop } {
  const board = copyBoard(before);
  const pop = { count: group.length, points: rules.points(group.length) };
  mark(board, group);
  popMarked(board, log, { points: pop.points });
  fall(board, log);
  closeColumns(board, rules.closeToward, log);
  return { board, pop };
}

/** Refuses a given board on which a bubble has nothing under it. */
export function refuseHanging(board: ReadonlyBoard): void {
  for (let row = 0; row < board.length - 1; row++) {
    const col = board[row].findIndex((piece, at) => piece !== EMPTY && !board[row + 1][at]);
    if (col >= 0) {
      throw new BoardError(`the bubble in column ${col + 1} hangs in the air; let it fall`, row);
    }
  }
}
