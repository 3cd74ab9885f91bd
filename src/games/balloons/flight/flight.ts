import {
  type Board,
  type Cell,
  copyBoard,
  EMPTY,
  type Neighborhood,
  pieceAt,
  put,
  type ReadonlyBoard,
  SIDES,
  SIDES_AND_CORNERS,
} from '../../../engine/board/board';
import { type EventLog, logMovements, type Movement } from '../../../engine/board/events';
import { canMoveUp, moveUp } from '../../../engine/board/gravity';
import {
  flipNegativeBack,
  hasMatchingNeighbor,
  mark,
  popMarked,
  spreadMarked,
} from '../../../engine/board/marks';
import { totalPoints } from '../../../engine/board/pops';
import type { BalloonsOptions, BalloonsState, ChainPop } from '../state';
import { itemsBeside, setOffItems } from './items';

/** The fewest balloons that pop. */
export const SMALLEST_POP = 3;

/** All that decides a flight beside the board. */
export interface FlightRules {
  /** How regions connect. */
  readonly around: Neighborhood;
  readonly hasChains: boolean;
}

/** What became of a balloon. */
export interface Flight {
  readonly stop: Cell;
  /** The size of its region, whether that popped or not. */
  readonly joined: number;
  readonly pops: ChainPop[];
}

/** The points for a region: 10 a balloon for 3 or 4, 50 for 5 to 9, 100 from 10, and 0 below 3. */
export function calcPoints(balloons: number): number {
  if (balloons < SMALLEST_POP) return 0;
  return balloons * (balloons < 5 ? 10 : balloons < 10 ? 50 : 100);
}

/** How balloons fly under these options. */
export function flightRulesOf({ diagonal, chains, mode }: Partial<BalloonsOptions>): FlightRules {
  return {
    around: diagonal ? SIDES_AND_CORNERS : SIDES,
    hasChains: chains === true || mode === 'storm',
  };
}

/** The rows down to a column's lowest piece. */
export function columnHeight(board: ReadonlyBoard, col: number): number {
  return board.findLastIndex((pieces) => pieces[col] !== EMPTY) + 1;
}

/** The columns whose bottom cell is empty. */
export function openColumns(board: ReadonlyBoard): number[] {
  const bottom = board[board.length - 1];
  return [...bottom.keys()].filter((col) => bottom[col] === EMPTY);
}

/** A balloon's whole flight from an open column, in place: the float, the pop, items and chain. */
export function fly(
  board: Board,
  col: number,
  color: number,
  { around, hasChains }: FlightRules,
  log: EventLog,
): Flight {
  const stop = float(board, col, color, log);
  const joined = markRegion(board, stop, around);
  const pops = popLink(board, [joined], [{ row: stop.row - 1, col }], 1, log);
  for (let link = 2, before = 0; hasChains && pops.length > before; link++) {
    before = pops.length;
    const sizes = rise(board, log).map((cell) => markRegion(board, cell, around));
    pops.push(...popLink(board, sizes, [], link, log));
  }
  return { stop, joined, pops };
}

/** The flight that the balloon in hand would have, and the board after it. */
export function tryFlight(
  state: BalloonsState,
  col: number,
  log?: EventLog,
): Flight & { board: Board } {
  const board = copyBoard(state.board);
  return { board, ...fly(board, col, state.next, flightRulesOf(state.options), log) };
}

/** How many links some pops make; 0 if nothing left the board. */
export function countLinks(pops: readonly ChainPop[]): number {
  return pops.length === 0 ? 0 : (pops[pops.length - 1].link ?? 1);
}

/** Floats a piece up an open column, in place, and returns where it stops. */
export function float(board: Board, col: number, piece: number, log: EventLog): Cell {
  const from = { row: board.length - 1, col };
  let { row } = from;
  put(board, from, piece);
  while (canMoveUp(board, row, col)) moveUp(board, row--, col);
  logMovements(log, 'float', [{ piece, from, to: { row, col } }]);
  return { row, col };
}

/**
 * Finds the size of a balloon's region, and leaves the region marked if it is large enough to pop.
 * A region that is already marked counts 0, so that it scores once.
 */
function markRegion(board: Board, start: Cell, around: Neighborhood): number {
  if (pieceAt(board, start) < 0) return 0;
  if (!hasMatchingNeighbor(board, start.row, start.col, around)) return 1;
  const [region, latest] = [[start], [start]];
  mark(board, region);
  while (spreadMarked(board, around, latest) > 0) region.push(...latest);
  if (region.length < SMALLEST_POP) flipNegativeBack(board, region);
  return region.length;
}

/** Pops the marked regions, given by size, and sets off the items beside them or at `bumped`. */
function popLink(
  board: Board,
  sizes: readonly number[],
  bumped: readonly Cell[],
  link: number,
  log: EventLog,
): ChainPop[] {
  const inChain = link > 1 ? { link } : {};
  const pops = sizes
    .filter((count) => count >= SMALLEST_POP)
    .map((count) => ({ count, points: calcPoints(count) * link }));
  const popped =
    pops.length > 0 ? popMarked(board, log, { points: totalPoints(pops), ...inChain }) : [];
  const items = setOffItems(board, [...bumped, ...itemsBeside(board, popped)]);
  if (items.length > 0) popMarked(board, log, { points: totalPoints(items), ...inChain });
  return [...pops, ...items].map((pop) => ({ ...pop, ...inChain }));
}

/** Floats every piece up until nothing hangs, and returns the new cells of those that moved. */
function rise(board: Board, log: EventLog): Cell[] {
  const movements: Movement[] = [];
  for (let col = 0; col < board[0].length; col++) {
    for (let row = 0, free = 0; row < board.length; row++) {
      const piece = board[row][col];
      if (piece === EMPTY) continue;
      if (free < row) {
        board[free][col] = piece;
        board[row][col] = EMPTY;
        movements.push({ piece, from: { row, col }, to: { row: free, col } });
      }
      free++;
    }
  }
  logMovements(log, 'glide', movements);
  return movements.map(({ to }) => to);
}
