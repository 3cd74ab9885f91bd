import { type Board, colorsOnBoard } from '../board/board';
import { cellValue } from '../text/board-text';
import { BoardError, InputError } from '../errors';
import type { Game } from './game';
import { listOf, plural, quote } from '../text/words';

/** All that decides a game beside its seed and moves. Each game takes only some of these. */
export interface Options {
  readonly rows?: number;
  readonly cols?: number;
  readonly colors?: number;
  readonly level?: number;
  readonly mode?: string;
  readonly diagonal?: boolean;
  readonly items?: boolean;
  /** The first colours to come, before the seed takes over. */
  readonly next?: readonly number[];
  /** The position to start from. */
  readonly board?: Board;
}

/** The options that a game may or may not have. Every game takes a `board`. */
export type OptionName = Exclude<keyof Options, 'board'>;

/** The least and the most, both allowed. */
export type Range = readonly [min: number, max: number];

/** One option of one game. With neither range nor choices, it is a switch. */
export interface OptionRule {
  readonly help: string;
  readonly range?: Range;
  readonly choices?: readonly string[];
}

/** What a game can be started with. */
export interface Setup<O extends Options = Options> {
  readonly options: Partial<Record<OptionName, OptionRule>>;
  /** The limits of a given board. */
  readonly board: {
    readonly rows: Range;
    readonly cols: Range;
    readonly pieces: readonly number[];
    check?(board: Board): void;
  };
  /** Whether the player is asked for rows and columns that were not given. */
  readonly asksSize?: boolean;
  withDefaults(given: Options): O;
}

/** Checks options against a game's limits and fills in its defaults, or throws an `InputError`. */
export function settleOptions(game: Game, options: Options): Options {
  const { board, ...rest } = options;
  const given = Object.entries<unknown>(rest).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) checkOption(game, name as OptionName, value);
  const chosen: Options = Object.fromEntries(given);
  if (!board) return game.setup.withDefaults(chosen);

  checkBoard(game, board, chosen);
  const settled = { ...game.setup.withDefaults(chosen), board };
  return {
    ...settled,
    ...(settled.rows && { rows: board.length, cols: board[0].length }),
    ...(settled.colors && { colors: Math.max(settled.colors, ...colorsOnBoard(board)) }),
  };
}

/** Whether the value is a whole number in the range. */
export function isWithin(value: unknown, [min, max]: Range): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

/** "4 to 100", or just "7". */
export function formatRange([min, max]: Range): string {
  return min === max ? String(min) : `${min} to ${max}`;
}

/** Throws an `InputError` unless the game has that option and the value suits it. */
export function checkOption(game: Game, name: OptionName, value: unknown): void {
  const rule = game.setup.options[name];
  if (!rule) throw new InputError(`${game.title} has no --${name} option; leave it out`);
  const { range, choices } = rule;
  for (const item of name === 'next' && Array.isArray(value) ? value : [value]) {
    const got = `not ${quote(String(item))}`;
    if (range && !isWithin(item, range)) {
      throw new InputError(`--${name} takes a whole number from ${formatRange(range)}, ${got}`);
    }
    if (choices && !choices.includes(String(item))) {
      throw new InputError(`--${name} takes ${listOf(choices, 'or')}, ${got}`);
    }
  }
}

function checkBoard({ title, setup }: Game, board: Board, given: Options): void {
  const size = { rows: board.length, cols: board.at(0)?.length ?? 0 };
  for (const side of ['rows', 'cols'] as const) {
    const has = `the board has ${plural(size[side], side === 'rows' ? 'row' : 'column')}`;
    if (!isWithin(size[side], setup.board[side])) {
      throw new InputError(`${has}; ${title} takes ${formatRange(setup.board[side])}`);
    }
    if ((given[side] ?? size[side]) !== size[side]) {
      throw new InputError(`${has}, but --${side} says ${given[side] ?? ''}; leave --${side} out`);
    }
  }
  board.forEach((pieces, row) => {
    if (pieces.length !== size.cols) throw new BoardError('uneven rows', row);
    const foreign = pieces.find((piece) => !setup.board.pieces.includes(piece));
    if (foreign !== undefined) {
      throw new BoardError(`${title} has no cell "${cellValue(foreign)}"`, row);
    }
    const highest = colorsOnBoard([pieces]).at(-1) ?? 0;
    if (given.colors !== undefined && highest > given.colors) {
      throw new BoardError(`colour ${highest} is beyond --colors ${given.colors}`, row);
    }
  });
  setup.board.check?.(board);
}
