import { boardFromValues, boardToValues, type CellValue } from '../text/board-text';
import type { Facts, Game } from './game';
import type { Status } from './state';
import { Match } from './match';
import type { Options } from '../options/option';

/** The version of `--json` and of every stored record. */
export const FORMAT_VERSION = 1;

/** Options as JSON holds them. */
export type StoredOptions = Omit<Options, 'board'> & { readonly board?: CellValue[][] };

/** All that it takes to rebuild a match. */
export interface MatchRecord {
  readonly version: number;
  readonly game: string;
  readonly seed: string;
  readonly options: StoredOptions;
  readonly moves: readonly string[];
}

/** What `--json` prints: the record, and where it has led. */
export interface MatchReport extends MatchRecord, Facts {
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
    seed,
    options: board ? { ...rest, board: boardToValues(board) } : rest,
    moves: moves.slice(),
  };
}

/** The match as `--json` prints it. */
export function reportOf(match: Match): MatchReport {
  const { status, score, board } = match.state;
  const facts = match.game.facts?.(match.state);
  return { ...recordOf(match), status, score, board: boardToValues(board), ...facts };
}

/** Rebuilds a match by playing its moves. Throws an `InputError` if the rules refuse any of it. */
export function matchFrom(game: Game, record: MatchRecord, redo?: readonly string[]): Match {
  const { board, ...rest } = record.options;
  const options = board ? { ...rest, board: boardFromValues(board) } : rest;
  return new Match(game, options, record.seed).playAll(record.moves, redo);
}
