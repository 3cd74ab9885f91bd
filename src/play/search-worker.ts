import { parentPort, workerData } from 'node:worker_threads';
import { Dice } from '../engine/dice';
import { findGame } from '../games';
import type { SearchJob, SearchReport } from './search-threads';

const job = workerData as SearchJob;
const game = findGame(job.game);
const report = (message: SearchReport): void => parentPort?.postMessage(message);

const start = performance.now();
game.search?.(job.state, {
  dice: Dice.fromSeed(job.seed),
  // Starting the thread is part of the time that the player has allowed.
  budget: job.deadline - Date.now(),
  elapsed: () => performance.now() - start,
  onBetter: (moves, score) =>
    report({ score, moves: moves.map((move) => game.notation.format(move)) }),
  onPlayouts: (playouts) => report({ playouts }),
});
