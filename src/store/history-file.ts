import type { DataFolder } from './folder';
import type { HistoryLine } from './formats';
import {
  type CacheRules,
  compact,
  type HistoryCache,
  isDropped,
  isUpToDate,
  linesOf,
  loadCache,
  storeCache,
} from './history-cache';
import { readOn, UNREAD, warnOfDamage, warnOfNewerLines } from './history-reader';
import { toJson } from '../engine/text/json';
import { HISTORY_FILE, oldHistoriesIn } from './old-layout';

/** The cache begins at this many lines, and is compacted whenever as many have been added. */
const COMPACT_EVERY = 50;

/** Every stored ending. It is only ever added to, and nothing is read until it is asked for. */
export class HistoryFile {
  private cache: HistoryCache | undefined;

  constructor(
    readonly folder: DataFolder,
    private readonly rules: CacheRules,
  ) {}

  /** Every line, oldest first. A match has a line for each time that it or a level ended. */
  all(): HistoryLine[] {
    return this.files().flatMap((file) => readOn(this.folder, file, UNREAD)?.lines ?? []);
  }

  /** The lines that the rules have kept in the cache, perhaps without their moves. */
  cachedLines(): readonly HistoryLine[] {
    return linesOf(this.update());
  }

  /** Adds a line. False if that could not be done. */
  append(line: HistoryLine): boolean {
    const cache = this.update();
    const isAdded = this.folder.appendLine(HISTORY_FILE, toJson(line));
    // Only now is it known that the file has grown and has not been edited.
    this.catchUp(cache);
    return isAdded;
  }

  /** The cached lines and the tallies of all others, with a warning if any line is damaged. */
  protected summary(): { lines: HistoryLine[]; dropped: HistoryCache['dropped'] } {
    const cache = this.update();
    for (const { file, state } of cache.files) warnOfDamage(this.folder, file, state);
    return { lines: linesOf(cache), dropped: cache.dropped };
  }

  /** The history, and any files of an earlier release that could not be moved into it. */
  private files(): string[] {
    return [HISTORY_FILE, ...oldHistoriesIn(this.folder.path)];
  }

  /** The cache. After a change that no game has vouched for, it is built afresh. */
  private update(): HistoryCache {
    if (this.cache && isUpToDate(this.folder, this.cache)) return this.cache;
    this.cache = loadCache(this.folder, this.rules, this.files());
    for (const { file, state } of this.cache?.files ?? []) {
      warnOfNewerLines(this.folder, file, state);
    }
    return this.cache ?? this.catchUp();
  }

  /** Reads what a cache lacks, or else the whole history, and stores the result. */
  private catchUp(known?: HistoryCache): HistoryCache {
    const { folder, rules } = this;
    const files = this.files().map((file) => ({ file, state: UNREAD }));
    const empty: HistoryCache = { files, dropped: {}, droppedIds: {}, added: 0 };
    this.cache = (known && this.withNewLines(known)) ?? this.withNewLines(empty) ?? empty;
    if (this.cache.added >= COMPACT_EVERY) this.cache = compact(folder, rules, this.cache);
    const lineCount = this.cache.files.reduce((sum, { state }) => sum + state.lineBreaks, 0);
    if (lineCount >= COMPACT_EVERY) storeCache(folder, rules, this.cache);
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
