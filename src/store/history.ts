import { versionOf } from './decode';
import { entriesOf, type HistoryEntry } from './entries';
import type { DataFolder } from './folder';
import { HISTORY_LINE, type HistoryLine } from './formats';
import {
  compact,
  type HistoryCache,
  isDropped,
  isUpToDate,
  linesOf,
  loadCache,
  storeCache,
} from './history-cache';
import { readOn, UNREAD, warnOfDamage, warnOfNewerLines } from './history-reader';
import { toJson } from './json';
import { type Stats, statsOf } from './scores';

const MAIN_FILE = 'history.jsonl';
/** Where each version writes once a newer one has taken over the main file. This one's is last. */
const SIDE_FILES = Array.from(
  { length: versionOf(HISTORY_LINE) },
  (_, index) => `history-v${index + 1}.jsonl`,
);
const FILES = [MAIN_FILE, ...SIDE_FILES];

/** The cache begins at this many lines, and is compacted whenever as many have been added. */
const COMPACT_EVERY = 50;

/** What the high scores show of one game. */
export interface GameScores {
  /** Its ranked matches: at least those that are in a table, are dailies, or lack their par. */
  readonly entries: readonly HistoryEntry[];
  /** The figures of all its ranked matches. */
  readonly stats: Stats;
}

/** Every stored ending. It is only ever added to, and nothing is read until it is asked for. */
export class History {
  private cache: HistoryCache | undefined;
  /** The main file comes first, and this version's side file last. */
  private readonly files: readonly string[];

  /** With a `subfolder` it is a history of its own there, which has no cache on disk. */
  constructor(
    readonly folder: DataFolder,
    private readonly subfolder?: string,
  ) {
    this.files = subfolder ? FILES.map((file) => `${subfolder}/${file}`) : FILES;
  }

  /** Every line, oldest first. A match has a line for each time that it or a level ended. */
  all(): HistoryLine[] {
    return this.files.flatMap((file) => readOn(this.folder, file, UNREAD)?.lines ?? []);
  }

  /**
   * The lines that bear on tables, dailies, courses and score sheets, perhaps without their moves.
   * They come from the cache, so a long history does not slow a game down.
   */
  notableLines(): readonly HistoryLine[] {
    return linesOf(this.update());
  }

  /** A game's high scores, from the cache. `today` is a UTC date such as 2026-12-25. */
  scoresOf(game: string, today: string): GameScores {
    const cache = this.update();
    for (const { file, state } of cache.files) warnOfDamage(this.folder, file, state);
    const entries = entriesOf(linesOf(cache), game);
    return { entries, stats: statsOf(entries, today, cache.dropped[game]) };
  }

  /** Adds a line. False if that could not be done. */
  append(line: HistoryLine): boolean {
    const cache = this.update();
    const hasNewerLines = cache.files.some(({ state }) => state.newerCause);
    const file = this.files[hasNewerLines ? this.files.length - 1 : 0];
    const isAdded = this.folder.appendLine(file, toJson(line));
    // Only now is it known that the file has grown and has not been edited.
    this.catchUp(cache);
    return isAdded;
  }

  /** The cache. After a change that no game has vouched for, it is built afresh. */
  private update(): HistoryCache {
    if (this.cache && isUpToDate(this.folder, this.cache)) return this.cache;
    this.cache = this.subfolder ? undefined : loadCache(this.folder);
    for (const { file, state } of this.cache?.files ?? []) {
      warnOfNewerLines(this.folder, file, state);
    }
    return this.cache ?? this.catchUp();
  }

  /** Reads what a cache lacks, or else the whole history, and stores the result. */
  private catchUp(known?: HistoryCache): HistoryCache {
    const files = this.files.map((file) => ({ file, state: UNREAD }));
    const empty: HistoryCache = { files, dropped: {}, droppedIds: {}, added: 0 };
    this.cache = (known && this.withNewLines(known)) ?? this.withNewLines(empty) ?? empty;
    if (this.subfolder) return this.cache;
    if (this.cache.added >= COMPACT_EVERY) this.cache = compact(this.folder, this.cache);
    const lineCount = this.cache.files.reduce((sum, { state }) => sum + state.lineBreaks, 0);
    if (lineCount >= COMPACT_EVERY) storeCache(this.folder, this.cache);
    return this.cache;
  }

  /** Undefined if the cache cannot take them: a file was edited, or a dropped match has gone on. */
  private withNewLines(cache: HistoryCache): HistoryCache | undefined {
    const files = [];
    let { added } = cache;
    for (const { file, state: before } of cache.files) {
      const state = readOn(this.folder, file, before);
      const lines = state?.lines.slice(before.lines.length) ?? [];
      if (!state || lines.some(({ id }) => isDropped(cache, id))) return undefined;
      added += lines.length;
      files.push({ file, state });
    }
    return { ...cache, files, added };
  }
}
