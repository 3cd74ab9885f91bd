import * as fs from 'node:fs';
import { dirname } from 'node:path';

/** How Windows refuses, for a moment, while a virus scanner or an indexer holds a file. */
const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const BUSY_WAITS_MS = [1, 2, 4, 8, 16, 32, 64];

/** The bytes of a file from some point to its end. */
export function readFrom(path: string, start: number): Buffer {
  return withFile(path, 'r', (fd) => {
    const bytes = Buffer.allocUnsafe(Math.max(0, fs.fstatSync(fd).size - start));
    return bytes.subarray(0, fs.readSync(fd, bytes, 0, bytes.length, start));
  });
}

/** Replaces a file in one step, so that a kill or a full disk leaves the old one whole. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(draft, text);
    renameFile(draft, path);
  } catch (error) {
    removeFile(draft);
    throw error;
  }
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
    if (fs.fstatSync(fd).size === size + written) patiently(() => fs.truncateSync(path, size));
    throw new Error('the disk is full');
  });
}

export function renameFile(from: string, to: string): void {
  patiently(() => fs.renameSync(from, to));
}

export function removeFile(path: string): void {
  patiently(() => fs.rmSync(path, { force: true }));
}

/** Waits, off the main thread, until a file is on the drive. */
export async function flushFile(path: string): Promise<void> {
  const file = await fs.promises.open(path, 'r+');
  try {
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Node's recursive `mkdir` spins for ever where a parent exists and yet refuses, as in /proc. */
export function makeFolder(path: string): void {
  if (fs.existsSync(path) || path === dirname(path)) return;
  makeFolder(dirname(path));
  try {
    fs.mkdirSync(path, 0o700);
  } catch (error) {
    if (!fs.existsSync(path)) throw error;
  }
}

function withFile<T>(path: string, flags: string, use: (fd: number) => T): T {
  const fd = patiently(() => fs.openSync(path, flags));
  try {
    return use(fd);
  } finally {
    fs.closeSync(fd);
  }
}

function patiently<T>(attempt: () => T): T {
  for (const ms of process.platform === 'win32' ? BUSY_WAITS_MS : []) {
    try {
      return attempt();
    } catch (error) {
      if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    }
  }
  return attempt();
}
