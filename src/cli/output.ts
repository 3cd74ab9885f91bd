import { setImmediate } from 'node:timers/promises';
import { dropControls } from '../engine/text/words';

/** Writes results to standard output, a line each. */
export function print(...lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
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
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
  process.stderr.write(text);
}

/** Writes an error or a warning to standard error, as one line. */
export function complain(message: string): void {
  const lines = message.split('\n').map((line) => line.trim());
  note(`balloon-bash: ${dropControls(lines.filter(Boolean).join(' '))}\n`);
}
