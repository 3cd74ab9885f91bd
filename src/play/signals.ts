import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

// On its way out Node restores each terminal's modes, and aborts if that terminal has gone.
const terminals = [0, 1, 2].filter(isatty);
process.on('exit', () => {
  for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
});

/** The exit status for each signal that ends the program: 128 plus its number. */
export const SIGNAL_STATUS = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGQUIT: 131,
  SIGTERM: 143,
  /** Ctrl-Break, on Windows. */
  SIGBREAK: 149,
} as const;

/** Calls back with the exit status when such a signal comes. Returns a function that stops listening. */
export function onEndSignals(end: (status: number) => void): () => void {
  const listener = (signal: keyof typeof SIGNAL_STATUS): void => end(SIGNAL_STATUS[signal]);
  const signals = Object.keys(SIGNAL_STATUS);
  for (const signal of signals) process.on(signal, listener);
  return () => {
    for (const signal of signals) process.off(signal, listener);
  };
}
