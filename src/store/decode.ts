import { quote } from '../engine/text/words';
import { type Check, type Fault, isObject } from './checks';

/** Turns a record of one version into one of the next. It has not been checked yet. */
export type Migration = (old: Record<string, unknown>) => Record<string, unknown>;

/** A kind of record. Its version is one more than the number of its migrations. */
export interface Format<T> {
  /** From version 1 to 2, from 2 to 3, and so on. */
  readonly migrations: readonly Migration[];
  /** The check of the newest version. */
  readonly check: Check;
  /** Never set: it only ties the format to its type. */
  readonly type?: T;
}

/** Why a text is not a record that this version can use. */
export class Unreadable {
  constructor(
    readonly cause: string,
    readonly isNewer = false,
  ) {}
}

/** The version in which a format is written. */
export function versionOf({ migrations }: Format<unknown>): number {
  return migrations.length + 1;
}

/** Reads JSON text as an object. */
export function parseObject(text: string): Record<string, unknown> | Unreadable {
  try {
    // Trimming also takes off the byte-order mark that some editors add.
    const data: unknown = JSON.parse(text.trim());
    return isObject(data) ? data : new Unreadable('it is not a JSON object');
  } catch {
    return new Unreadable('it is not whole, valid JSON');
  }
}

/** Reads JSON text as a record of any version of the format, and brings it to the newest. */
export function decode<T>(format: Format<T>, text: string): T | Unreadable {
  let data = parseObject(text);
  if (data instanceof Unreadable) return data;
  const { version } = data;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    const wanted = 'a whole number above 0';
    return new Unreadable(tellFault({ path: '.version', wanted, value: version }));
  }
  if (version > versionOf(format)) {
    return new Unreadable(`it is from a newer balloon-bash (format ${version})`, true);
  }
  for (const migrate of format.migrations.slice(version - 1)) data = migrate(data);
  data.version = versionOf(format);
  const fault = format.check(data);
  return fault ? new Unreadable(tellFault(fault)) : (data as T);
}

/** A fault in words, such as `"seed" must be text, not 5`. */
export function tellFault({ path, wanted, value }: Fault): string {
  const field = quote(path.slice(1));
  return value === undefined
    ? `${field} is missing`
    : `${field} must be ${wanted}, not ${tellValue(value)}`;
}

function tellValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}
