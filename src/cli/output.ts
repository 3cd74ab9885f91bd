import { writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { dropControls } from '../engine/text/words';

/** A pipe takes this much without making its writer wait. */
const PIPE_BYTES = 4096;
const [STDOUT, STDERR] = [1, 2];

const written = new Set<number>();

/** Writes results to standard output, a line each. */
export function print(...lines: readonly string[]): void {
  if (lines.length > 0) write(STDOUT, `${lines.join('\n')}\n`);
}

/** A short first text goes straight out: loading Node's streams takes a sixth of a printing command. */
function write(fd: number, text: string): void {
  const isFirst = !written.has(fd);
  written.add(fd);
  try {
    // Only a stream can write more than ASCII to a Windows console.
    if (isFirst && text.length < PIPE_BYTES && /^[\n -~]*$/.test(text)) {
      text = text.slice(writeSync(fd, text));
    }
  } catch {
    // The stream meets the same trouble, and knows what to do about it.
  }
  if (text === '') return;
  const stream = fd === STDOUT ? process.stdout : process.stderr;
  if (stream.listenerCount('error') === 0) {
    stream.on('error', fd === STDOUT ? stopPrinting : () => undefined);
  }
  stream.write(text);
}

/** A reader such as `head` closes the pipe when it has had enough, which is no failure. */
function stopPrinting(error: NodeJS.ErrnoException): never {
  if (error.code === 'EPIPE') process.exit();
  complain(error.message);
  process.exit(1);
}

/** Gives signals their turn, and waits for a reader that has fallen behind. */
export async function takeBreath(): Promise<void> {
  await setImmediate();
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableNeedDrain) await caughtUp(stream);
  }
}

/** A reader that has gone is not waited for. */
function caughtUp(stream: NodeJS.WriteStream): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      stream.off('drain', done).off('close', done);
      resolve();
    };
    stream.on('drain', done).on('close', done);
  });
}

/** Writes to standard error. If nobody reads it, there is nobody to tell. */
export function note(text: string): void {
  write(STDERR, text);
}

/** Writes an error or a warning to standard error, as one line. */
export function complain(message: string): void {
  const lines = message.split('\n').map((line) => line.trim());
  note(`balloon-bash: ${dropControls(lines.filter(Boolean).join(' '))}\n`);
}
