import * as v from 'valibot';
import { describeValue, isObject } from '../engine/arguments';
import { quote } from '../engine/text/words';

/** Turns a record of one version into one of the next. It has not been validated yet. */
export type Migration = (old: Record<string, unknown>) => Record<string, unknown>;

/** A kind of record. Its version is one more than the number of its migrations. */
export interface Format<T> {
  /** From version 1 to 2, from 2 to 3, and so on. */
  readonly migrations: readonly Migration[];
  /** The newest version. Each message in it completes the words "it must be". */
  readonly schema: v.GenericSchema<unknown, T>;
}

/** Why a text is not a record that this version can use. */
export class Unreadable {
  constructor(
    readonly cause: string,
    /** A later release may have written it: in a newer format, or of an unknown game or mode. */
    readonly kind: 'damaged' | 'newer' | 'unknown' = 'damaged',
  ) {}
}

/** The refusal of a version that is above this release's. */
export function newerFormat(version: number): Unreadable {
  return new Unreadable(`it is from a newer balloon-bash (format ${version})`, 'newer');
}

const VERSIONED = v.object({
  version: v.message(v.pipe(v.number(), v.integer(), v.minValue(1)), 'a whole number above 0'),
});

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

/** Reads JSON text as a record of any version of the format, and migrates it to the newest. */
export function decode<T>(format: Format<T>, text: string): T | Unreadable {
  let data = parseObject(text);
  if (data instanceof Unreadable) return data;
  const header = validate(VERSIONED, data);
  if (header instanceof Unreadable) return header;
  if (header.version > versionOf(format)) return newerFormat(header.version);
  for (const migrate of format.migrations.slice(header.version - 1)) data = migrate(data);
  data.version = versionOf(format);
  return validate(format.schema, data);
}

/** The value if it fits the schema, or else its first fault: `"seed" must be text, not 5`. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | Unreadable {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], input, message }] = result.issues;
  const steps = path
    // A bad name is the fault of the object that holds it.
    .filter(({ origin }) => origin === 'value' || input === undefined)
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const fault =
    input === undefined ? 'is missing' : `must be ${message}, not ${describeValue(input)}`;
  return new Unreadable(`${quote(steps.join('').slice(1))} ${fault}`);
}
