import { Worker } from 'node:worker_threads';
import type { Tip } from '../engine/match/game';
import type { Match } from '../engine/match/match';
import type { GameState } from '../engine/match/state';

/** What the tip worker is started with. */
export interface TipJob {
  readonly game: string;
  readonly state: GameState;
}

/** Finds a tip on another thread, so that the screen goes on. An aborted search finds none. */
export function findTip(match: Match, signal?: AbortSignal): Promise<Tip | undefined> {
  const workerData: TipJob = { game: match.game.id, state: match.state };
  const worker = new Worker(require.resolve('#tip-worker'), { workerData, execArgv: [] });
  signal?.addEventListener('abort', () => void worker.terminate());
  return new Promise((resolve, reject) => {
    worker.once('message', (tip: Tip | undefined) => resolve(signal?.aborted ? undefined : tip));
    worker.once('error', reject);
    worker.once('exit', () => resolve(undefined));
  });
}
