import { InputError } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { toJson } from '../engine/text/json';
import { quote } from '../engine/text/words';
import type { Context } from '../play/context';
import { dayGivenAwayBy, noteReviewed } from '../play/daily/reviewed';
import { ReviewTask } from '../play/jobs/review-task';
import { History } from '../play/scores/history';
import { rebuildFirst } from '../play/session/unfinished';
import type { DataFolder } from '../store/folder';
import { listSaves } from '../store/saves';
import type { DisplayFlags, PrintFlags } from './flags';
import { isFile, loadPastGame, loadReplay, openFolder, refuseVersus } from './load-game';
import { print, printError } from './output';
import { REVIEWING } from './plain/review';
import { LOADING, withProgress } from './progress';

/** Shows the review of a replay file, of a stored game by its id, or of the last finished game. */
export async function reviewGame(
  context: Context,
  which: string | undefined,
  flags: PrintFlags & DisplayFlags,
): Promise<void> {
  const match = isFile(context, which)
    ? await loadReplay(context, which)
    : await loadStored(context, openFolder(context, true), which);
  refuseVersus(match, 'review');
  const interactive = flags.json ? undefined : await import('./interactive.js');
  const isOnScreen = which !== '-' && interactive?.usesScreen(context, flags);
  // The screen asks first.
  if (!isOnScreen && match.moves.length > 0) await countAsTip(context, match);
  if (interactive) return interactive.openReview(context, match, flags, which === '-');
  print(
    context,
    toJson(
      await withProgress(context, REVIEWING, (work) =>
        new ReviewTask(context.jobs, match).run(work),
      ),
    ),
  );
}

async function countAsTip(context: Context, match: Match): Promise<void> {
  const day = dayGivenAwayBy(new History(openFolder(context, true)), match);
  if (!day) return;
  const folder = openFolder(context);
  noteReviewed(folder, day);
  printError(
    context,
    `the daily puzzle of ${day} is not solved yet, so this review counts as a tip`,
  );
  await folder.flush();
}

async function loadStored(
  context: Context,
  folder: DataFolder,
  id: string | undefined,
): Promise<Match> {
  const found =
    (await loadPastGame(context, new History(folder), id)) ??
    (await withProgress(context, LOADING, (work) => {
      const saves = id === undefined ? [] : listSaves(folder, { id });
      return rebuildFirst(folder, saves, work);
    }));
  if (found) return found.match;
  throw new InputError(
    id === undefined
      ? 'no game has been finished yet; play one, or name a replay file'
      : `there is no game or file ${quote(id)}; give an id from "scores" or "resume --list", or a replay file`,
  );
}
