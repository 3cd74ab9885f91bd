import { BoardError, InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import type { Options } from '../engine/options/option';
import { settleOptions } from '../engine/options/setup';
import { parseBoard } from '../engine/text/board-reader';
import { parseFile } from './input-file';

/** The options with the board of a file. A board that does not suit the game is refused by line. */
export function withBoardFile(game: Game, options: Options, file: string): Promise<Options> {
  return parseFile(file, (text) => {
    const { board, lines } = parseBoard(text);
    try {
      return settleOptions(game, { ...options, board });
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      throw new InputError(`line ${lines[error.row]}: ${error.message}`);
    }
  });
}
