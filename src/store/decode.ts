import { FORMAT_VERSION } from '../engine/match/record';

/** Whether a value from a file is of the right kind. */
export type Check = (value: unknown) => boolean;

/**
 * A check for each field of a record. These are plain functions, since a schema library took
 * longer over a history of 10,000 games than all else together.
 */
export type Format<T> = { readonly [Field in keyof T]-?: Check };

export const isText: Check = (value) => typeof value === 'string';
export const isNumber: Check = Number.isSafeInteger;
export const isFlag: Check = (value) => typeof value === 'boolean';

/** The check, or nothing at all. */
export function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

/** One of these values. */
export function oneOf(values: readonly unknown[]): Check {
  return (value) => values.includes(value);
}

/** A text that matches. */
export function matching(pattern: RegExp): Check {
  return (value) => typeof value === 'string' && pattern.test(value);
}

/** A list whose items all pass. */
export function arrayOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every((item) => check(item));
}

/** An object whose fields each pass the check for their name. A name without one fails. */
export function objectOf(checkFor: (field: string) => Check | undefined): Check {
  return (value) => {
    if (!isObject(value)) return false;
    for (const field in value) if (!checkFor(field)?.(value[field])) return false;
    return true;
  };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Why a text is not a record that this version can use. */
export class Unreadable {
  constructor(
    readonly cause: string,
    readonly isNewer = false,
  ) {}
}

/** Reads JSON text as a record of the given format. */
export function decode<T>(format: Format<T>, text: string): T | Unreadable {
  let data: unknown;
  try {
    // Trimming also takes off the byte-order mark that some editors add.
    data = JSON.parse(text.trim());
  } catch {
    return new Unreadable('it is not whole, valid JSON');
  }
  if (!isObject(data)) return new Unreadable('it is not a JSON object');
  if (typeof data.version === 'number' && data.version > FORMAT_VERSION) {
    return new Unreadable(`it is from a newer balloon-bash (format ${data.version})`, true);
  }
  for (const field in format) {
    if (format[field](data[field])) continue;
    return new Unreadable(`"${field}" is ${field in data ? 'not valid' : 'missing'}`);
  }
  return data as T;
}
