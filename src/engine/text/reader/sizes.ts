import { isEven, usesBlanks } from './blanks';
import { hasNumbers, isKnown, isLetter } from './cells';
import { faultAt } from './lines';
import { type Grid, isFilled, type Row, usualLength } from './rows';

/** Rows and columns in either order, and perhaps the number of colours. */
const SIZE_LINE = /^(\d+)(?:\s*[,;x×]\s*|\s+)(\d+)(?:(?:\s*[,;]\s*|\s+)\d+)?[\s,;]*$/;

/** The two sides that a row gives, if it has the form of a size line. */
function sidesIn({ text }: Row): [number, number] | undefined {
  const size = SIZE_LINE.exec(text.replaceAll('"', ''));
  return size ? [Number(size[1]), Number(size[2])] : undefined;
}

/** The boards, if the rows are nothing but size lines, each above a grid of that size. */
export function cutAtSizes(part: Grid, titles: ReadonlySet<Row>): Grid[] | undefined {
  const last = part.findLastIndex((row) => isFilled(row) && !titles.has(row));
  const rows = part.filter((row, at) => !titles.has(row) || at > last);
  const [head, ...below] = rows.filter(isFilled);
  const sides = sidesIn(head);
  if (!sides || below.length === 0) return undefined;
  const readsAsCells = head.cells.every(isKnown);
  const fits = isAsWide(head, below);
  const isWrittenUnlike =
    below[0].isCompact || (below[0].cells.some(isLetter) && !hasNumbers(below[0]));
  if (readsAsCells && fits && !isWrittenUnlike) return undefined;

  const boards = sizedGrids([head, ...below]) ?? sizedGrids(rows.slice(rows.indexOf(head)));
  if (boards || readsAsCells || fits) return boards;
  const grid = `${below.length} by ${usualLength(below.map((row) => row.cells))}`;
  throw faultAt(head, `the size says ${sides.join(' by ')}, but the grid is ${grid}`);
}

/** Whether a row would fit on top of a grid. */
export function isAsWide(row: Row, grid: Grid): boolean {
  const filled = grid.filter(isFilled);
  if (row.cells.length === usualLength(filled.map(({ cells }) => cells))) return true;
  return usesBlanks(filled) && isEven([row, ...filled].map(({ fields }) => fields));
}

function sizedGrids(rows: Grid): Grid[] | undefined {
  const grids: Grid[] = [];
  for (let at = 0; at < rows.length;) {
    const grid = gridUnder(rows, at, 'cells') ?? gridUnder(rows, at, 'fields');
    if (!grid) return undefined;
    grids.push(grid);
    at += 1 + grid.length;
  }
  return grids;
}

/** Most rows must have the width. An odd one is better refused by its own line. */
function gridUnder(rows: Grid, at: number, counted: 'cells' | 'fields'): Grid | undefined {
  const sides = sidesIn(rows[at]) ?? [0, 0];
  for (const [height, width] of [sides, sides.toReversed()]) {
    if (at + height >= rows.length) continue;
    const grid = rows.slice(at + 1, at + 1 + height);
    const wide = grid.filter((row) => row[counted].length === width);
    if (2 * wide.length > height && grid.some(isFilled)) return grid;
  }
  return undefined;
}
