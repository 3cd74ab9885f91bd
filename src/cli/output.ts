import { setImmediate } from 'node:timers/promises';
import { dropControls } from '../engine/text/words';
import type { Context } from '../play/context';

type HasTerminal = Pick<Context, 'terminal'>;

/** Writes results to standard output, a line each. */
export function print({ terminal }: HasTerminal, ...lines: readonly string[]): void {
  if (lines.length > 0) terminal.stdout.write(`${lines.join('\n')}\n`);
}

/** Writes an error or a warning to standard error, as one line. */
export function printError({ terminal }: HasTerminal, message: string): void {
  const lines = message.split('\n').map((line) => line.trim());
  terminal.stderr.write(`balloon-bash: ${dropControls(lines.filter(Boolean).join(' '))}\n`);
}

/** Lets signal handlers and other players run, and waits until slow readers have caught up. */
export async function waitForOutput({ terminal }: HasTerminal): Promise<void> {
  await setImmediate();
  for (const output of [terminal.stdout, terminal.stderr]) {
    if (output.isFull) await output.flush();
  }
}

/** Whether all these streams are a terminal that can move its cursor. */
export function isTerminal(
  { terminal }: HasTerminal,
  ...streams: readonly ('stdin' | 'stdout' | 'stderr')[]
): boolean {
  return streams.every((name) => terminal[name].isTTY) && terminal.env.TERM !== 'dumb';
}
