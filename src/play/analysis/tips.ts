import type { Tip } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import { runJob } from './run-job';

/** Finds a tip on the worker thread, so that the screen goes on. An aborted search finds none. */
export function findTip({ game, state }: Match, signal?: AbortSignal): Promise<Tip | undefined> {
  return runJob('tip', { game: game.id, state }, { priority: 'urgent', signal });
}
