import { check, checkGame, MOVES, OBJECT, TEXT_OR_NUMBER, WHOLE } from '../arguments';
import { InputError } from '../errors';
import type { Options, StoredOptions } from '../options/option';
import { boardFromValues, boardToValues, type CellValue, SYMBOLS } from '../text/board-text';
import { quote } from '../text/words';
import type { ExtraReportFields, Game } from './game';
import { Match } from './match';
import type { Status } from './state';

/** The version of `--json`. */
const FORMAT_VERSION = 1;

/** All that it takes to rebuild a match. */
export interface MatchRecord {
  readonly version: number;
  readonly game: string;
  /** The revision of the rules that it was played by, where that is not the first. */
  readonly revision?: number;
  readonly seed: string;
  readonly options: StoredOptions;
  readonly moves: readonly string[];
}

/** What `--json` prints: the record, and the position after its moves. */
export interface MatchReport extends MatchRecord, ExtraReportFields {
  readonly status: Status;
  readonly score: number;
  readonly board: CellValue[][];
}

/** The match as a record. */
export function recordOf({ game, seed, options, moves }: Match): MatchRecord {
  const { board, ...rest } = options;
  return {
    version: FORMAT_VERSION,
    game: game.id,
    ...(game.revision > 1 && { revision: game.revision }),
    seed,
    options: board ? { ...rest, board: boardToValues(board) } : rest,
    moves: moves.slice(),
  };
}

/** The match as `--json` prints it. */
export function reportOf(match: Match): MatchReport {
  check('match', match, { wanted: 'a Match', accepts: (value) => value instanceof Match });
  const { status, score, board } = match.state;
  const facts = match.game.facts?.(match.state);
  return { ...recordOf(match), status, score, board: boardToValues(board), ...facts };
}

/** Rebuilds a match by playing its moves. Throws an `InputError` if the rules refuse any of it. */
export function matchFrom(game: Game, record: MatchRecord, redo?: readonly string[]): Match {
  checkGame('game', game);
  check('record', record, OBJECT);
  check('record.revision', record.revision ?? 1, WHOLE);
  check('record.seed', record.seed, TEXT_OR_NUMBER);
  check('record.options', record.options, OBJECT);
  check('record.moves', record.moves, MOVES);
  return dealOf(game, record).playAll(record.moves, redo);
}

/** The recorded match before its first move. Throws an `InputError` if it cannot be dealt again. */
export function dealOf(game: Game, record: Omit<MatchRecord, 'moves'>): Match {
  return new Match(game, optionsOf(game, record), record.seed);
}

/** A record's options. Throws an `InputError` for a bad board or another revision of the rules. */
function optionsOf(game: Game, record: Pick<MatchRecord, 'revision' | 'options'>): Options {
  const { revision = 1 } = record;
  if (revision !== game.revision) {
    const which = `revision ${revision} of the rules, and this balloon-bash has ${game.revision}`;
    throw new InputError(`it was played by ${which}`);
  }
  const { board, ...rest } = record.options;
  if (board === undefined) return rest;
  checkCells(board);
  return { ...rest, board: boardFromValues(board) };
}

function checkCells(board: unknown): void {
  if (!Array.isArray(board) || !board.every((row) => Array.isArray(row))) {
    throw new InputError('"options.board" must be a list of rows, each a list of cells');
  }
  board.forEach((cells: CellValue[], row) => {
    const col = cells.findIndex((cell) => typeof cell !== 'number' && !SYMBOLS.has(cell));
    if (col < 0) return;
    const wanted = `a number, *, + or #, not ${quote(String(cells[col]))}`;
    throw new InputError(`"options.board[${row}][${col}]" must be ${wanted}`);
  });
}
