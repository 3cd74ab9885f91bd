import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Match } from '../../engine/match/match';
import type { GameState } from '../../engine/match/state';

/** How `solve` may work. */
export interface SolveOptions {
  /** For a game that is searched as a whole: the time that it may take. */
  readonly seconds: number;
  /** For a game that is searched as a whole: the most worker threads. By default, one a core. */
  readonly threads?: number;
  /** Stops early; the match then holds the best that was found so far. */
  readonly signal?: AbortSignal;
  /** Called whenever the best score so far, or the number of moves made, changes. */
  readonly onProgress?: (score: number, moves: number) => void;
}

/** What a search worker is started with. */
export interface SearchJob {
  readonly game: string;
  readonly state: GameState;
  readonly seed: string;
  /** When to be done, by `Date.now()`, the one clock that threads share. */
  readonly deadline: number;
  /** How many threads search, and the name of the channel that they share. */
  readonly threads: number;
  readonly channel: string;
}

/** A plan with its moves as text. */
interface TextPlan {
  readonly moves: readonly string[];
  readonly score: number;
}

/** A message from a search worker: a better plan, or the playouts run since its last count. */
export type SearchReport = TextPlan | { readonly playouts: number };

/** Searches on worker threads, and plays the best plan. Resolves to the playouts that were run. */
export async function playBestPlan(match: Match, options: SolveOptions): Promise<number> {
  const { signal, onProgress } = options;
  const deadline = Date.now() + options.seconds * 1000;
  // Threads beyond the cores would only take memory, and time from the others.
  const length = Math.min(options.threads ?? Infinity, availableParallelism());
  const shared = {
    game: match.game.id,
    state: match.state,
    deadline,
    threads: length,
    channel: randomUUID(),
  };
  const workers = Array.from({ length }, (_, thread) => {
    const workerData: SearchJob = { ...shared, seed: `${match.seed}/${thread}` };
    // The worker is plain JavaScript, and a loader inherited from this process would slow its start.
    return new Worker(require.resolve('#search-worker'), { workerData, execArgv: [] });
  });
  let best: TextPlan | undefined;
  let playouts = 0;

  // Each worker is terminated only once, as repeated calls make Node warn of a listener leak.
  const running = [...workers];
  const stop = (): void => running.splice(0).forEach((worker) => void worker.terminate());
  // A search begins with a quick plan, so that even the earliest abort has one to wait for.
  const stopIfAborted = (): void => {
    if (best && signal?.aborted) stop();
  };
  const onReport = (report: SearchReport): void => {
    if ('playouts' in report) playouts += report.playouts;
    else if (!best || report.score > best.score) {
      best = report;
      onProgress?.(best.score, match.moves.length + best.moves.length);
    }
    stopIfAborted();
  };
  const finished = (worker: Worker): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker.on('message', onReport).once('error', reject).once('exit', resolve);
    });

  signal?.addEventListener('abort', stopIfAborted);
  try {
    await Promise.all(workers.map(finished));
  } finally {
    signal?.removeEventListener('abort', stopIfAborted);
    stop();
  }
  match.playAll(best?.moves ?? []);
  return playouts;
}
