// The history, cut down to the matches that still matter and sums for all the others.
import * as v from 'valibot';
import { version } from '../../package.json';
import { descriptorsOf } from '../engine/options/setup';
import { GAMES } from '../games';
import { parseObject, Unreadable } from './decode';
import { type HistoryEntry, matchesIn } from './entries';
import type { DataFolder } from './folder';
import { type HistoryLine, listOf, moveCountOf, text, whole } from './formats';
import { fingerprintOf, READ_STATE } from './history-reader';
import { toJson } from './json';
import { notableEntriesOf } from './notable-entries';
import { savedIds } from './saves';
import { TOTALS, totalsOf } from './scores';

const FILE = 'highlights.json';
/** Raise this when the cache's fields change, or the choice of notable entries. */
const VERSION = 4;
/** The matches of the newest lines may yet get a name, a par or another ending. */
const NEWEST_LINES = 20;

const CACHE = v.object({
  /** The state of each history file, without the lines of the dropped matches. */
  files: listOf(v.object({ file: text, state: READ_STATE })),
  /** By game, the sums of the ranked matches that were dropped. */
  dropped: v.record(text, v.optional(TOTALS)),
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

/** The stored cache, unless it is damaged, another release's, or out of date. */
export function loadCache(folder: DataFolder): HistoryCache | undefined {
  const data = parseObject(folder.read(FILE) ?? '');
  if (data instanceof Unreadable || data.stamp !== stamp()) return undefined;
  const cache = v.safeParse(CACHE, data);
  return cache.success && isUpToDate(folder, cache.output) ? cache.output : undefined;
}

/** Whether nothing has touched the history since a cache took it in. */
export function isUpToDate(folder: DataFolder, { files }: HistoryCache): boolean {
  return files.every(({ file, state }) => state.fingerprint === fingerprintOf(folder, file));
}

/** Writes a cache to the data folder. */
export function storeCache(folder: DataFolder, cache: HistoryCache): void {
  folder.write(FILE, toJson({ version: VERSION, stamp: stamp(), ...cache }));
}

/** A cache without the matches that no longer matter. */
export function compact(folder: DataFolder, cache: HistoryCache): HistoryCache {
  const matches = matchesIn(linesOf(cache));
  const rankedOf = (game: string, entries: HistoryEntry[]): HistoryEntry[] =>
    entries.filter((entry) => entry.ranked && entry.game === game);
  // Two entries may share an id, and are told apart only by all the lines that have it.
  const idOf = ({ lines }: HistoryEntry): string => lines[0].id;
  const keptIds = new Set([
    ...GAMES.flatMap((game) => notableEntriesOf(game, rankedOf(game.id, matches))).map(idOf),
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
    dropped: Object.fromEntries(
      GAMES.map(({ id }) => [id, totalsOf(rankedOf(id, gone), cache.dropped[id])]),
    ),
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

/** Differs in any release that may understand other lines, or rank them otherwise. */
function stamp(): string {
  const options = GAMES.map(({ id, setup }) => [
    id,
    descriptorsOf(setup).map(([name, { range, choices }]) => [name, range, choices]),
  ]);
  return [VERSION, version, options].join();
}
