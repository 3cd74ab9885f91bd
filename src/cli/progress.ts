import type { Work } from '../play/rebuild';
import { onEndSignals } from '../play/signals';
import { note } from './output';

const CLEAR_LINE = '\r\x1b[K';

/** Does work that may take seconds. A terminal shows how far it is, and a signal ends it. */
export async function withProgress<T>(
  doing: string,
  work: (watch: Required<Pick<Work, 'onProgress'>>) => Promise<T>,
): Promise<T> {
  const canShow = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let clear = '';
  const stopListening = onEndSignals((status) => {
    note(clear);
    process.exit(status);
  });
  try {
    return await work({
      onProgress(done) {
        if (canShow) note(`${(clear = CLEAR_LINE)}${doing}: ${Math.floor(100 * done)}%`);
      },
    });
  } finally {
    stopListening();
    if (clear) note(clear);
  }
}
