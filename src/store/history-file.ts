import { plural } from '../engine/text/words';
import { decode, Unreadable } from './decode';
import type { DataFolder } from './folder';
import { HISTORY_LINE, type HistoryLine } from './formats';
import { warnOfNewer } from './record-file';

const NEWLINE = 10;
const LANDMARK_BYTES = 200;

/** How far a file has been read. The bytes before that point tell if it has been edited since. */
export interface Bookmark {
  readonly size: number;
  readonly landmark: string;
}

/** The bookmark of a file that has not been read. */
export const START: Bookmark = { size: 0, landmark: '' };

/** What one reading has found. */
export interface Reading {
  readonly lines: HistoryLine[];
  readonly bookmark: Bookmark;
  readonly hasNewer: boolean;
}

/** The lines of a history file after a bookmark; undefined if the bookmark no longer fits. */
export function readAfter(folder: DataFolder, file: string, from: Bookmark): Reading | undefined {
  const start = from.size - from.landmark.length;
  const bytes = folder.readFrom(file, start) ?? Buffer.alloc(0);
  let at = from.landmark.length;
  if (bytes.toString('latin1', 0, at) !== from.landmark) return undefined;

  const lines: HistoryLine[] = [];
  const damaged: number[] = [];
  let hasNewer = false;
  for (let number = 1; at < bytes.length; number++) {
    const end = bytes.indexOf(NEWLINE, at) + 1 || bytes.length;
    const text = bytes.toString('utf8', at, end);
    const line = text.trim() === '' ? undefined : decode(HISTORY_LINE, text);
    if (line instanceof Unreadable) {
      if (line.isNewer) warnOfNewer(folder, file, line);
      else damaged.push(number);
      hasNewer ||= line.isNewer;
      // Another process may be in the midst of writing it.
      if (!text.endsWith('\n')) break;
    } else if (line) lines.push(line);
    at = end;
  }
  if (from.size === 0) warnOfDamage(folder, file, damaged);
  const landmark = bytes.toString('latin1', Math.max(0, at - LANDMARK_BYTES), at);
  return { lines, hasNewer, bookmark: { size: start + at, landmark } };
}

function warnOfDamage(folder: DataFolder, file: string, damaged: readonly number[]): void {
  if (damaged.length === 0) return;
  const what = `${plural(damaged.length, 'damaged record')}, from line ${damaged[0]}`;
  const message = `${folder.pathOf(file)}: skipped ${what}; the bytes are kept there`;
  folder.warn(`${file} damage`, message);
}
