import * as fs from 'node:fs';
import { platform } from 'node:os';
import { dirname, resolve } from 'node:path';
import { newId } from './ids';

/** The errors that Windows gives while a virus scanner or an indexer holds a file. */
const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const BUSY_WAITS_MS = [1, 2, 4, 8, 16, 32, 64];

/** The bytes of a file from some point to its end. */
export function readFrom(path: string, start: number): Buffer {
  return withFile(path, 'r', (fd) => {
    const bytes = Buffer.allocUnsafe(Math.max(0, fs.fstatSync(fd).size - start));
    return bytes.subarray(0, fs.readSync(fd, bytes, 0, bytes.length, start));
  });
}

/**
 * Replaces a file in one step, so that a kill or a full disk leaves the old one whole. It writes
 * through links, keeps the file's permissions, and obeys them.
 */
export function replaceFile(path: string, text: string | Uint8Array): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old) fs.accessSync(path, fs.constants.R_OK | fs.constants.W_OK);
  const target = followLinks(path);
  const temp = `${target}.${newId()}.tmp`;
  try {
    fs.writeFileSync(temp, text);
    if (old && old.mode !== fs.statSync(temp).mode) fs.chmodSync(temp, old.mode);
    fs.renameSync(temp, target);
  } catch (error) {
    removeFile(temp);
    throw error;
  }
}

/** The file that a path leads to, which need not exist yet. The links must not form a loop. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Adds a line with a single write, which needs no lock against other writers. */
export function appendLine(path: string, line: string): void {
  withFile(path, 'a+', (fd) => {
    const { size } = fs.fstatSync(fd);
    const last = Buffer.from('\n');
    if (size > 0) fs.readSync(fd, last, 0, 1, size - 1);
    // A half-written line must not swallow the new one.
    const bytes = Buffer.from(`${last.toString() === '\n' ? '' : '\n'}${line}\n`);
    const written = fs.writeSync(fd, bytes);
    if (written === bytes.length) return;
    // By its path, since Windows cannot truncate through a handle that appends.
    if (fs.fstatSync(fd).size === size + written) fs.truncateSync(path, size);
    throw new Error('the disk is full');
  });
}

/** Writes bytes at a place in a file, and waits until they are on the drive. */
export function writeAt(path: string, bytes: Uint8Array, start: number): void {
  withFile(path, 'r+', (fd) => {
    for (let done = 0; done < bytes.length;) {
      done += fs.writeSync(fd, bytes, done, bytes.length - done, start + done);
    }
    fs.fsyncSync(fd);
  });
}

/** Removes a file, if it is there. */
export function removeFile(path: string): void {
  fs.rmSync(path, { force: true });
}

/** Waits until a file is on the drive, and its name or its removal too. */
export async function flushFile(path: string): Promise<void> {
  const target = await fs.promises.realpath(path).catch(() => path);
  if (platform() === 'win32') {
    syncInOneStep(target);
    return;
  }
  await sync(target, 'r+');
  await sync(dirname(target), 'r');
}

/**
 * Windows cannot replace a file that is open, so no write may come between the opening and the
 * closing. It cannot flush a folder at all.
 */
function syncInOneStep(path: string): void {
  try {
    withFile(path, 'r+', fs.fsyncSync);
  } catch {
    // The file may have gone.
  }
}

/** Flushes off the main thread. A failure is ignored, since the file may have gone. */
async function sync(path: string, flags: string): Promise<void> {
  await fs.promises
    .open(path, flags)
    .then((file) => file.sync().finally(() => file.close()))
    .catch(() => undefined);
}

/**
 * Makes a folder and its parents, and returns those that were missing. Node's recursive `mkdir`
 * never returns for a path in /proc.
 */
export function makeFolder(path: string): string[] {
  if (fs.existsSync(path) || path === dirname(path)) return [];
  const parents = makeFolder(dirname(path));
  try {
    fs.mkdirSync(path, 0o700);
  } catch (error) {
    if (!fs.existsSync(path)) throw error;
  }
  return [...parents, path];
}

function withFile<T>(path: string, flags: string, use: (fd: number) => T): T {
  const fd = fs.openSync(path, flags);
  try {
    return use(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Tries a file operation again, for a moment, while Windows reports that the file is in use. */
export function retryWhileBusy<T>(attempt: () => T): T {
  for (const ms of platform() === 'win32' ? BUSY_WAITS_MS : []) {
    try {
      return attempt();
    } catch (error) {
      if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    }
  }
  return attempt();
}

/** A system error's cause in words, such as "no space left on device". */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
