import { dropControls, quote } from '../engine/text/words';

/** JSON in which all that a terminal would obey is escaped. `JSON.stringify` leaves some of it. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[^\n -~]/gu, (char) =>
    dropControls(char) ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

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
