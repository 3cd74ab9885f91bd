import type { Board } from '../board/board';
import { InputError } from '../errors';
import { formatRange, isWithin, type Range } from '../range';
import type { CellValue } from '../text/board-text';
import { listOf, quote } from '../text/words';

/**
 * All that decides a game beside its seed and moves. These are the names that callers may rely on;
 * a game extends them with its own, and says in its descriptors which ones it takes.
 */
export interface Options {
  readonly rows?: number;
  readonly cols?: number;
  readonly colors?: number;
  readonly level?: number;
  /** How hard a dealt puzzle is. */
  readonly grade?: number;
  readonly mode?: string;
  readonly diagonal?: boolean;
  readonly items?: boolean;
  /** The first colours to come, before the seed takes over. */
  readonly next?: readonly number[];
  /** The position to start from. */
  readonly board?: Board;
}

/** The value of any option but the board. */
export type OptionValue = number | string | boolean | readonly number[];

/** One option of one game. Its flag, help, checks, set-up row and score table derive from this. */
export interface OptionDescriptor {
  /** A list holds numbers, and fixes part of the deal, so a match with one earns no high score. */
  readonly type: 'number' | 'choice' | 'switch' | 'list';
  /** Its name on the set-up screen and in questions. */
  readonly label: string;
  readonly help: string;
  readonly range?: Range;
  readonly choices?: readonly string[];
  /** May depend on the options that were given. */
  readonly default?: OptionValue | ((given: Options) => OptionValue | undefined);
  /** Left out of a match at its default, so that matches stored before it existed stay the same. */
  readonly isImplied?: boolean;
  /** Asked for before the game opens, unless it is given. */
  readonly isAsked?: boolean;
  /** The modes that have it; by default, all. */
  readonly modes?: readonly string[];
  /** Its part of a score table's heading. By default a switch's name, a choice, or "name 5". */
  tell?(value: OptionValue, options: Options): string;
}

/** The value of an option by name, including those that a game adds to `Options`. */
export function valueIn(options: object, name: string): OptionValue | undefined {
  return (options as Partial<Record<string, OptionValue>>)[name];
}

/** What an option is when it is not given. */
export function defaultOf(descriptor: OptionDescriptor, given: Options): OptionValue | undefined {
  return typeof descriptor.default === 'function' ? descriptor.default(given) : descriptor.default;
}

/** Throws an `InputError` unless the value suits the option. */
export function checkValue(
  name: string,
  { type, range, choices }: OptionDescriptor,
  value: unknown,
): void {
  const refuse = (wanted: string, item: unknown): never => {
    throw new InputError(`--${name} takes ${wanted}, not ${quote(String(item))}`);
  };
  if (type === 'switch' && typeof value !== 'boolean') refuse('true or false', value);
  if (type === 'list' && !Array.isArray(value)) refuse('a list', value);
  for (const item of type === 'list' && Array.isArray(value) ? value : [value]) {
    if (range && !isWithin(item, range)) refuse(`a whole number from ${formatRange(range)}`, item);
    if (choices && !choices.some((choice) => choice === item)) refuse(listOf(choices, 'or'), item);
  }
}

/** Options as JSON holds them. */
export type StoredOptions = Omit<Options, 'board'> & { readonly board?: CellValue[][] };
