import {
  type Board,
  type Cell,
  cellsWhere,
  copyBoard,
  EMPTY,
  isColor,
  isInside,
  makeBoard,
  pieceAt,
  type PlacedPiece,
  put,
  type ReadonlyBoard,
} from '../../engine/board/board';
import { type EventLog, logMovements } from '../../engine/board/events';
import { mark, popMarked } from '../../engine/board/marks';
import { type Pop, totalPoints } from '../../engine/board/pops';
import { flood, shortestPath } from '../../engine/board/regions';
import { findRuns } from '../../engine/board/runs';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import type { GameState, Status } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';
import { type FromTo, offBoard } from '../../engine/text/notation';
import { directionsOf, isClassic, LAST_LEVEL, levelRulesOf } from './modes';
import { divert, drawBalls, land } from './upcoming-balls';

/** A game of Color Lines. */
export interface LinesState extends GameState {
  readonly options: Options & { readonly level: number };
  readonly level: number;
  readonly levelScore: number;
  /** The balls that land after the next move. */
  readonly coming: readonly PlacedPiece[];
}

export const LINE_LENGTH = 5;

/** Starts the first level; classic has only the one. */
export function deal(options: LinesState['options'], dice: Dice): LinesState {
  const level = isClassic(options) ? 1 : options.level;
  return startLevel({ options, level, score: 0 }, dice, options.board);
}

/** Starts the level after a won one. */
export function proceed(state: LinesState): LinesState {
  return startLevel({ ...state, level: state.level + 1 }, new Dice(state.dice));
}

function startLevel(
  { options, level, score }: Pick<LinesState, 'options' | 'level' | 'score'>,
  dice: Dice,
  given?: Board,
): LinesState {
  const { size, firstBalls, colors } = levelRulesOf({ options, level });
  const board = given ? copyBoard(given) : makeBoard(size, size, () => EMPTY);
  if (!hasBall(board)) land(board, drawBalls(board, firstBalls, colors, dice), undefined);
  return endTurn({ options, level, score, levelScore: 0, board, pops: [] }, dice);
}

/** The path that a ball would travel, or why it cannot. */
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
export function moveBall(state: LinesState, move: FromTo, log: EventLog): LinesState | Refusal {
  const path = pathOf(state.board, move);
  if (path instanceof Refusal) return path;
  const board = copyBoard(state.board);
  const dice = new Dice(state.dice);

  travel(board, path, log);
  const pops = clearLines(board, state, log);
  const isFree = isClassic(state.options) && pops.length > 0 && hasBall(board);
  if (!isFree) pops.push(...landComing(board, state, move.from, dice, log));

  const points = totalPoints(pops);
  const [score, levelScore] = [state.score + points, state.levelScore + points];
  return endTurn({ ...state, board, pops, score, levelScore }, dice, isFree ? state.coming : []);
}

/** Lands the coming balls and clears their lines, and again for as long as that leaves no ball. */
function landComing(
  board: Board,
  state: LinesState,
  vacated: Cell,
  dice: Dice,
  log: EventLog,
): Pop[] {
  const { ballsPerTurn, colors } = levelRulesOf(state);
  let { coming } = state;
  if (isClassic(state.options)) coming = divert(board, coming, dice);
  else if (coming.length === 1 && pieceAt(board, coming[0]) !== EMPTY) {
    // A lone ball is never skipped, or the board could never fill.
    coming = [{ ...coming[0], ...vacated }];
  }
  const pops: Pop[] = [];
  while (true) {
    land(board, coming, log);
    pops.push(...clearLines(board, state, log));
    if (hasBall(board)) return pops;
    coming = drawBalls(board, ballsPerTurn, colors, dice);
  }
}

/** Takes a ball along a path, in place. */
export function travel(board: Board, path: readonly Cell[], log: EventLog): void {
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

function clearLines(board: Board, state: LinesState, log: EventLog): Pop[] {
  const balls = ballsInLines(board, state.options);
  if (balls.length === 0) return [];
  const points = levelRulesOf(state).points(balls.length);
  mark(board, balls);
  popMarked(board, log, { points });
  return [{ count: balls.length, points }];
}

function hasBall(board: Board): boolean {
  return board.some((row) => row.some(isColor));
}

/** Tests the end, and draws the coming balls that are not `waiting` from an earlier turn. */
function endTurn(
  state: Omit<LinesState, 'status' | 'coming' | 'dice'>,
  dice: Dice,
  waiting: readonly PlacedPiece[] = [],
): LinesState {
  const { board, level, levelScore } = state;
  const { target, ballsPerTurn, colors } = levelRulesOf(state);
  let status: Status = board.some((row) => row.includes(EMPTY)) ? 'playing' : 'over';
  if (levelScore >= target) status = level === LAST_LEVEL ? 'won' : 'level-won';
  const wanted = status === 'playing' ? ballsPerTurn - waiting.length : 0;
  const coming = [...waiting, ...drawBalls(board, wanted, colors, dice, waiting)];
  return { ...state, status, coming, dice: dice.state };
}
