import {
  type Cell,
  cellsWhere,
  colorName,
  colorsOnBoard,
  countOf,
  pieceAt,
  type ReadonlyBoard,
} from '../../engine/board/board';
import { regionAt } from '../../engine/board/regions';
import type { Explanation } from '../../engine/review/judge';
import { plural } from '../../engine/text/words';

const NUMBERS = ['no', 'one', 'two', 'three', 'four'];

/** "one red", "two reds", "12 reds". */
export function countColor(count: number, color: number): string {
  return `${NUMBERS.at(count) ?? count} ${colorName(color)}${count === 1 ? '' : 's'}`;
}

/** Names a colour that a pop has brought down to one bubble. */
export function describeLastOfColor(
  before: ReadonlyBoard,
  after: ReadonlyBoard,
): Explanation | undefined {
  const color = colorsOnBoard(after).find(
    (one) => countOf(after, one) === 1 && countOf(before, one) > 1,
  );
  if (!color) return undefined;
  return {
    why: `Yours left just one ${colorName(color)}, which can never pop.`,
    lit: cellsWhere(before, (piece) => piece === color),
    habit: 'leaving one bubble of a colour behind',
  };
}

/** The group at a cell, as in "four greens". */
export function countGroup(board: ReadonlyBoard, cell: Cell): string {
  return countColor(regionAt(board, cell).length, pieceAt(board, cell));
}

/** The same as briefly as can be, for a panel: "4 greens". */
export function labelGroup({ board }: { board: ReadonlyBoard }, cell: Cell): string {
  return plural(regionAt(board, cell).length, colorName(pieceAt(board, cell)));
}

/** "the four greens"; or "the other four greens", where the played group reads the same. */
export function describeGroup(board: ReadonlyBoard, cell: Cell, played: Cell): string {
  const group = countGroup(board, cell);
  return `the ${group === countGroup(board, played) ? 'other ' : ''}${group}`;
}

/** An explanation, with some sentences before it. */
export function ledBy(lead: string, explanation: Explanation): Explanation {
  return { ...explanation, why: `${lead} ${explanation.why}` };
}
