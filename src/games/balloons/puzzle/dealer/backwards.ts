// Puzzles are built backwards. Each step back is a guess, kept only if playing it forward works.
import {
  type Board,
  type Cell,
  cellsWhere,
  copyBoard,
  EMPTY,
  hasCell,
  isColor,
  neighbors,
  pieceAt,
  type PlacedPiece,
  PLUS,
  put,
  type ReadonlyBoard,
  SIDES,
  SIDES_AND_CORNERS,
  STAR,
} from '../../../../engine/board/board';
import type { Dice } from '../../../../engine/dice';
import { columnHeight } from '../../../shared/sky/columns';
import { fly } from '../../../shared/sky/flight';
import { SMALLEST_POP } from '../../../shared/sky/rules';
import type { Design } from './design';

/** One step back: an earlier sky, and the release that leads from it to the later one. */
export interface ReverseRelease {
  readonly before: Board;
  readonly col: number;
  readonly color: number;
}

/** The steps back from a sky in which the release popped nothing. */
export function parkingsBefore(after: ReadonlyBoard, design: Design): ReverseRelease[] {
  return takeBack(after, cellsWhere(after, isColor), after, design);
}

/** Some steps back from a sky in which about `size` pieces popped. It guesses, so may find none. */
export function popsBefore(
  after: ReadonlyBoard,
  size: number,
  design: Design,
  dice: Dice,
): ReverseRelease[] {
  const sky = copyBoard(after);
  let left = size;
  // The links of a chain go in last first, and each pushes the one before it out of shape.
  while (design.rules.hasChains && left >= 2 * SMALLEST_POP && dice.below(4) > 0) {
    left -= addRegion(
      sky,
      SMALLEST_POP + dice.below(left - 2 * SMALLEST_POP + 1),
      0,
      design,
      dice,
    ).length;
  }
  const hasItem = design.idea === 'items' && dice.below(2) === 0;
  if (hasItem) left = dice.pick([1, SMALLEST_POP, SMALLEST_POP, SMALLEST_POP + 1]);
  const region = addRegion(sky, left, dice.pick([0, 1, 1, 2, 2, 3]), design, dice);
  if (hasItem) addItem(sky, region, design, dice);
  return takeBack(sky, region, after, design);
}

/** Supposes in turn that each of `cells` was the balloon released, and keeps those that lead to `after`. */
function takeBack(
  sky: ReadonlyBoard,
  cells: readonly Cell[],
  after: ReadonlyBoard,
  { rules }: Design,
): ReverseRelease[] {
  return cells.flatMap((cell) => {
    const { row, col } = cell;
    if (columnHeight(sky, col) !== row + 1 || (row > 0 && sky[row - 1][col] === EMPTY)) return [];
    const before = copyBoard(sky);
    put(before, cell, EMPTY);
    const played = copyBoard(before);
    fly(played, col, sky[row][col], rules, undefined);
    const leadsBack = played.every((pieces, y) =>
      pieces.every((piece, x) => piece === after[y][x]),
    );
    return leadsBack ? [{ before, col, color: sky[row][col] }] : [];
  });
}

/**
 * Grows a region of one colour in the room that the outline has left, and in up to `outside` cells
 * beyond it. With chains it may lie anywhere in a column, and pushes down what is there.
 */
function addRegion(sky: Board, size: number, outside: number, design: Design, dice: Dice): Cell[] {
  const { outline, rules, palette } = design;
  const heights = sky[0].map((_, col) => columnHeight(sky, col));
  const region: Cell[] = [];
  const hasRoom = ({ row, col }: Cell): boolean =>
    rules.hasChains
      ? row <= heights[col] && heights[col] < sky.length - 1
      : sky[row][col] === EMPTY && row < sky.length - 1;
  const isInside = ({ row, col }: Cell): boolean =>
    outline[rules.hasChains ? heights[col] : row][col];
  const starts = cellsWhere(sky, () => true).filter((cell) => hasRoom(cell) && isInside(cell));
  const edge = starts.length > 0 ? [dice.pick(starts)] : [];
  for (let strays = 0; region.length < size && edge.length > 0;) {
    const [cell] = edge.splice(dice.below(edge.length), 1);
    if (!hasRoom(cell) || hasCell(region, cell)) continue;
    if (!isInside(cell) && (strays === outside || dice.below(2) === 0)) continue;
    if (!isInside(cell)) strays++;
    region.push(cell);
    heights[cell.col]++;
    edge.push(...neighbors(sky, cell, rules.around));
  }
  const piece = dice.pick(palette);
  for (const cell of region.toSorted((a, b) => a.row - b.row)) {
    if (rules.hasChains) pushIn(sky, { ...cell, piece });
    else put(sky, cell, piece);
  }
  return region;
}

/** Puts a present beside a region, or a bomb with balloons of any colour all around it. */
function addItem(
  sky: Board,
  region: readonly Cell[],
  { outline, palette }: Design,
  dice: Dice,
): void {
  const isFree = (cell: Cell): boolean =>
    pieceAt(sky, cell) === EMPTY && outline[cell.row][cell.col];
  const places = region.flatMap((cell) => neighbors(sky, cell, SIDES)).filter(isFree);
  if (places.length === 0) return;
  const [place, item] = [dice.pick(places), dice.pick([STAR, STAR, PLUS])];
  put(sky, place, item);
  if (item === PLUS) return;
  for (const cell of neighbors(sky, place, SIDES_AND_CORNERS).filter(isFree)) {
    if (dice.below(5) > 0) put(sky, cell, dice.pick(palette));
  }
}

function pushIn(sky: Board, { row, col, piece }: PlacedPiece): void {
  for (let below = sky.length - 1; below > row; below--) sky[below][col] = sky[below - 1][col];
  sky[row][col] = piece;
}
