import type { Board } from '../board/board';
import { InputError } from '../errors';
import { findBoards } from './reader/boards';
import { readCells } from './reader/cells';
import { findGameIds, rowsOfGameId, withoutJsonFields } from './reader/formats';
import { findLines, findRows, isFilled } from './reader/rows';
import { type GivenSize, resolveBlanks } from './reader/tables';
import { plural } from './words';

/** A board read from text. */
export interface ParsedBoard {
  board: Board;
  /** For each row, the number of the line that it stands on. */
  lines: number[];
}

/** What the player has said about a text that could be read in more than one way. */
export interface BoardHints extends GivenSize {
  /** Which of several boards, counted from 1. */
  readonly pick?: number;
  /** Whether 0 is the first colour instead of an empty cell. */
  readonly colorsFromZero?: boolean;
  /** False if the game has no gaps, so that `#` is no cell. */
  readonly hasGaps?: boolean;
}

/** A board, and a note on each guess that it took. */
export interface BoardReading extends ParsedBoard {
  notes: string[];
}

/** Reads a board as people save or type it, or throws an `InputError` that names the line. */
export function parseBoard(text: string): ParsedBoard {
  const { board, lines } = readBoard(text, {});
  return { board, lines };
}

/** `parseBoard` for a caller who can pass on the player's hints, and the reader's notes. */
export function readBoard(text: string, hints: BoardHints): BoardReading {
  const notes: string[] = [];
  const all = findRows(withoutJsonFields(findLines(text)), hints.hasGaps ?? true);
  if (!all.some(isFilled)) throw new InputError('there is no board in it: the text is empty');
  const ids = findGameIds(all);
  const rows =
    ids.length > 0
      ? rowsOfGameId(picked(ids, 'board', hints.pick))
      : resolveBlanks(picked(findBoards(all, hints), 'board', hints.pick), all[0], hints, notes);
  const board = readCells(rows, hints.colorsFromZero ?? false, notes);
  return { board, lines: rows.map((row) => row.line), notes };
}

/** The only item of a file, or the one that `--pick` names, from 1. Or throws an `InputError`. */
export function picked<T>(items: readonly T[], noun: string, pick?: number): T {
  const holds = `it holds ${plural(items.length, noun)}`;
  if (pick === undefined && items.length > 1) {
    throw new InputError(`${holds}; choose one with --pick N`);
  }
  const item = items.at((pick ?? 1) - 1);
  if (item !== undefined) return item;
  throw new InputError(`${holds}, so there is none for --pick ${pick ?? 1}`);
}
