import {
  type Board,
  type Cell,
  copyBoard,
  EMPTY,
  pieceAt,
  put,
  type ReadonlyBoard,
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
import { type Pop, totalPoints } from '../../../engine/board/pops';
import { itemsBeside, setOffItems } from './items';
import type { Burst, FlightRules } from './rules';

/** A pop as a state keeps it. It may be part of a chain. */
export interface ChainPop extends Pop {
  /** Left out for the release itself, which is link 1. */
  readonly link?: number;
}

/** A burst in its link of the chain, counted from 1, with the points that the rules give it. */
export interface ScoredBurst extends Burst {
  readonly link: number;
  readonly points: number;
}

/** What became of a balloon. */
export interface Flight {
  readonly stop: Cell;
  /** The size of its region, whether that popped or not. */
  readonly joined: number;
  /** All that left the board, link by link: the regions of a link, and then its items. */
  readonly bursts: readonly ScoredBurst[];
  /** The same without colours and cells. */
  readonly pops: ChainPop[];
}

/** A balloon that is about to be released: its sky, its colour and the rules that it flies by. */
export interface Launch {
  readonly board: ReadonlyBoard;
  readonly color: number;
  readonly rules: FlightRules;
}

/**
 * A balloon's whole flight from an open column, in place: the float, the pop, items and chain.
 * A bomb that is released goes off where it stops.
 */
export function fly(
  board: Board,
  col: number,
  color: number,
  rules: FlightRules,
  log: EventLog,
): Flight {
  const stop = float(board, col, color, log);
  const region = markRegion(board, stop, rules);
  const bursts = popLink(board, [region], [{ row: stop.row - 1, col }, stop], 1, rules, log);
  for (let link = 2, before = 0; rules.hasChains && bursts.length > before; link++) {
    before = bursts.length;
    const regions = rise(board, log).map((cell) => markRegion(board, cell, rules));
    bursts.push(...popLink(board, regions, [], link, rules, log));
  }
  return { stop, joined: region.length, bursts, pops: bursts.map(popOf) };
}

/** A flight on a copy of the sky, and that copy after it. */
export function tryFlight(launch: Launch, col: number, log?: EventLog): Flight & { board: Board } {
  const board = copyBoard(launch.board);
  return { board, ...fly(board, col, launch.color, launch.rules, log) };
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
 * Finds a balloon's region, and leaves it marked if it is large enough to pop.
 * A region that is already marked has no cells, so that it pops once.
 */
function markRegion(board: Board, start: Cell, { around, smallestPop }: FlightRules): Cell[] {
  if (pieceAt(board, start) < 0) return [];
  if (!hasMatchingNeighbor(board, start.row, start.col, around)) return [start];
  const [region, latest] = [[start], [start]];
  mark(board, region);
  while (spreadMarked(board, around, latest) > 0) region.push(...latest);
  if (region.length < smallestPop) flipNegativeBack(board, region);
  return region;
}

/** Pops the regions that are marked, and sets off the items beside them or at `bumped`. */
function popLink(
  board: Board,
  regions: readonly Cell[][],
  bumped: readonly Cell[],
  link: number,
  { smallestPop, pointsFor }: FlightRules,
  log: EventLog,
): ScoredBurst[] {
  const scored = ({ kind, color, size, cells }: Burst): ScoredBurst => {
    return { kind, color, size, cells, link, points: pointsFor(kind, size, link) };
  };
  const takeOff = (bursts: readonly ScoredBurst[]): Cell[] =>
    bursts.length > 0
      ? popMarked(board, log, { points: totalPoints(bursts), ...(link > 1 && { link }) })
      : [];
  const popping = regions
    .filter((cells) => cells.length >= smallestPop)
    .map((cells) =>
      scored({ kind: 'region', color: -pieceAt(board, cells[0]), size: cells.length, cells }),
    );
  const popped = takeOff(popping);
  const items = setOffItems(board, [...bumped, ...itemsBeside(board, popped)]).map(scored);
  takeOff(items);
  return [...popping, ...items];
}

function popOf({ kind, size, points, link }: ScoredBurst): ChainPop {
  return {
    count: size,
    points,
    ...(kind !== 'region' && { cause: kind }),
    ...(link > 1 && { link }),
  };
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
