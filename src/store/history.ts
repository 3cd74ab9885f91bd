import { arrayOf, check, objectOf, recordWith, text } from './checks';
import { decode, type Format, Unreadable, versionOf } from './decode';
import type { DataFolder } from './folder';
import { HISTORY_LINE, type HistoryLine } from './formats';
import { highlightsOf } from './highlights';
import { type Bookmark, readAfter, START } from './history-file';
import { toJson } from './json';

const MAIN_FILE = 'history.jsonl';
/** Where each version writes once a newer one has taken over the main file. This one's is last. */
const SIDE_FILES = Array.from(
  { length: versionOf(HISTORY_LINE) },
  (_, index) => `history-v${index + 1}.jsonl`,
);
const FILES = [MAIN_FILE, ...SIDE_FILES];

const CACHE_FILE = 'highlights.json';
/** The cache is written again once it lacks this many lines. */
const CACHE_EVERY = 100;

interface Highlights {
  readonly bookmarks: Partial<Record<string, Bookmark>>;
  readonly lines: readonly HistoryLine[];
}

const size = check('a size', (value) => Number.isSafeInteger(value) && (value as number) >= 0);
const CACHE: Format<Highlights> = {
  migrations: [],
  check: recordWith<Highlights>({
    bookmarks: objectOf(/./, recordWith<Bookmark>({ size, landmark: text })),
    lines: arrayOf(HISTORY_LINE.check),
  }),
};
const NONE: Highlights = { bookmarks: {}, lines: [] };

/** Every stored ending. It is only ever added to, and nothing is read until it is asked for. */
export class History {
  private known: Highlights | undefined;
  private uncached = 0;
  private isTakenOver = false;

  constructor(readonly folder: DataFolder) {}

  /** Every line, oldest first. A match has a line for each time that it or a level ended. */
  all(): HistoryLine[] {
    return FILES.flatMap((file) => readAfter(this.folder, file, START)?.lines ?? []);
  }

  /**
   * The lines that bear on tables, dailies, courses and score sheets, perhaps without their moves.
   * Their cost does not grow with the history, so these are what a game in play asks for.
   */
  highlights(): readonly HistoryLine[] {
    let known = this.readOn(this.known ?? this.readCache()) ?? this.readOn(NONE) ?? NONE;
    if (this.uncached >= CACHE_EVERY && !this.isTakenOver) {
      known = { ...known, lines: highlightsOf(known.lines) };
      this.folder.write(CACHE_FILE, toJson({ version: versionOf(CACHE), ...known }));
      this.uncached = 0;
    }
    this.known = known;
    return known.lines;
  }

  /** Adds a line. False if that could not be done. */
  append(line: HistoryLine): boolean {
    this.highlights();
    const file = this.isTakenOver ? SIDE_FILES[SIDE_FILES.length - 1] : MAIN_FILE;
    return this.folder.appendLine(file, toJson(line));
  }

  private readCache(): Highlights {
    const cache = decode(CACHE, this.folder.read(CACHE_FILE) ?? '');
    return cache instanceof Unreadable ? NONE : cache;
  }

  /** Adds what has been written since; undefined if a file has been edited meanwhile. */
  private readOn(known: Highlights): Highlights | undefined {
    let { bookmarks, lines } = known;
    for (const file of FILES) {
      const reading = readAfter(this.folder, file, bookmarks[file] ?? START);
      if (!reading) return undefined;
      bookmarks = { ...bookmarks, [file]: reading.bookmark };
      lines = lines.concat(reading.lines);
      this.uncached += reading.lines.length;
      this.isTakenOver ||= reading.hasNewer;
    }
    return { bookmarks, lines };
  }
}
