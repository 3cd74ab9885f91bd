import { plural } from '../words';
import { isEven, usesBlanks } from './blanks';
import { faultAt } from './lines';
import { type Grid, isFilled, NEW_ARRAY, type Row } from './rows';
import { cutAtSizes, isAsWide } from './sizes';
import { findTitles } from './titles';

/** Whether blocks of rows with blank lines between them are boards of their own. */
type Judge = (blocks: readonly Grid[]) => boolean;

/**
 * The boards among some rows, without their titles, size lines and count. A player who picks one
 * knows that there are several, and one who gives the rows of all together knows that there is one.
 */
export function findBoards(rows: Grid, given: { pick?: number; rows?: number }): Grid[] {
  const titles = findTitles(rows);
  const top = rows.findIndex((row) => isFilled(row) && !titles.has(row));
  if (top < 0) throw faultAt(rows[0], 'only words here, no board');
  const below = rows.slice(rows.slice(0, top).findLastIndex(isFilled) + 1);
  if (given.pick === undefined && given.rows === below.length) return [below];
  const areBoards: Judge = (blocks) => given.pick !== undefined || lookLikeBoards(blocks);
  return countedBoards(rows.slice(top), titles) ?? cut(rows, titles, areBoards);
}

function cut(rows: Grid, titles: ReadonlySet<Row>, areBoards: Judge): Grid[] {
  return cutAtTitles(rows, titles).flatMap(
    (part) => cutAtSizes(part, titles) ?? cutAtGaps(part, areBoards),
  );
}

/** The boards under a lone number that counts them. */
function countedBoards([top, ...below]: Grid, titles: ReadonlySet<Row>): Grid[] | undefined {
  if (!/^[1-9]\d*$/.test(top.text) || top.fields.length > top.cells.length) return undefined;
  const count = Number(top.text);
  const boards = cut(below, titles, (blocks) => blocks.length === count || lookLikeBoards(blocks));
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

/** Words below the last board stay in it, to be refused: they could be its mistyped last row. */
function cutAtTitles(rows: Grid, titles: ReadonlySet<Row>): Grid[] {
  const last = rows.findLastIndex((row) => isFilled(row) && !titles.has(row));
  const parts: Row[][] = [[]];
  for (const [at, row] of rows.entries()) {
    const part = parts[parts.length - 1];
    if (!titles.has(row) || at > last) part.push(row);
    else if (part.filter(isFilled).length !== 1) parts.push([]);
    // One row is no board: it is a size line, the head of a Markdown table, or above a slip.
    else if (!row.text.includes('|')) part.push(row);
  }
  return last < 0 ? [] : parts.filter((part) => part.some(isFilled));
}

/** Only a gap that is wider than the spacing of the rows can part boards. */
function cutAtGaps(rows: Grid, areBoards: Judge): Grid[] {
  const spacing = Math.min(...rows.slice(1).map((row) => row.gap));
  const hasBlankRows = usesBlanks(rows);
  const blocks: Row[][] = [[]];
  for (const row of rows) {
    const isSpacer = !isFilled(row) && !hasBlankRows;
    if (isSpacer || row.gap > spacing) blocks.push([]);
    if (!isSpacer) blocks[blocks.length - 1].push(row);
  }
  const grids = blocks.filter((block) => block.some(isFilled));
  const isSeveral = grids.length > 1 && grids.every((grid) => grid.length > 1) && areBoards(grids);
  return isSeveral ? grids : [rows];
}

/** Blocks of one shape are boards, and so are whole arrays, and even grids of unlike widths. */
function lookLikeBoards(blocks: readonly Grid[]): boolean {
  if (isEven(blocks) || blocks.slice(1).every(([top]) => top.gap === NEW_ARRAY)) return true;
  const tables = blocks.map((block) => block.map((row) => row.fields));
  const cells = blocks.flat().map((row) => row.cells);
  return tables.every(isEven) && !isEven(tables.flat()) && !isEven(cells);
}
