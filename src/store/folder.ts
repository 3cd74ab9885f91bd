import { readdirSync, renameSync, type Stats, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Unreadable } from './decode';
import * as files from './files';
import { migrateFolder } from './old-layout';

const STALE_TEMP_MS = 3_600_000;

/** A write survives a kill at once, but a power cut only after a flush, which follows this late. */
const FLUSH_DELAY_MS = 100;

/** The data folder. Nothing here throws: a failure is a warning, and the game goes on. */
export class DataFolder {
  /** The warnings given so far, by topic. */
  readonly warnings = new Map<string, string>();
  private readonly unflushed = new Set<string>();
  private flushing = Promise.resolve();
  /** Set once its owner has left, after which nothing is written or tried again. */
  isClosed = false;

  constructor(
    readonly path: string,
    public onWarning: (message: string) => void,
    private readonly isReadOnly = false,
  ) {
    if (!isReadOnly) migrateFolder(path);
  }

  /** Gives a warning, once for each topic. */
  warn(topic: string, message: string): void {
    if (this.warnings.has(topic)) return;
    this.warnings.set(topic, message);
    this.onWarning(message);
  }

  /** The full path of a file in the folder. */
  pathOf(file: string): string {
    return join(this.path, file);
  }

  /** A file as a warning names it. */
  nameOf(file: string): string {
    return this.pathOf(file);
  }

  /** A file's text, if there is such a file. */
  read(file: string): string | undefined {
    return this.readFrom(file, 0)?.toString();
  }

  /** A file's bytes from some point on, if there is such a file. */
  readFrom(file: string, start: number): Buffer | undefined {
    return this.tryReading(file, (path) => files.readFrom(path, start));
  }

  /** A file's size and times, if there is such a file. */
  stat(file: string): Stats | undefined {
    return this.tryReading(file, (path) => statSync(path, { throwIfNoEntry: false }));
  }

  /** The names in a folder. */
  list(folder: string): string[] {
    return this.tryReading(folder, (path) => readdirSync(path).sort()) ?? [];
  }

  /** Replaces a file in one step. False if that could not be done. */
  write(file: string, text: string): boolean {
    return this.tryWriting(file, (path) => {
      this.reserve?.(file, () => Buffer.byteLength(text));
      files.replaceFile(path, text);
    });
  }

  /** Adds a whole line to a file, or nothing. */
  appendLine(file: string, line: string): boolean {
    return this.tryWriting(file, (path) => {
      this.reserve?.(file, (size) => size + Buffer.byteLength(line) + 1);
      files.appendLine(path, line);
    });
  }

  /** Removes a file. False if that could not be done. */
  remove(file: string): boolean {
    return this.tryWriting(file, files.removeFile);
  }

  /** Waits until all that was written is on the drive. */
  flush(): Promise<void> {
    this.flushing = this.flushing.then(async () => {
      for (const path of [...this.unflushed]) {
        this.unflushed.delete(path);
        await files.flushFile(path);
      }
    });
    return this.flushing;
  }

  /** Removes the temporary files that killed processes have left. A fresh one may still be in use. */
  removeStaleTempFiles(folder: string): void {
    for (const name of this.list(folder).filter((entry) => entry.endsWith('.tmp'))) {
      const file = join(folder, name);
      const written = this.stat(file)?.mtimeMs;
      if (written !== undefined && Date.now() - written > STALE_TEMP_MS) this.remove(file);
    }
  }

  /** Moves a damaged file out of the way, keeps its bytes, and says so. */
  setAside(file: string, cause: string): void {
    const suffix = `.${Date.now()}.damaged`;
    const isMoved = this.tryWriting(file, (path) => renameSync(path, path + suffix));
    const kept = isMoved ? `its bytes are kept in ${file}${suffix}` : 'its bytes are kept';
    this.warn(file, `${this.nameOf(file)} is damaged (${cause}) and was skipped; ${kept}`);
  }

  /** Warns that a file cannot be used, though it may be sound, and so stays as it is. */
  leaveUntouched(file: string, cause: string): void {
    this.warn(file, `${this.nameOf(file)} is left untouched: ${cause}`);
  }

  /** Passes over a file that could not be decoded. Only a damaged one is moved. */
  skipUnreadable(file: string, { kind, cause }: Unreadable): void {
    if (kind === 'damaged') this.setAside(file, cause);
    else this.leaveUntouched(file, `${cause}; upgrade to use it`);
  }

  /** Where room is limited: throws if a file may not grow to the size that `sizeAfter` gives. */
  protected reserve?(file: string, sizeAfter: (size: number) => number): void;

  private tryReading<T>(file: string, read: (path: string) => T): T | undefined {
    try {
      return files.retryWhileBusy(() => read(this.pathOf(file)));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' && code !== 'ENOTDIR') this.warnOfFailure('read', file, error);
      return undefined;
    }
  }

  private tryWriting(file: string, write: (path: string) => void): boolean {
    if (this.isReadOnly || this.isClosed) return false;
    try {
      for (const made of files.makeFolder(dirname(this.pathOf(file)))) this.flushSoon(made);
      files.retryWhileBusy(() => write(this.pathOf(file)));
    } catch (error) {
      this.warnOfFailure('write', file, error);
      return false;
    }
    this.flushSoon(this.pathOf(file));
    return true;
  }

  private flushSoon(path: string): void {
    if (this.unflushed.size === 0) setTimeout(() => void this.flush(), FLUSH_DELAY_MS).unref();
    this.unflushed.add(path);
  }

  private warnOfFailure(verb: 'read' | 'write', file: string, error: unknown): void {
    const loss = verb === 'write' ? '; you can play on, and saving will be tried again' : '';
    this.warn('failure', `cannot ${verb} ${this.nameOf(file)} (${files.causeOf(error)})${loss}`);
  }
}
