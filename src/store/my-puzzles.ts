import * as v from 'valibot';
import { InputError } from '../engine/errors';
import { toJson } from '../engine/text/json';
import { puzzleOfCode } from '../games/balloons/puzzle/code';
import { decode, type Format, Unreadable, versionOf } from './decode';
import type { DataFolder } from './folder';
import { playerName, text, whole } from './formats';
import { newId } from './ids';

const PUZZLES = 'puzzles';

const FILE_PLACE = v.object(
  {
    path: text,
    /** Which of the file's puzzles, counted from 1. */
    pick: v.optional(whole),
    /** The code of the puzzle that was last seen there, if there was one. */
    code: v.optional(text),
  },
  'an object',
);

const DRAFT = v.object({ pid: whole, file: v.optional(FILE_PLACE) }, 'an object');

const RECORD = v.object({
  code: text,
  date: text,
  name: v.optional(playerName),
  /** Only work in progress has this: the process that wrote it, and the file that it is meant for. */
  draft: v.optional(DRAFT),
});

const FORMAT: Format<PuzzleRecord> = { migrations: [], schema: RECORD };

/** A puzzle's place in a file of the player's. */
export type FilePlace = Readonly<v.InferOutput<typeof FILE_PLACE>>;
type PuzzleRecord = Readonly<v.InferOutput<typeof RECORD>>;

/** A saved puzzle or a draft, with the entry of the data folder that holds it. */
export interface StoredPuzzle extends PuzzleRecord {
  readonly entry: string;
}

/** The player's puzzles and drafts. Each has a file of its own, so two terminals need no lock. */
export class MyPuzzles {
  constructor(private readonly folder: DataFolder) {}

  /** All of them, newest first. */
  list(): StoredPuzzle[] {
    return this.folder
      .list(PUZZLES)
      .flatMap((name) => (name.endsWith('.json') && this.read(`${PUZZLES}/${name}`)) || [])
      .sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  /** The names of the saved puzzles. A draft holds none. */
  takenNames(): string[] {
    return this.list().flatMap(({ draft, name }) => (draft ? [] : (name ?? [])));
  }

  /** The saved puzzle of that name, if there is one. */
  named(name: string | undefined): StoredPuzzle | undefined {
    return this.list().find((stored) => !stored.draft && stored.name === name);
  }

  /** Whether it is still stored, and nobody has changed it. */
  has(stored: StoredPuzzle | undefined): boolean {
    return stored !== undefined && this.read(stored.entry)?.code === stored.code;
  }

  /** Stores a puzzle, by default in a new entry. Undefined if that could not be done. */
  write({
    entry = `${PUZZLES}/${newId()}.json`,
    date = new Date().toISOString(),
    ...rest
  }: Partial<StoredPuzzle> & Pick<StoredPuzzle, 'code'>): StoredPuzzle | undefined {
    const json = toJson({ version: versionOf(FORMAT), date, ...rest });
    return this.folder.write(entry, `${json}\n`) ? { entry, date, ...rest } : undefined;
  }

  /** Deletes a puzzle. False if that could not be done. */
  remove({ entry }: StoredPuzzle): boolean {
    this.folder.removeStaleTempFiles(PUZZLES);
    return this.folder.remove(entry);
  }

  /** A damaged one is set aside, with a warning. */
  private read(entry: string): StoredPuzzle | undefined {
    const { folder } = this;
    const json = folder.read(entry);
    if (json === undefined) return undefined;
    const record = decode(FORMAT, json);
    if (record instanceof Unreadable) {
      folder.skipUnreadable(entry, record);
      return undefined;
    }
    try {
      puzzleOfCode(record.code);
      return { ...record, entry };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      folder.leaveUntouched(entry, error.message);
      return undefined;
    }
  }
}
