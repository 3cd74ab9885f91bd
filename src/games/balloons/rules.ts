import {
  type Board,
  type Cell,
  colorsOnBoard,
  copyBoard,
  EMPTY,
  makeBoard,
  type Neighborhood,
  PLUS,
  put,
  type ReadonlyBoard,
  SIDES,
  SIDES_AND_CORNERS,
  STAR,
} from '../../engine/board/board';
import { type Log, logMovements } from '../../engine/board/events';
import { canMoveUp, moveUp } from '../../engine/board/float';
import { mark, popMarked } from '../../engine/board/marks';
import { type Pop, totalPoints } from '../../engine/board/pops';
import { regionAt } from '../../engine/board/regions';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import type { GameState } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';
import { setOffItems } from './items';

/** The options of Balloon Bash, with its defaults filled in. */
export interface BalloonsOptions extends Options {
  readonly rows: number;
  readonly cols: number;
  readonly colors: number;
}

/** A game of Balloon Bash. */
export interface BalloonsState extends GameState {
  readonly options: BalloonsOptions;
  /** The colour of the balloon in hand; none once the game is won. */
  readonly next: number;
  /** What is left of `--next`. The player does not see it. */
  readonly queue: readonly number[];
}

const DEALT_ROWS = 3;
const SMALLEST_POP = 3;
const CELLS_PER_ITEM = 10;

/** The points for a region: 10 a balloon for 3 or 4, 50 for 5 to 9, 100 from 10, and 0 below 3. */
export function calcPoints(balloons: number): number {
  if (balloons < SMALLEST_POP) return 0;
  return balloons * (balloons < 5 ? 10 : balloons < 10 ? 50 : 100);
}

/** How regions connect under these options. */
export function neighborhoodOf({ diagonal }: Options): Neighborhood {
  return diagonal ? SIDES_AND_CORNERS : SIDES;
}

/** Fills the top three rows, and draws the first balloon. */
export function deal(options: BalloonsOptions, dice: Dice): BalloonsState {
  const board = options.board ?? dealBoard(options, dice);
  return drawNext({ options, board, score: 0, pops: [], queue: options.next ?? [] }, dice);
}

function dealBoard(options: BalloonsOptions, dice: Dice): Board {
  const board = makeBoard(options.rows, options.cols, ({ row }) => {
    if (row >= DEALT_ROWS) return EMPTY;
    const isItem = options.items && dice.below(CELLS_PER_ITEM) === 0;
    return isItem ? dice.pick([STAR, PLUS]) : dice.color(options.colors);
  });
  return colorsOnBoard(board).length > 0 ? board : dealBoard(options, dice);
}

/** The columns whose bottom cell is empty. */
export function openColumns(board: ReadonlyBoard): number[] {
  const bottom = board[board.length - 1];
  return [...bottom.keys()].filter((col) => bottom[col] === EMPTY);
}

/** Releases the next balloon from the bottom of a column. */
export function release(state: BalloonsState, col: number, log: Log): BalloonsState | Refusal {
  const cols = state.board[0].length;
  if (!(col >= 0 && col < cols)) return new Refusal(`The columns go from 1 to ${cols}.`);
  if (!openColumns(state.board).includes(col)) {
    return new Refusal(`The bottom cell of column ${col + 1} is taken.`);
  }
  const board = copyBoard(state.board);
  const { pops } = fly(board, col, state.next, neighborhoodOf(state.options), log);
  const score = state.score + totalPoints(pops);
  return drawNext({ ...state, board, score, pops }, new Dice(state.dice));
}

/** What became of a balloon. */
export interface Flight {
  readonly stop: Cell;
  /** The size of its region, whether that popped or not. */
  readonly joined: number;
  readonly pops: Pop[];
}

/** A balloon's whole flight from an open column, in place: the float, the pop, and the items. */
export function fly(
  board: Board,
  col: number,
  color: number,
  around: Neighborhood,
  log: Log,
): Flight {
  const stop = float(board, col, color, log);
  const region = regionAt(board, stop, around);
  const pop = { count: region.length, points: calcPoints(region.length) };
  if (pop.points === 0) return { stop, joined: pop.count, pops: setOffItems(board, stop, [], log) };
  mark(board, region);
  const popped = popMarked(board, log, { points: pop.points });
  return { stop, joined: pop.count, pops: [pop, ...setOffItems(board, stop, popped, log)] };
}

/** The flight that the balloon in hand would have, and the board after it. */
export function tryFlight(state: BalloonsState, col: number): Flight & { board: Board } {
  const board = copyBoard(state.board);
  return { board, ...fly(board, col, state.next, neighborhoodOf(state.options), undefined) };
}

function float(board: Board, col: number, piece: number, log: Log): Cell {
  const from = { row: board.length - 1, col };
  let { row } = from;
  put(board, from, piece);
  while (canMoveUp(board, row, col)) moveUp(board, row--, col);
  logMovements(log, 'float', [{ piece, from, to: { row, col } }]);
  return { row, col };
}

/** Tests for the end, and draws the next balloon from the colours still on the board. */
function drawNext(
  state: Omit<BalloonsState, 'status' | 'next' | 'dice'>,
  dice: Dice,
): BalloonsState {
  const colors = colorsOnBoard(state.board);
  if (colors.length === 0) return { ...state, status: 'won', next: EMPTY, dice: dice.state };
  const next = state.queue.at(0) ?? dice.pick(colors);
  const status = openColumns(state.board).length > 0 ? 'playing' : 'over';
  return { ...state, status, next, queue: state.queue.slice(1), dice: dice.state };
}
