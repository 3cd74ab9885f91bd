import type { Match } from '../../engine/match/match';
import { recordOf } from '../../engine/match/record';
import type { PlayContext } from '../play-context';
import { Table } from '../table/table';
import { freshMeta } from './meta';
import { type ProgressOptions, rebuild } from './rebuild';
import { Session } from './session';

/** Starts a new game from the position after a match's first moves. It enters no table. */
export async function practiceFrom(
  context: PlayContext,
  played: Match,
  moveCount: number,
  work?: ProgressOptions,
): Promise<Session> {
  const moves = played.moves.slice(0, moveCount);
  const match = await rebuild({ ...recordOf(played), moves }, work);
  const meta = { ...freshMeta(match), ranked: false, practice: true, par: null };
  return new Session(context, new Table(match, context.clock), { meta });
}
