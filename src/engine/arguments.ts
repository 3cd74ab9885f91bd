// Checks on what the library's callers pass, since a program in JavaScript has no compiler to make them.
import { InputError } from './errors';
import { STATUSES } from './match/state';
import { formatRange, isWithin, type Range } from './range';
import { listOf, quote } from './text/words';

/** Whether the value is what JSON calls an object. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A wrong value, in a few words. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  return isObject(value) ? 'an object' : Array.isArray(value) ? 'a list' : String(value);
}

/** What an argument must be. */
interface Rule {
  /** It in words, such as "a whole number". */
  readonly wanted: string;
  accepts(value: unknown): boolean;
}

const isListOf = (value: unknown, accepts: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.findIndex((item) => !accepts(item)) < 0;
const rule = (wanted: string, accepts: Rule['accepts']): Rule => ({ wanted, accepts });

export const OBJECT = rule('an object', isObject);
export const TEXT = rule('text', (value) => typeof value === 'string');
export const WHOLE = rule('a whole number', Number.isInteger);
export const COUNT = rule(
  'a whole number from 0',
  (value) => value === Infinity || (Number.isInteger(value) && Number(value) >= 0),
);
export const TEXT_OR_NUMBER = rule(
  'text or a number',
  (value) => typeof value === 'string' || Number.isFinite(value),
);
export const MOVES = rule('a list of moves, each as text', (value) =>
  isListOf(value, (move) => TEXT_OR_NUMBER.accepts(move)),
);
export const BOARD = rule('a list of rows, each a list of whole numbers', (value) =>
  isListOf(value, (row) => isListOf(row, Number.isInteger)),
);
/** For a function that looks at a cell or two, where a check of every cell would be most of the work. */
export const ROWS = rule(BOARD.wanted, (value) => isListOf(value, Array.isArray));
export const NEIGHBORHOOD = rule('a list of steps, such as SIDES', (value) =>
  isListOf(value, (step) => isObject(step) && [step.row, step.col].every(Number.isInteger)),
);
const FUNCTION = rule('a function', (value) => typeof value === 'function');

/** A whole number between two others. */
export function wholeNumberIn(range: Range): Rule {
  return rule(`a whole number from ${formatRange(range)}`, (value) => isWithin(value, range));
}

/** Returns the value if the rule accepts it, or throws an `InputError` that names the argument. */
export function check<T>(name: string, value: T, rule: Rule): T {
  if (rule.accepts(value)) return value;
  const found =
    Array.isArray(value) && rule.wanted.startsWith('a list') ? '' : `, not ${describeValue(value)}`;
  throw new InputError(`${name} must be ${rule.wanted}${found}`);
}

/** Checks an object and its members, such as `view.tell`. Each is listed after the one that holds it. */
function checkMembers(name: string, value: unknown, members: Record<string, Rule>): void {
  check(name, value, OBJECT);
  for (const [path, rule] of Object.entries(members)) {
    const member = path.split('.').reduce((owner, key) => Reflect.get(owner as object, key), value);
    check(`${name}.${path}`, member, rule);
  }
}

const GAME_MEMBERS = {
  setup: OBJECT,
  'setup.options': OBJECT,
  notation: OBJECT,
  'notation.parse': FUNCTION,
  'notation.format': FUNCTION,
  view: OBJECT,
  deal: FUNCTION,
  turn: FUNCTION,
  hint: FUNCTION,
};

/** Throws an `InputError` unless the value has what it takes to start a match and make a move. */
export function checkGame(name: string, game: unknown): void {
  checkMembers(name, game, GAME_MEMBERS);
}

const STATUS = rule(listOf(STATUSES, 'or'), (value) => STATUSES.some((one) => one === value));

/** Throws an `InputError` unless the value has what every state has. */
export function checkState(state: unknown): void {
  checkMembers('state', state, { status: STATUS, board: ROWS, options: OBJECT });
}
