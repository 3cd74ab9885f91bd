// The history, cut down to the matches that still matter and tallies of all the others.
//
// A game that adds a line to the history adds it here too, with the file's new size and times. The
// cache is built afresh when anything else has touched the history, when other rules wrote it, and
// when a line comes for a match that it has dropped.
import * as v from 'valibot';
import { parseObject, Unreadable } from './decode';
import { type HistoryEntry, matchesIn } from './entries';
import type { DataFolder } from './folder';
import { type HistoryLine, listOf, moveCountOf, text, whole } from './formats';
import { fingerprintOf, READ_STATE } from './history-reader';
import { toJson } from '../engine/text/json';
import { savedIds } from './saves';

const FILE = 'highlights.json';
/** Raise this when the cache's fields change. */
const VERSION = 5;
/** The matches of the newest lines may yet get a name, a par or another ending. */
const NEWEST_LINES = 20;

const CACHE = v.object({
  /** The state of each history file, without the lines of the dropped matches. */
  files: listOf(v.object({ file: text, state: READ_STATE })),
  /** The tallies of the matches that were dropped, by name. */
  dropped: v.record(text, v.optional(v.record(text, v.number()))),
  /**
   * The ids of all dropped matches, each between spaces, grouped by their last two characters.
   * Strings load far faster than lists, and short ones are quick to search.
   */
  droppedIds: v.record(text, v.optional(text)),
  /** How many lines have been added since matches were last dropped. */
  added: whole,
});

/** What is known of the history. */
export type HistoryCache = v.InferOutput<typeof CACHE>;

/** What the cache is to keep. */
export interface CacheRules {
  /** Differs in any release that may understand other lines, or keep or count them otherwise. */
  stamp(): string;
  /** The matches whose lines are still needed. */
  keep(matches: readonly HistoryEntry[]): HistoryEntry[];
  /** Some tallies, with these matches counted too. */
  count(
    matches: readonly HistoryEntry[],
    tallies: HistoryCache['dropped'],
  ): HistoryCache['dropped'];
}

/** The stored cache of some files, unless it is damaged, another release's, or out of date. */
export function loadCache(
  folder: DataFolder,
  rules: CacheRules,
  files: readonly string[],
): HistoryCache | undefined {
  const data = parseObject(folder.read(FILE) ?? '');
  if (data instanceof Unreadable || data.version !== VERSION) return undefined;
  const cache = v.safeParse(CACHE, data);
  if (!cache.success || data.stamp !== rules.stamp()) return undefined;
  const hasAllFiles = cache.output.files.map(({ file }) => file).join() === files.join();
  return hasAllFiles && isUpToDate(folder, cache.output) ? cache.output : undefined;
}

/** Whether nothing has touched the history since a cache took it in. */
export function isUpToDate(folder: DataFolder, { files }: HistoryCache): boolean {
  return files.every(({ file, state }) => state.fingerprint === fingerprintOf(folder, file));
}

/** Writes a cache to the data folder. */
export function storeCache(folder: DataFolder, rules: CacheRules, cache: HistoryCache): void {
  folder.write(FILE, toJson({ version: VERSION, stamp: rules.stamp(), ...cache }));
}

/** A cache without the matches that no longer matter. */
export function compact(folder: DataFolder, rules: CacheRules, cache: HistoryCache): HistoryCache {
  const matches = matchesIn(linesOf(cache));

  // Two entries may share an id, and are told apart only by all the lines that have it.
  const idOf = ({ lines }: HistoryEntry): string => lines[0].id;
  const keptIds = new Set([
    ...rules.keep(matches).map(idOf),
    ...cache.files.flatMap(({ state }) => state.lines.slice(-NEWEST_LINES)).map(({ id }) => id),
    ...savedIds(folder),
  ]);
  const gone = matches.filter((entry) => !keptIds.has(idOf(entry)));
  // A par is added by writing a line again, which takes its moves.
  const needMoves = new Set(matches.filter(({ par }) => par === undefined).map(idOf));
  const shorten = (line: HistoryLine): HistoryLine =>
    needMoves.has(line.id) ? line : { ...line, kept: moveCountOf(line), moves: '' };
  const droppedIds = { ...cache.droppedIds };
  for (const id of gone.map(idOf)) {
    droppedIds[groupOf(id)] = `${droppedIds[groupOf(id)] ?? ' '}${id} `;
  }

  return {
    files: cache.files.map(({ file, state }) => {
      const lines = state.lines.filter(({ id }) => keptIds.has(id)).map(shorten);
      return { file, state: { ...state, lines } };
    }),
    dropped: rules.count(gone, cache.dropped),
    droppedIds,
    added: 0,
  };
}

/** Whether a match's lines have been dropped from a cache. */
export function isDropped({ droppedIds }: HistoryCache, id: string): boolean {
  return droppedIds[groupOf(id)]?.includes(` ${id} `) ?? false;
}

function groupOf(id: string): string {
  return id.slice(-2);
}

/** The lines that a cache holds, in the order of the history. */
export function linesOf({ files }: HistoryCache): HistoryLine[] {
  return files.flatMap(({ state }) => state.lines);
}
