import {
  BroadcastChannel,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from 'node:worker_threads';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import { findGame } from '../../games/index';
import type { SearchJob, SearchReport } from './search-threads';

declare module 'worker_threads' {
  /** Node takes a `BroadcastChannel` too, as its documentation says and its types do not. */
  function receiveMessageOnPort(port: BroadcastChannel): { message: unknown } | undefined;
}

const TIMED_MOVES = 20;
/** The search gets at least this share of the time, however long its moves will take to play. */
const MIN_SEARCH_SHARE = 0.15;

const job = workerData as SearchJob;
const game = findGame(job.game);
const report = (message: SearchReport): void => parentPort?.postMessage(message);

/** The milliseconds that the real rules will take over a plan: most of a second at 100×100. */
function timeToPlay(moves: readonly unknown[]): number {
  // The quickest move, since the others include compiling and whatever else the machine was doing.
  let quickest = Infinity;
  let { state } = job;
  for (const move of moves.slice(0, TIMED_MOVES)) {
    const start = performance.now();
    const after = game.turn(state, move, undefined);
    if (after instanceof Refusal) break;
    state = after;
    quickest = Math.min(quickest, performance.now() - start);
  }
  return quickest * moves.length;
}

const channel = new BroadcastChannel(job.channel);

/** The search never returns to the event loop, so it collects its messages itself. */
function exchange(items: readonly unknown[]): unknown[] {
  channel.postMessage(items);
  const received: unknown[] = [];
  for (let next; (next = receiveMessageOnPort(channel));) {
    received.push(...(next.message as unknown[]));
  }
  return received;
}

const start = performance.now();
// Starting the thread is part of the time that the player has allowed.
const budget = job.deadline - Date.now();
/** The share of the budget left for searching, once time is set aside to play the plan's moves. */
let searchShare: number | undefined;

game.search?.(job.state, {
  dice: Dice.fromSeed(job.seed),
  budget,
  elapsed: () => (performance.now() - start) / (searchShare ?? 1),
  onBetter(moves, score) {
    report({ score, moves: moves.map((move) => game.notation.format(move)) });
    searchShare ??= Math.max(MIN_SEARCH_SHARE, 1 - timeToPlay(moves) / Math.max(1, budget));
  },
  onPlayouts: (playouts) => report({ playouts }),
  team: job.threads > 1 ? { size: job.threads, exchange } : undefined,
});
channel.close();
