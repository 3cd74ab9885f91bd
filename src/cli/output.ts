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
    // The stream will meet the same error, and handles it.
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
  printError(error.message);
  process.exit(1);
}

/** Lets signal handlers run, and waits until slow readers of the output have caught up. */
export async function waitForOutput(): Promise<void> {
  await setImmediate();
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableNeedDrain) await drained(stream);
  }
}

/** A reader that has gone is not waited for. */
function drained(stream: NodeJS.WriteStream): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      stream.off('drain', done).off('close', done);
      resolve();
    };
    stream.on('drain', done).on('close', done);
  });
}

/** Whether all these streams are a terminal that can move its cursor. */
export function isTerminal(...streams: readonly { isTTY?: boolean }[]): boolean {
  return streams.every(({ isTTY }) => isTTY) && process.env.TERM !== 'dumb';
}

/** Writes to standard error. A failure is ignored, since there is nowhere to report it. */
export function writeStderr(text: string): void {
  write(STDERR, text);
}

/** Writes an error or a warning to standard error, as one line. */
export function printError(message: string): void {
  const lines = message.split('\n').map((line) => line.trim());
  writeStderr(`balloon-bash: ${dropControls(lines.filter(Boolean).join(' '))}\n`);
}
