import type { Context } from '../play/context';
import type { ProgressOptions } from '../play/session/progress';
import { Exit } from '../play/terminal-device';
import { isTerminal } from './output';

/** What the line says while a stored game is played again. */
export const LOADING = 'Loading the game';

const CLEAR_LINE = '\r\x1b[K';

type Task<T> = (work: Required<ProgressOptions>) => Promise<T>;

/** Runs a task outside play. An end signal aborts the task, and ends the command at once. */
export function untilEndSignal<T>(
  { terminal }: Context,
  task: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  const stopListening = terminal.onEndSignal((status) => stop.abort(new Exit(status)));
  return new Promise<T>((resolve, reject) => {
    stop.signal.addEventListener('abort', () => reject(stop.signal.reason as Exit));
    task(stop.signal).then(resolve, reject);
  }).finally(stopListening);
}

/** Runs a task that can show one changing line on a terminal, and clears that line afterwards. */
export async function withStatusLine<T>(
  context: Context,
  task: (show: (line: string) => void) => Promise<T>,
): Promise<T> {
  let shown = '';
  const show = (line: string): void => {
    if (line !== shown && isTerminal(context, 'stderr')) {
      context.terminal.stderr.write(CLEAR_LINE + (shown = line));
    }
  };
  return task(show).finally(() => show(''));
}

/** Does work that may take seconds, until an end signal, and shows on a terminal how far it is. */
export function withProgress<T>(context: Context, doing: string, task: Task<T>): Promise<T> {
  return withStatusLine(context, (show) =>
    untilEndSignal(context, (signal) =>
      task({
        signal,
        onProgress: (done) => signal.aborted || show(`${doing}: ${Math.floor(100 * done)}%`),
      }),
    ),
  );
}
