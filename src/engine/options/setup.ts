import { colorsOnBoard, type ReadonlyBoard } from '../board/board';
import { BoardError, InputError } from '../errors';
import { formatRange, isWithin, type Range } from '../range';
import { cellValue } from '../text/board-text';
import { listOf, plural } from '../text/words';
import { checkValue, defaultOf, type OptionDescriptor, type Options, valueIn } from './option';

/** What a game can be started with. */
export interface Setup {
  /** By name, in the order in which they are shown and stored. */
  readonly options: Readonly<Partial<Record<string, OptionDescriptor>>>;
  /** The limits of a given board. */
  readonly board: {
    readonly rows: Range;
    readonly cols: Range;
    readonly pieces: readonly number[];
    check?(board: ReadonlyBoard): void;
  };
  /** Adds what the given options stand for, or throws an `InputError` if they do not go together. */
  complete?(given: Options): Options;
}

/** The part of a game that checking its options needs. */
interface GameWithSetup {
  readonly title: string;
  readonly setup: Setup;
}

/** The mode that some options are in; empty in a game without modes. */
function modeOf(setup: Setup, options: Options): string {
  return options.mode ?? setup.options.mode?.choices?.[0] ?? '';
}

/** A game's options by name. With `chosen`, only those that the chosen mode has. */
export function descriptorsOf(setup: Setup, chosen?: Options): [string, OptionDescriptor][] {
  const all = Object.entries(setup.options) as [string, OptionDescriptor][];
  return all.filter(([, { modes }]) => !chosen || !modes || modes.includes(modeOf(setup, chosen)));
}

/** The options with their defaults filled in, and those that are implied left out. */
export function withDefaults(setup: Setup, given: Options): Options {
  const values = descriptorsOf(setup, given).flatMap(([name, descriptor]) => {
    const usual = defaultOf(descriptor, given);
    const value = valueIn(given, name) ?? usual;
    return value === undefined || (descriptor.isImplied && value === usual)
      ? []
      : [[name, value] as const];
  });
  return { ...Object.fromEntries(values), ...(given.board && { board: given.board }) };
}

/** Checks options against a game's limits and fills in its defaults, or throws an `InputError`. */
export function resolveOptions(game: GameWithSetup, options: Options): Options {
  const { setup } = game;
  const defined = Object.entries<unknown>({ ...options }).filter(
    ([, value]) => value !== undefined,
  );
  const named = defined.filter(([name]) => name !== 'board');
  for (const [name, value] of named) checkOption(game, name, value);
  const given: Options = setup.complete?.(options) ?? Object.fromEntries(defined);
  for (const [name] of named) {
    const modes = setup.options[name]?.modes;
    // Any mode accepts a switch that is off, or an option that `complete` has dropped.
    const isSet = (valueIn(given, name) ?? false) !== false;
    if (isSet && modes && !modes.includes(modeOf(setup, options))) {
      throw new InputError(`--${name} goes only with --mode ${listOf(modes, 'or')}; leave it out`);
    }
  }
  const resolved = withDefaults(setup, given);
  const { board } = given;
  if (!board) return resolved;
  checkBoard(game, board, given);
  return {
    ...resolved,
    ...(resolved.rows && { rows: board.length }),
    ...((resolved.rows ?? resolved.cols) && { cols: board[0].length }),
    ...(resolved.colors && { colors: Math.max(resolved.colors, ...colorsOnBoard(board)) }),
  };
}

/** Throws an `InputError` unless the game has that option and the value suits it. */
export function checkOption({ title, setup }: GameWithSetup, name: string, value: unknown): void {
  const descriptor = Object.hasOwn(setup.options, name) ? setup.options[name] : undefined;
  if (!descriptor) throw new InputError(`${title} has no --${name} option; leave it out`);
  checkValue(name, descriptor, value);
}

function checkBoard({ title, setup }: GameWithSetup, board: ReadonlyBoard, given: Options): void {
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
