import { parentPort, workerData } from 'node:worker_threads';
import { tipFor } from '../../engine/match/turn';
import { findGame } from '../../games/index';
import type { TipJob } from './tips';

const { game, state } = workerData as TipJob;
parentPort?.postMessage(tipFor(findGame(game), state));
