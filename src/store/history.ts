import * as v from 'valibot';
import { decode, type Format, Unreadable, versionOf } from './decode';
import type { DataFolder } from './folder';
import { HISTORY_LINE, type HistoryLine, text, whole } from './formats';
import { notableLinesOf } from './notable-lines';
import { readAfter, START } from './history-reader';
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

const POSITION = v.object({ size: v.pipe(whole, v.minValue(0)), tail: text });
const CACHE_SCHEMA = v.object({
  positions: v.record(text, v.optional(POSITION)),
  lines: v.array(HISTORY_LINE.schema),
});
type Cache = v.InferOutput<typeof CACHE_SCHEMA>;
const CACHE: Format<Cache> = { migrations: [], schema: CACHE_SCHEMA };
const NONE: Cache = { positions: {}, lines: [] };

/** Every stored ending. It is only ever added to, and nothing is read until it is asked for. */
export class History {
  private known: Cache | undefined;
  private uncached = 0;
  private hasNewerLines = false;

  constructor(readonly folder: DataFolder) {}

  /** Every line, oldest first. A match has a line for each time that it or a level ended. */
  all(): HistoryLine[] {
    return FILES.flatMap((file) => readAfter(this.folder, file, START)?.lines ?? []);
  }

  /**
   * The lines that bear on tables, dailies, courses and score sheets, perhaps without their moves.
   * Their cost does not grow with the history, so these are what a game in play asks for.
   */
  notableLines(): readonly HistoryLine[] {
    let known =
      this.readNewLines(this.known ?? this.readCache()) ?? this.readNewLines(NONE) ?? NONE;
    if (this.uncached >= CACHE_EVERY && !this.hasNewerLines) {
      known = { ...known, lines: notableLinesOf(known.lines) };
      this.folder.write(CACHE_FILE, toJson({ version: versionOf(CACHE), ...known }));
      this.uncached = 0;
    }
    this.known = known;
    return known.lines;
  }

  /** Adds a line. False if that could not be done. */
  append(line: HistoryLine): boolean {
    this.notableLines();
    const file = this.hasNewerLines ? SIDE_FILES[SIDE_FILES.length - 1] : MAIN_FILE;
    return this.folder.appendLine(file, toJson(line));
  }

  private readCache(): Cache {
    const cache = decode(CACHE, this.folder.read(CACHE_FILE) ?? '');
    return cache instanceof Unreadable ? NONE : cache;
  }

  /** Adds what has been written since; undefined if a file has been edited meanwhile. */
  private readNewLines(known: Cache): Cache | undefined {
    let { positions, lines } = known;
    for (const file of FILES) {
      const reading = readAfter(this.folder, file, positions[file] ?? START);
      if (!reading) return undefined;
      positions = { ...positions, [file]: reading.position };
      lines = lines.concat(reading.lines);
      this.uncached += reading.lines.length;
      this.hasNewerLines ||= reading.hasNewer;
    }
    return { positions, lines };
  }
}
