import { dropControls } from './words';

/** JSON in which all that a terminal would obey is escaped. `JSON.stringify` leaves some of it. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[^\n -~]/gu, (char) =>
    dropControls(char) ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
