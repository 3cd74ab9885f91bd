import type { ReadonlyBoard } from './engine/board/board';
import type { Game } from './engine/match/game';
import { Match as AnyMatch } from './engine/match/match';
import type { GameState } from './engine/match/state';
import type { Options } from './engine/options/option';
import { formatBoard } from './engine/text/board-text';

export {
  EMPTY,
  GAP,
  isColorOnBoard,
  PLUS,
  SIDES,
  SIDES_AND_CORNERS,
  STAR,
} from './engine/board/board';
export type { Board, Cell, Neighborhood } from './engine/board/board';
export { parseBoard, type ParsedBoard } from './engine/text/board-reader';
export { InputError, Refusal } from './engine/errors';
export { canMoveUp, moveUp } from './engine/board/float';
export type { Frame } from './engine/match/frames';
export type { Game, Tip } from './engine/match/game';
export type { GameState, Status } from './engine/match/state';
export type { Pop } from './engine/board/pops';
export type { TurnEvent } from './engine/board/events';
export {
  flipNegativeBack,
  hasMatchingNeighbor,
  removeMarked,
  spreadMarked,
} from './engine/board/marks';
export type { Options } from './engine/options/option';
export { matchFrom, type MatchRecord, type MatchReport, reportOf } from './engine/match/record';
export { tipFor, type Turn } from './engine/match/turn';
export { findGame, GAMES } from './games';
export { balloons } from './games/balloons';
export { calcPoints } from './games/balloons/flight/points';
export type { BalloonsState } from './games/balloons/state';
export { breaker } from './games/breaker';
export { candy } from './games/candy';
export { drop } from './games/drop';
export { lines } from './games/lines';
export { formatBoard };

/** One game being played: a seed, options and moves, with unlimited undo and redo. */
export type Match<S extends GameState = GameState, M = unknown> = AnyMatch<S, M>;

/** A match keeps its game's types only when asked to, so that one variable can hold any game's. */
export const Match: {
  new (game: Game, options: Options, seed: string): Match;
  new <S extends GameState, M>(
    game: Game<S, M>,
    options: Partial<S['options']>,
    seed: string,
  ): Match<S, M>;
  readonly prototype: Match;
} = AnyMatch;

/** Writes the board to standard output: a row a line, cells separated by one space. */
export function printBoard(board: ReadonlyBoard): void {
  process.stdout.write(`${formatBoard(board)}\n`);
}
