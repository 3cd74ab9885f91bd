import type { ProgressOptions } from '../play/session/rebuild';
import { onEndSignals } from '../play/signals';
import { note } from './output';

/** What the line says while a stored game is played again. */
export const LOADING = 'Loading the game';

/** Wipes the terminal's line, for the next word of progress. */
export const CLEAR_LINE = '\r\x1b[K';

type Task<T> = (work: Required<Pick<ProgressOptions, 'onProgress'>>) => Promise<T>;

/** Does work that may take seconds, and shows on a terminal how far it is. */
export async function showProgress<T>(doing: string, job: Task<T>): Promise<T> {
  const canShow = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let shown = '';
  const clear = (): void => {
    if (shown) note(CLEAR_LINE);
  };
  process.once('exit', clear);
  try {
    return await job({
      onProgress(done) {
        const line = `${doing}: ${Math.floor(100 * done)}%`;
        if (canShow && line !== shown) note(CLEAR_LINE + (shown = line));
      },
    });
  } finally {
    process.off('exit', clear);
    clear();
  }
}

/** `showProgress` for work outside play, where a signal ends the program at once. */
export function withProgress<T>(doing: string, job: Task<T>): Promise<T> {
  const stopListening = onEndSignals((status) => process.exit(status));
  return showProgress(doing, job).finally(stopListening);
}
