import { plural } from '../engine/text/words';
import { decode, Unreadable } from './decode';
import type { DataFolder } from './folder';
import { HISTORY_LINE, type HistoryLine } from './formats';

const NEWLINE = 10;
const TAIL_BYTES = 200;

/** How far a file has been read. */
export interface ReadPosition {
  readonly size: number;
  /** The last bytes that were read. If they are no longer there, the file has been edited. */
  readonly tail: string;
}

/** The position in a file that has not been read. */
export const START: ReadPosition = { size: 0, tail: '' };

/** The result of reading on in a file. */
export interface ReadResult {
  readonly lines: HistoryLine[];
  readonly position: ReadPosition;
  readonly hasNewer: boolean;
}

/** The lines of a history file after a position; undefined if the file has been edited since. */
export function readAfter(
  folder: DataFolder,
  file: string,
  from: ReadPosition,
): ReadResult | undefined {
  const start = from.size - from.tail.length;
  const bytes = folder.readFrom(file, start) ?? Buffer.alloc(0);
  let at = from.tail.length;
  if (bytes.toString('latin1', 0, at) !== from.tail) return undefined;

  const lines: HistoryLine[] = [];
  const damaged: number[] = [];
  let hasNewer = false;
  for (let number = 1; at < bytes.length; number++) {
    const end = bytes.indexOf(NEWLINE, at) + 1 || bytes.length;
    const text = bytes.toString('utf8', at, end);
    const line = text.trim() === '' ? undefined : decode(HISTORY_LINE, text);
    if (line instanceof Unreadable) {
      if (line.isNewer) folder.leaveUntouched(file, `${line.cause}; upgrade to use it`);
      else damaged.push(number);
      hasNewer ||= line.isNewer;
      // Another process may be in the midst of writing it.
      if (!text.endsWith('\n')) break;
    } else if (line) lines.push(line);
    at = end;
  }
  if (from.size === 0) warnOfDamage(folder, file, damaged);
  const tail = bytes.toString('latin1', Math.max(0, at - TAIL_BYTES), at);
  return { lines, hasNewer, position: { size: start + at, tail } };
}

function warnOfDamage(folder: DataFolder, file: string, damaged: readonly number[]): void {
  if (damaged.length === 0) return;
  const what = `${plural(damaged.length, 'damaged record')}, from line ${damaged[0]}`;
  const message = `${folder.pathOf(file)}: skipped ${what}; the bytes are kept there`;
  folder.warn(`${file} damage`, message);
}
