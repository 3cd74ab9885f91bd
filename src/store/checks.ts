/** What is wrong with a value from a file. */
export interface Fault {
  /** The way to it from the value that was checked, such as ".board[2]". */
  readonly path: string;
  readonly wanted: string;
  readonly value: unknown;
}

/**
 * Finds the fault in a value, if it has one. These are plain functions, since a schema library
 * took longer over a history of 10,000 games than all else together.
 */
export type Check = (value: unknown) => Fault | undefined;

/** A check for each field of a record. */
export type Fields<T> = { readonly [Field in keyof T]-?: Check };

/** Passes what the test passes. `wanted` completes "it must be". */
export function check(wanted: string, test: (value: unknown) => boolean): Check {
  return (value) => (test(value) ? undefined : { path: '', wanted, value });
}

export const anything: Check = () => undefined;
export const text = check('text', (value) => typeof value === 'string');
export const whole = check('a whole number', Number.isSafeInteger);
export const flag = check('true or false', (value) => typeof value === 'boolean');

/** The check, or nothing at all. */
export function optional(inner: Check): Check {
  return (value) => (value === undefined ? undefined : inner(value));
}

/** One of these words. */
export function oneOf(words: readonly unknown[]): Check {
  return check(`one of ${words.join(', ')}`, (value) => words.includes(value));
}

/** A text that matches. */
export function matching(wanted: string, pattern: RegExp): Check {
  return check(wanted, (value) => typeof value === 'string' && pattern.test(value));
}

/** A list whose items all pass. */
export function arrayOf(inner: Check): Check {
  return (value) => {
    if (!Array.isArray(value)) return { path: '', wanted: 'a list', value };
    const at = value.findIndex((item) => inner(item));
    return at < 0 ? undefined : under(`[${at}]`, inner(value[at]));
  };
}

/** An object whose names and values all pass. */
export function objectOf(names: RegExp, inner: Check): Check {
  return (value) => {
    if (!isObject(value)) return { path: '', wanted: 'an object', value };
    for (const name in value) {
      if (!names.test(name)) return { path: '', wanted: 'an object of known names', value: name };
      const fault = inner(value[name]);
      if (fault) return under(`.${name}`, fault);
    }
    return undefined;
  };
}

/** An object with these fields, and any others. */
export function recordWith<T>(fields: Fields<T>): Check {
  return (value) => {
    if (!isObject(value)) return { path: '', wanted: 'an object', value };
    for (const name in fields) {
      const fault = fields[name](value[name]);
      if (fault) return under(`.${name}`, fault);
    }
    return undefined;
  };
}

/** Whether the value is what JSON calls an object. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function under(step: string, fault: Fault | undefined): Fault | undefined {
  return fault && { ...fault, path: step + fault.path };
}
