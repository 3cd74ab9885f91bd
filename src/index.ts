import type { Board } from './engine/board/board';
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
export type { Game, GameState, Pop, Status, Tip } from './engine/match/game';
export {
  flipNegativeBack,
  hasMatchingNeighbor,
  removeMarked,
  spreadMarked,
} from './engine/board/marks';
export { Match } from './engine/match/match';
export type { Options } from './engine/match/options';
export { matchFrom, type MatchRecord, type MatchReport, reportOf } from './engine/match/record';
export { tipFor, type Turn } from './engine/match/turn';
export { findGame, GAMES } from './games';
export { balloons } from './games/balloons';
export { calcPoints } from './games/balloons/rules';
export { breaker } from './games/breaker';
export { candy } from './games/candy';
export { drop } from './games/drop';
export { lines } from './games/lines';
export { formatBoard };

/** Writes the board to standard output: a row a line, cells separated by one space. */
export function printBoard(board: Board): void {
  process.stdout.write(`${formatBoard(board)}\n`);
}
