import { parentPort, workerData } from 'node:worker_threads';
import { dealOf, type MatchRecord } from '../../engine/match/record';
import { findGame } from '../../games/index';
import { parOf } from './par-rule';

const record = workerData as MatchRecord;
parentPort?.postMessage(parOf(dealOf(findGame(record.game), record)));
