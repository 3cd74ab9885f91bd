import { InputError } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { toJson } from '../engine/text/json';
import { quote } from '../engine/text/words';
import type { Context } from '../play/context';
import { dayGivenAwayBy, noteReviewed } from '../play/daily/reviewed';
import { ReviewTask } from '../play/jobs/review-task';
import { History } from '../play/scores/history';
import { ownSeatOf } from '../play/session/past-game';
import { rebuildFirst } from '../play/session/unfinished';
import type { DataFolder } from '../store/folder';
import type { StoredRound } from '../store/formats';
import { listSaves } from '../store/saves';
import type { DisplayFlags, PrintFlags } from './flags';
import { isFile, loadGameFile, loadPastGame, openFolder } from './load-game';
import { print, printError } from './output';
import { REVIEWING } from './plain/review';
import { LOADING, withProgress } from './progress';

/** Shows the review of a replay file, of a stored game by its id, or of the last finished game. */
export async function reviewGame(
  context: Context,
  which: string | undefined,
  flags: PrintFlags & DisplayFlags,
): Promise<void> {
  const { match, round } = isFile(context, which)
    ? await loadGameFile(context, which).then(({ match, saved }) => ({
        match,
        round: saved?.save.duel,
      }))
    : await loadStored(context, openFolder(context, true), which);
  const seat = ownSeatOf(round);
  const interactive = flags.json ? undefined : await import('./interactive.js');
  const isOnScreen = which !== '-' && interactive?.usesScreen(context, flags);
  // The screen asks first.
  if (!isOnScreen && match.moves.length > 0) await countAsTip(context, match);
  if (interactive) return interactive.openReview(context, { match, seat }, flags, which === '-');
  print(
    context,
    toJson(
      await withProgress(context, REVIEWING, (work) =>
        new ReviewTask(context.jobs, match, seat).run(work),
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
): Promise<{ match: Match; round?: StoredRound }> {
  const past = await loadPastGame(context, new History(folder), id);
  if (past) return past;
  const saves = id === undefined ? [] : listSaves(folder, { id });
  const found = await withProgress(context, LOADING, (work) => rebuildFirst(folder, saves, work));
  if (found) return { match: found.match };
  throw new InputError(
    id === undefined
      ? 'no game has been finished yet; play one, or name a replay file'
      : `there is no game or file ${quote(id)}; give an id from "scores" or "resume --list", or a replay file`,
  );
}
