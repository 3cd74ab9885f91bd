import type { Tip } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import type { GameState } from '../../engine/match/state';
import { answerOf } from './worker';

/** What the tip worker is started with. */
export interface TipJob {
  readonly game: string;
  readonly state: GameState;
}

/** Finds a tip on another thread, so that the screen goes on. An aborted search finds none. */
export function findTip(match: Match, signal?: AbortSignal): Promise<Tip | undefined> {
  const workerData: TipJob = { game: match.game.id, state: match.state };
  return answerOf(require.resolve('#tip-worker'), workerData, { signal, isAwaited: true });
}
