import type { ProgressOptions } from '../play/session/rebuild';
import { onEndSignals } from '../play/signals';
import { isTerminal, writeStderr } from './output';

/** What the line says while a stored game is played again. */
export const LOADING = 'Loading the game';

const CLEAR_LINE = '\r\x1b[K';

type Task<T> = (work: Required<Pick<ProgressOptions, 'onProgress'>>) => Promise<T>;

/** Runs a task that can show one changing line on a terminal, and clears that line afterwards. */
export async function withStatusLine<T>(
  task: (show: (line: string) => void) => Promise<T>,
): Promise<T> {
  let shown = '';
  const show = (line: string): void => {
    if (line !== shown && isTerminal(process.stderr)) writeStderr(CLEAR_LINE + (shown = line));
  };
  const clear = (): void => show('');
  process.once('exit', clear);
  return task(show).finally(() => {
    process.off('exit', clear);
    clear();
  });
}

/** Does work that may take seconds, and shows on a terminal how far it is. */
export function showProgress<T>(doing: string, job: Task<T>): Promise<T> {
  return withStatusLine((show) =>
    job({ onProgress: (done) => show(`${doing}: ${Math.floor(100 * done)}%`) }),
  );
}

/** `showProgress` for work outside play, where a signal ends the program at once. */
export function withProgress<T>(doing: string, job: Task<T>): Promise<T> {
  const stopListening = onEndSignals((status) => process.exit(status));
  return showProgress(doing, job).finally(stopListening);
}
