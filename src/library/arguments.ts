// Checks on what callers pass, since a program in JavaScript has no compiler to make them.
import { InputError } from '../engine/errors';
import { STATUSES } from '../engine/match/state';
import { listOf } from '../engine/text/words';
import { describeValue, isObject } from '../store/json';

/** What an argument must be. */
export interface Rule {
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
  deal: FUNCTION,
  hint: FUNCTION,
};

/** Throws an `InputError` unless the value has what it takes to start a match and make a move. */
export function checkGame(game: unknown): void {
  checkMembers('game', game, { ...GAME_MEMBERS, play: FUNCTION });
}

/** Throws an `InputError` unless the value has what `defineGame` builds on. */
export function checkDefinition(rules: unknown): void {
  checkMembers('rules', rules, {
    ...GAME_MEMBERS,
    turn: FUNCTION,
    view: OBJECT,
    'view.art': OBJECT,
    'view.art.picture': BOARD,
    'view.picking': OBJECT,
    'view.picking.verbs': OBJECT,
  });
}

const STATUS = rule(listOf(STATUSES, 'or'), (value) => STATUSES.some((one) => one === value));

/** Throws an `InputError` unless the value has what every state has. */
export function checkState(state: unknown): void {
  checkMembers('state', state, { status: STATUS, board: ROWS, options: OBJECT });
}
