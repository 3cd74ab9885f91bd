import { InputError } from '../engine/errors';
import { quote } from '../engine/text/words';
import { addParToHistory } from '../play/analysis/par';
import { shareText } from '../play/results/share';
import { History } from '../store/history';
import { loadPastGame, openFolder, refuseVersus } from './load-game';
import { print } from './output';
import { withProgress } from './progress';

/** Prints a finished game, by default the last, as a few lines to paste into a chat. */
export async function shareGame(id: string | undefined, isAscii: boolean): Promise<void> {
  const history = new History(openFolder());
  const past = await loadPastGame(history, id);
  if (!past) {
    throw new InputError(
      id === undefined
        ? 'no game has been finished yet; play one first'
        : `there is no finished game ${quote(id)}; "balloon-bash scores" lists the ids`,
    );
  }
  const { match, meta } = past;
  refuseVersus(match, 'share');
  let { par } = meta;
  if (par === undefined) {
    par = await withProgress('Working out par', ({ onProgress }) => {
      onProgress(0);
      return addParToHistory(history, meta);
    });
  }
  print(shareText({ match, meta: { ...meta, par } }, isAscii));
}
