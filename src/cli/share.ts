import { InputError } from '../engine/errors';
import { quote } from '../engine/text/words';
import type { Context } from '../play/context';
import { withPar } from '../play/jobs/par';
import { shareText } from '../play/results/share';
import { withOwnCommands } from '../play/results/shell-quoting';
import { History } from '../play/scores/history';
import { loadPastGame, openFolder } from './load-game';
import { print } from './output';
import { withProgress } from './progress';

/** Prints a finished game, by default the last, as a few lines to paste into a chat. */
export async function shareGame(
  context: Context,
  id: string | undefined,
  isAscii: boolean,
): Promise<void> {
  const history = new History(openFolder(context));
  const past = await loadPastGame(context, history, id);
  if (!past) {
    throw new InputError(
      id === undefined
        ? 'no game has been finished yet; play one first'
        : `there is no finished game ${quote(id)}; "${context.commandName} scores" lists the ids`,
    );
  }
  const played = await withProgress(context, 'Working out par', (work) =>
    withPar(context.jobs, history, past, work),
  );
  print(context, withOwnCommands(shareText(played, isAscii), context.commandName));
}
