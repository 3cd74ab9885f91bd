import { plural } from '../words';
import { hasNumbers, isKnown, isLetter } from './cells';
import { faultAt, type Grid, isEven, isFilled, NEW_ARRAY, type Row, usualWidth } from './rows';
import { usesBlanks } from './tables';
import { findTitles } from './titles';

/** Rows and columns in either order, and perhaps the number of colours. */
const SIZE_LINE = /^(\d+)(?:\s*[,;x×]\s*|\s+)(\d+)(?:(?:\s*[,;]\s*|\s+)\d+)?[\s,;]*$/;

/**
 * The boards among some rows, without their titles, size lines and count. A player who picks one
 * knows that there are several, and one who gives the rows of all together knows that there is one.
 */
export function findBoards(rows: Grid, given: { pick?: number; rows?: number }): Grid[] {
  const titles = findTitles(rows);
  const isRow = (row: Row): boolean => isFilled(row) && !titles.has(row);
  const [top, last] = [rows.findIndex(isRow), rows.findLastIndex(isRow)];
  if (top < 0) throw faultAt(rows[0], 'only words here, no board');
  // Words below the last board stay in it, to be refused: they could be its mistyped last row.
  for (const row of rows.slice(last)) if (/\p{L}/u.test(row.text)) titles.delete(row);
  const below = rows.slice(rows.slice(0, top).findLastIndex(isFilled) + 1);
  const isWhole = given.rows === below.length && !below.some((row) => titles.has(row));
  if (given.pick === undefined && isWhole) return [below];
  return (
    countedBoards(rows.slice(top), titles) ??
    splitBoards(rows, titles, given.pick ? 'any' : undefined)
  );
}

/** `count` is the number of boards that are known to be there. */
function splitBoards(rows: Grid, titles: ReadonlySet<Row>, count?: number | 'any'): Grid[] {
  const parts: Row[][] = [[]];
  for (const row of rows) {
    const part = parts[parts.length - 1];
    if (!titles.has(row)) part.push(row);
    else if (part.filter(isFilled).length !== 1) parts.push([]);
    // One row is no board: it is a size line, the head of a Markdown table, or above a mistyped row.
    else if (!row.text.includes('|')) part.push(row);
  }
  const filled = parts.filter((part) => part.some(isFilled));
  return filled.flatMap((part) => splitAtSizes(part, titles) ?? splitAtGaps(part, count));
}

/** The boards under a lone number that counts them. */
function countedBoards([top, ...below]: Grid, titles: ReadonlySet<Row>): Grid[] | undefined {
  if (!/^[1-9]\d*$/.test(top.text) || top.fields.length > top.cells.length) return undefined;
  const count = Number(top.text);
  const boards = splitBoards(below, titles, count);
  if (boards.length === 0) return undefined;
  const isSetOff = titles.has(below[0]) || below[0].gap > (below.at(1)?.gap ?? 0);
  const couldBeRow =
    isAsWide(top, boards[0]) || (below[0].text.length === top.text.length && below[0].isCompact);
  if (couldBeRow) return isSetOff && count > 1 && boards.length === count ? boards : undefined;
  if (boards.length === count) return boards;
  // Right on top of a single grid, it is more likely a row that was cut short.
  if (boards.length === 1 && !isSetOff) return undefined;
  throw faultAt(top, `the count says ${plural(count, 'board')}, but there are ${boards.length}`);
}

/** Only a gap that is wider than the spacing of the rows can separate boards. */
function splitAtGaps(rows: Grid, count?: number | 'any'): Grid[] {
  const spacing = Math.min(...rows.slice(1).map((row) => row.gap));
  const hasBlankRows = usesBlanks(rows);
  const blocks: Row[][] = [[]];
  for (const row of rows) {
    const isSpacer = !isFilled(row) && !hasBlankRows;
    if (isSpacer || row.gap > spacing) blocks.push([]);
    if (!isSpacer) blocks[blocks.length - 1].push(row);
  }
  const grids = blocks.filter((block) => block.some(isFilled));
  if (grids.length < 2 || grids.some((grid) => grid.length < 2)) return [rows];
  return count === 'any' || count === grids.length || lookLikeBoards(grids) ? grids : [rows];
}

/** Blocks of one shape are boards, and so are whole arrays, and even grids of unlike widths. */
function lookLikeBoards(blocks: readonly Grid[]): boolean {
  if (blocks.every(({ length }) => length === blocks[0].length)) return true;
  if (blocks.slice(1).every(([top]) => top.gap === NEW_ARRAY)) return true;
  const [all, areEven] = [blocks.flat(), blocks.every((block) => isEven(block, 'fields'))];
  return areEven && !isEven(all, 'fields') && !isEven(all, 'cells');
}

/** The two sides that a row gives, if it has the form of a size line. */
function sidesIn({ text }: Row): [number, number] | undefined {
  const size = SIZE_LINE.exec(text.replaceAll('"', ''));
  return size ? [Number(size[1]), Number(size[2])] : undefined;
}

/** The boards, if the rows are nothing but size lines, each above a grid of that size. */
function splitAtSizes(part: Grid, titles: ReadonlySet<Row>): Grid[] | undefined {
  const rows = part.filter((row) => !titles.has(row));
  const [head, ...below] = rows.filter(isFilled);
  const sides = sidesIn(head);
  if (!sides || below.length === 0) return undefined;
  const [readsAsCells, fits] = [head.cells.every(isKnown), isAsWide(head, below)];
  const isWrittenUnlike =
    below[0].isCompact || (below[0].cells.some(isLetter) && !hasNumbers(below[0]));
  if (readsAsCells && fits && !isWrittenUnlike) return undefined;

  const boards = sizedGrids([head, ...below]) ?? sizedGrids(rows.slice(rows.indexOf(head)));
  if (boards || readsAsCells || fits) return boards;
  const grid = `${below.length} by ${usualWidth(below)}`;
  throw faultAt(head, `the size says ${sides.join(' by ')}, but the grid is ${grid}`);
}

/** Whether a row would fit on top of a grid. */
function isAsWide(row: Row, grid: Grid): boolean {
  const filled = grid.filter(isFilled);
  if (row.cells.length === usualWidth(filled)) return true;
  return usesBlanks(filled) && isEven([row, ...filled], 'fields');
}

/** The grids, if every row is a size line or part of the grid under one. */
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

/** The grid under a size line. Most rows must have its width; an odd one gets its own error later. */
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
