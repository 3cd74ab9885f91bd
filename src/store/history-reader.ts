import * as v from 'valibot';
import { plural } from '../engine/text/words';
import { Unreadable } from './decode';
import { decodeGame } from './decode-game';
import type { DataFolder } from './folder';
import { HISTORY_LINE, listOf, text, whole } from './formats';

const NEWLINE = 10;
const TAIL_BYTES = 200;

export const READ_STATE = v.object({
  /** How many bytes have been read, and how many line breaks are among them. */
  size: v.pipe(whole, v.minValue(0)),
  lineBreaks: whole,
  /** The last of those bytes. If they are no longer there, the file has been edited. */
  tail: text,
  /** The file's `fingerprintOf` just before it was read. */
  fingerprint: v.optional(text),
  lines: listOf(HISTORY_LINE.schema),
  /** How many of the lines were damaged, and the number of the first. */
  damaged: whole,
  firstDamaged: v.optional(whole),
  /** Whether a half-written line follows. It is read again next time, as it may be finished. */
  isCutShort: v.boolean(),
  /** Why a line needs a newer release, if one does. */
  newerCause: v.optional(text),
});

/** How far a history file has been read, and what was found. */
export type ReadState = v.InferOutput<typeof READ_STATE>;

/** The state of a file that has not been read. */
export const UNREAD: ReadState = {
  size: 0,
  lineBreaks: 0,
  tail: '',
  lines: [],
  damaged: 0,
  isCutShort: false,
};

/** Changes with any write to a file. Unlike the modification time, no editor can set `ctime` back. */
export function fingerprintOf(folder: DataFolder, file: string): string | undefined {
  const stats = folder.stat(file);
  return stats && `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

/** Reads the lines that have been added to a file; undefined if it has been edited otherwise. */
export function readOn(folder: DataFolder, file: string, from: ReadState): ReadState | undefined {
  const fingerprint = fingerprintOf(folder, file);
  const start = from.size - from.tail.length;
  const bytes = folder.readFrom(file, start) ?? Buffer.alloc(0);
  let at = from.tail.length;
  if (bytes.toString('latin1', 0, at) !== from.tail) return undefined;

  const lines = [...from.lines];
  const state = { ...from, lines, isCutShort: false };
  while (at < bytes.length) {
    const end = bytes.indexOf(NEWLINE, at) + 1 || bytes.length;
    const json = bytes.toString('utf8', at, end);
    const line = json.trim() === '' ? undefined : decodeGame(HISTORY_LINE, json);
    if (!(line instanceof Unreadable)) {
      if (line) lines.push(line);
    } else if (line.kind === 'newer') state.newerCause ??= line.cause;
    else if (line.kind === 'damaged') {
      state.isCutShort = !json.endsWith('\n');
      if (state.isCutShort) break;
      state.damaged++;
      state.firstDamaged ??= state.lineBreaks + 1;
    }
    if (json.endsWith('\n')) state.lineBreaks++;
    at = end;
  }
  warnOfNewerLines(folder, file, state);
  if (from.size === 0) warnOfDamage(folder, file, state);
  const tail = bytes.toString('latin1', Math.max(0, at - TAIL_BYTES), at);
  return { ...state, size: start + at, tail, fingerprint };
}

/** Warns if a newer release has written to a file. */
export function warnOfNewerLines(folder: DataFolder, file: string, state: ReadState): void {
  if (!state.newerCause) return;
  const what = `a record is left untouched: ${state.newerCause}; upgrade to use it`;
  folder.warn(file, `${folder.nameOf(file)}: ${what}`);
}

/** Warns of the damaged lines that have been found in a file, if there are any. */
export function warnOfDamage(folder: DataFolder, file: string, state: ReadState): void {
  const { damaged, isCutShort, firstDamaged = state.lineBreaks + 1 } = state;
  const count = damaged + Number(isCutShort);
  if (count === 0) return;
  const what = `${plural(count, 'damaged record')}, from line ${firstDamaged}`;
  folder.warn(
    `${file} damage`,
    `${folder.nameOf(file)}: skipped ${what}; the bytes are kept there`,
  );
}
