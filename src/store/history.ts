import { versionOf } from './decode';
import { entriesOf, type HistoryEntry } from './entries';
import type { DataFolder } from './folder';
import { HISTORY_LINE, type HistoryLine } from './formats';
import { type HistoryCache, isDropped, linesOf, loadCache, storeCache } from './history-cache';
import { readOn, UNREAD, warnOfDamage } from './history-reader';
import { toJson } from './json';
import { type Stats, statsOf } from './scores';

const MAIN_FILE = 'history.jsonl';
/** Where each version writes once a newer one has taken over the main file. This one's is last. */
const SIDE_FILES = Array.from(
  { length: versionOf(HISTORY_LINE) },
  (_, index) => `history-v${index + 1}.jsonl`,
);
const FILES = [MAIN_FILE, ...SIDE_FILES];

/** The cache is written again once it lacks this many lines. */
const CACHE_EVERY = 50;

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
  private uncached = 0;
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
    const hasNewerLines = this.update().files.some(({ state }) => state.newerCause);
    const file = this.files[hasNewerLines ? this.files.length - 1 : 0];
    return this.folder.appendLine(file, toJson(line));
  }

  private update(): HistoryCache {
    const files = this.files.map((file) => ({ file, state: UNREAD }));
    const empty: HistoryCache = { files, dropped: {}, droppedIds: {} };
    const known = this.cache ?? (this.subfolder ? empty : loadCache(this.folder)) ?? empty;
    this.cache = this.withNewLines(known) ?? this.withNewLines(empty) ?? empty;
    if (!this.subfolder && this.uncached >= CACHE_EVERY) {
      this.cache = storeCache(this.folder, this.cache);
      this.uncached = 0;
    }
    return this.cache;
  }

  /** Undefined if the cache cannot take them: a file was edited, or a dropped match has gone on. */
  private withNewLines(cache: HistoryCache): HistoryCache | undefined {
    const files = [];
    for (const { file, state: before } of cache.files) {
      const state = readOn(this.folder, file, before);
      const added = state?.lines.slice(before.lines.length) ?? [];
      if (!state || added.some(({ id }) => isDropped(cache, id))) return undefined;
      this.uncached += added.length;
      files.push({ file, state });
    }
    return { ...cache, files };
  }
}
