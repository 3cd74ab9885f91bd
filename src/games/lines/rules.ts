import {
  type Board,
  type Cell,
  cellsWhere,
  copyBoard,
  EMPTY,
  isColor,
  isInside,
  makeBoard,
  type Neighborhood,
  pieceAt,
  type Placed,
  put,
  type ReadonlyBoard,
} from '../../engine/board/board';
import { type Log, logMovements } from '../../engine/board/events';
import { mark, popMarked } from '../../engine/board/marks';
import { type Pop, totalPoints } from '../../engine/board/pops';
import { flood, shortestPath } from '../../engine/board/regions';
import { findRuns, STRAIGHT, STRAIGHT_AND_DIAGONAL } from '../../engine/board/runs';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import type { GameState, Status } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';
import { type FromTo, offBoard } from '../../engine/text/notation';

/** A game of Color Lines. */
export interface LinesState extends GameState {
  readonly options: Options & { readonly level: number };
  readonly level: number;
  readonly levelScore: number;
  /** The balls that land after the next move. */
  readonly coming: readonly Placed[];
}

export const LAST_LEVEL = 7;
export const LINE_LENGTH = 5;

/** The points that win a level. */
export function targetOf(level: number): number {
  return level * 500;
}

/** The points for clearing some balls at once. */
export function pointsFor(level: number, balls: number): number {
  return level * 10 * balls;
}

/** The directions in which lines count under these options. */
export function directionsOf({ diagonal }: Options): Neighborhood {
  return diagonal ? STRAIGHT_AND_DIAGONAL : STRAIGHT;
}

/** Starts the first level. */
export function deal(options: LinesState['options'], dice: Dice): LinesState {
  return startLevel({ options, level: options.level, score: 0 }, dice, options.board);
}

/** Starts the level after a won one. */
export function nextLevel(state: LinesState): LinesState {
  return startLevel({ ...state, level: state.level + 1 }, new Dice(state.dice));
}

function startLevel(
  { options, level, score }: Pick<LinesState, 'options' | 'level' | 'score'>,
  dice: Dice,
  given?: Board,
): LinesState {
  const size = 7 + 2 * level;
  const board = given ? copyBoard(given) : makeBoard(size, size, () => EMPTY);
  if (!hasBall(board)) land(board, drawComing(board, level, dice), undefined);
  return endTurn({ options, level, score, levelScore: 0, board, pops: [] }, dice);
}

/** The way that a ball would travel, or why it cannot. */
export function pathOf(board: ReadonlyBoard, { from, to }: FromTo): Cell[] | Refusal {
  if (!isInside(board, from) || !isInside(board, to)) return offBoard(board);
  if (pieceAt(board, from) === EMPTY) return new Refusal('There is no ball there to move.');
  if (pieceAt(board, to) !== EMPTY) return new Refusal('That cell is taken.');
  const path = shortestPath(board, from, to, (cell) => pieceAt(board, cell) === EMPTY);
  return path ?? new Refusal('No free path leads there.');
}

/** Every ball with every cell that it can reach. */
export function legalMoves({ board }: LinesState): FromTo[] {
  return cellsWhere(board, isColor).flatMap((from) =>
    flood(board, from, (cell) => pieceAt(board, cell) === EMPTY)
      .slice(1)
      .map(({ row, col }) => ({ from, to: { row, col } })),
  );
}

/** Moves a ball and clears its lines; then the coming balls land, and their lines clear too. */
export function moveBall(state: LinesState, move: FromTo, log: Log): LinesState | Refusal {
  const path = pathOf(state.board, move);
  if (path instanceof Refusal) return path;
  const board = copyBoard(state.board);
  const dice = new Dice(state.dice);

  travel(board, path, log);
  const pops = clearLines(board, state, log);
  // A lone ball is never skipped, or the board could never fill.
  const isBlocked = state.coming.length === 1 && pieceAt(board, state.coming[0]) !== EMPTY;
  let coming = isBlocked ? [{ ...state.coming[0], ...move.from }] : state.coming;
  while (true) {
    land(board, coming, log);
    pops.push(...clearLines(board, state, log));
    if (hasBall(board)) break;
    coming = drawComing(board, state.level, dice);
  }

  const points = totalPoints(pops);
  const [score, levelScore] = [state.score + points, state.levelScore + points];
  return endTurn({ ...state, board, pops, score, levelScore }, dice);
}

/** Takes a ball along a path, in place. */
export function travel(board: Board, path: readonly Cell[], log: Log): void {
  const [from, to] = [path[0], path[path.length - 1]];
  const piece = pieceAt(board, from);
  put(board, from, EMPTY);
  put(board, to, piece);
  logMovements(log, 'roll', [{ piece, from, to, path }]);
}

/** The balls that stand in a line of five or more, each once. */
export function ballsInLines(board: ReadonlyBoard, options: Options): Cell[] {
  return findRuns(board, LINE_LENGTH, directionsOf(options)).flat();
}

function clearLines(board: Board, { options, level }: LinesState, log: Log): Pop[] {
  const balls = ballsInLines(board, options);
  if (balls.length === 0) return [];
  const points = pointsFor(level, balls.length);
  mark(board, balls);
  popMarked(board, log, { points });
  return [{ count: balls.length, points }];
}

function land(board: Board, coming: readonly Placed[], log: Log): void {
  const pieces = coming.filter((ball) => pieceAt(board, ball) === EMPTY);
  for (const ball of pieces) put(board, ball, ball.piece);
  log?.push({ kind: 'appear', pieces });
}

/** Level k has k + 2 colours, and k + 2 new balls a turn. */
function drawComing(board: ReadonlyBoard, level: number, dice: Dice): Placed[] {
  const empty = cellsWhere(board, (piece) => piece === EMPTY);
  return dice.sample(empty, level + 2).map((cell) => ({ ...cell, piece: dice.color(level + 2) }));
}

function hasBall(board: Board): boolean {
  return board.some((row) => row.some(isColor));
}

function endTurn(state: Omit<LinesState, 'status' | 'coming' | 'dice'>, dice: Dice): LinesState {
  const { board, level, levelScore } = state;
  let status: Status = board.some((row) => row.includes(EMPTY)) ? 'playing' : 'over';
  if (levelScore >= targetOf(level)) status = level === LAST_LEVEL ? 'won' : 'level-won';
  const coming = status === 'playing' ? drawComing(board, level, dice) : [];
  return { ...state, status, coming, dice: dice.state };
}
