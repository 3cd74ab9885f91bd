import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { causeOf } from './system-error';

const STALE_DRAFT_MS = 3_600_000;

/** `BALLOON_BASH_HOME`, or else the platform's usual place for a program's data. */
export function dataPath(): string {
  return resolve(process.env.BALLOON_BASH_HOME || envPaths('balloon-bash', { suffix: '' }).data);
}

/** The data folder. Nothing here throws: a failure is a warning, and the game goes on. */
export class DataFolder {
  private readonly warned = new Set<string>();

  constructor(
    readonly path: string,
    public onWarning: (message: string) => void,
    private readonly isReadOnly = false,
  ) {}

  /** Says something, once for each topic. */
  warn(topic: string, message: string): void {
    if (this.warned.has(topic)) return;
    this.warned.add(topic);
    this.onWarning(message);
  }

  pathOf(file: string): string {
    return join(this.path, file);
  }

  /** A file's text, if there is such a file. */
  read(file: string): string | undefined {
    // On a long history this is several times faster than Node 20's own reading as UTF-8.
    return this.tryReading(file, (path) => fs.readFileSync(path).toString());
  }

  /** The names in a folder. */
  list(folder: string): string[] {
    return this.tryReading(folder, (path) => fs.readdirSync(path).sort()) ?? [];
  }

  /** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
  write(file: string, text: string): boolean {
    return this.tryWriting(file, (path) => {
      const draft = `${path}.${process.pid}.tmp`;
      try {
        fs.writeFileSync(draft, text, { flush: true });
        fs.renameSync(draft, path);
      } finally {
        fs.rmSync(draft, { force: true });
      }
    });
  }

  /** Adds a line with a single write, which needs no lock against other writers. */
  appendLine(file: string, line: string): boolean {
    return this.tryWriting(file, (path) => {
      const fd = fs.openSync(path, 'a+');
      try {
        const { size } = fs.fstatSync(fd);
        const last = Buffer.from('\n');
        if (size > 0) fs.readSync(fd, last, 0, 1, size - 1);
        // A half-written line must not swallow the new one.
        const bytes = Buffer.from(`${last.toString() === '\n' ? '' : '\n'}${line}\n`);
        const written = fs.writeSync(fd, bytes);
        if (written < bytes.length) {
          if (fs.fstatSync(fd).size === size + written) fs.ftruncateSync(fd, size);
          throw new Error('the disk is full');
        }
        fs.fsyncSync(fd);
      } finally {
        fs.closeSync(fd);
      }
    });
  }

  remove(file: string): void {
    this.tryWriting(file, (path) => fs.rmSync(path, { force: true }));
  }

  /** Removes the drafts that killed processes have left. A fresh one may still be in use. */
  sweep(folder: string): void {
    for (const name of this.list(folder).filter((entry) => entry.endsWith('.tmp'))) {
      const file = join(folder, name);
      const written = this.tryReading(file, (path) => fs.statSync(path).mtimeMs);
      if (written !== undefined && Date.now() - written > STALE_DRAFT_MS) this.remove(file);
    }
  }

  /** Moves a damaged file out of the way, keeps its bytes, and says so. */
  setAside(file: string): void {
    const suffix = `.${Date.now()}.damaged`;
    const isMoved = this.tryWriting(file, (path) => fs.renameSync(path, path + suffix));
    const kept = isMoved ? `its bytes are kept in ${file}${suffix}` : 'its bytes are kept';
    this.warn(file, `${this.pathOf(file)} is damaged and was skipped; ${kept}`);
  }

  private tryReading<T>(file: string, read: (path: string) => T): T | undefined {
    try {
      return read(this.pathOf(file));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' && code !== 'ENOTDIR') this.warnOfFailure('read', file, error);
      return undefined;
    }
  }

  private tryWriting(file: string, write: (path: string) => void): boolean {
    if (this.isReadOnly) return false;
    try {
      makeFolder(dirname(this.pathOf(file)));
      write(this.pathOf(file));
      return true;
    } catch (error) {
      this.warnOfFailure('write', file, error);
      return false;
    }
  }

  private warnOfFailure(verb: 'read' | 'write', file: string, error: unknown): void {
    const loss = verb === 'write' ? '; you can play on, but nothing is being saved' : '';
    this.warn('failure', `cannot ${verb} ${this.pathOf(file)} (${causeOf(error)})${loss}`);
  }
}

/** Node's recursive `mkdir` spins for ever where a parent exists and yet refuses, as in /proc. */
function makeFolder(path: string): void {
  if (fs.existsSync(path) || path === dirname(path)) return;
  makeFolder(dirname(path));
  try {
    fs.mkdirSync(path);
  } catch (error) {
    if (!fs.existsSync(path)) throw error;
  }
}
