import { parseBoard } from '../../src/engine/text/board-reader';
import { formatBoard } from '../../src/engine/text/board-text';
import { Refusal } from '../../src/engine/errors';
import { Match } from '../../src/engine/match/match';

/** A board from text. Rows are separated by new lines or slashes. */
export const boardOf = (text) => parseBoard(text.replaceAll('/', '\n')).board;

/** A board as one line, such as "1.2/..3". */
export const textOf = (board) =>
  formatBoard(board).replaceAll(' ', '').replaceAll('0', '.').replaceAll('\n', '/');

/** A match that starts from a board given as text. */
export const matchOn = (game, text, options = {}, seed = 'test') =>
  new Match(game, { ...options, board: boardOf(text) }, seed);

/** Plays a move that must be legal, and returns its turn. */
export function play(match, move) {
  const turn = match.play(move);
  if (turn instanceof Refusal) throw new Error(`${move} was refused: ${turn.reason}`);
  return turn;
}

/** A random legal move as text, `next` and `retry` included. */
export function randomMove({ game, state }, dice) {
  if (state.status === 'level-won') return 'next';
  if (state.status === 'level-lost') return 'retry';
  return game.notation.format(dice.pick(game.moves(state)));
}
