import { colorsOnBoard, EMPTY, GAP, type ReadonlyBoard } from '../engine/board/board';
import { BoardError, InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import type { Options } from '../engine/options/option';
import { resolveOptions } from '../engine/options/setup';
import { type BoardHints, type BoardReading, readBoard } from '../engine/text/board-reader';
import type { Context } from '../play/context';
import { parseFile, printGuesses } from './input-file';

/** Fewer zeros under pieces than this are more likely slips than a colour. */
const LEAST_ZEROS = 3;

/**
 * The options with the board of a file. A board that does not suit the game is refused by line,
 * and whatever had to be guessed is said on standard error.
 */
export function withBoardFile(
  context: Context,
  game: Game,
  options: Options,
  file: string,
  { pick, colorsFromZero }: BoardHints,
): Promise<Options> {
  return parseFile(context, file, (text) => {
    const hints = {
      rows: options.rows,
      cols: options.cols,
      pick,
      hasGaps: game.setup.board.pieces.includes(GAP),
    };
    const read = (fromZero = colorsFromZero): BoardReading =>
      readBoard(text, { ...hints, colorsFromZero: fromZero });
    const settle = ({ board }: BoardReading): Options =>
      resolveOptions(game, { ...options, board });
    const accept = (reading: BoardReading, ...more: string[]): Options => {
      const settled = settle(reading);
      printGuesses(context, file, [...reading.notes, ...more]);
      return settled;
    };

    const written = read();
    try {
      return accept(written);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A guess may be the cause of the refusal.
      const guesses = written.notes.map((note) => ` (${note})`).join('');
      if (!(error instanceof BoardError)) throw new InputError(error.message + guesses);
      const cause = `line ${written.lines[error.row]}: ${error.message}${guesses}`;
      if (isRefused(() => settle(read(true)))) throw new InputError(cause);
      const higher = read(true);
      if (areZerosAllOver(written.board, higher.board)) {
        return accept(higher, 'its colours count from zero, so each number is read as one higher');
      }
      throw new InputError(`${cause}; or, if 0 is a colour and not empty, give --colors-from-zero`);
    }
  });
}

function isRefused(attempt: () => unknown): boolean {
  try {
    attempt();
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** Whether zeros lie among the pieces about as often as a colour would, not just below them. */
function areZerosAllOver(written: ReadonlyBoard, higher: ReadonlyBoard): boolean {
  let [covered, isAmong] = [0, false];
  for (const col of written[0].keys()) {
    const column = written.map((row) => row[col]);
    const top = column.findIndex((piece) => piece !== EMPTY);
    const bottom = column.findLastIndex((piece) => piece !== EMPTY);
    for (const [row, piece] of column.entries()) {
      if (piece !== EMPTY || higher[row][col] === EMPTY || top < 0 || row < top) continue;
      covered++;
      isAmong ||= row < bottom;
    }
  }
  const share = (written.length * written[0].length) / colorsOnBoard(higher).length;
  return isAmong && covered >= Math.max(LEAST_ZEROS, share / 2);
}
