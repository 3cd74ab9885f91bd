import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../src/engine/errors';
import { Match } from '../../src/engine/match/match';
import { breaker } from '../../src/games/breaker';
import { drop } from '../../src/games/drop';
import { solve } from '../../src/play/solve/solve';
import { bestPossible } from '../games/shared/bubble-search/boards';
import { matchOn, play } from '../support/positions';

/** Far beyond the time limit of a test, so only stopping early passes. */
const AGES = 3600;

describe('a game with a search', () => {
  test.each([1, 2])('gets its best plan from %i threads', async (threads) => {
    const match = matchOn(breaker, '2213/2132/1123');
    const best = bestPossible(match.state);
    const onProgress = jest.fn();
    expect(await solve(match, { seconds: AGES, threads, onProgress })).toBeGreaterThan(threads);
    expect(match.state.score).toBe(best);
    expect(onProgress).toHaveBeenLastCalledWith(best, match.moves.length);
  });

  test('goes on from the moves that were made', async () => {
    const match = matchOn(breaker, '22122/22122');
    play(match, '1,1');
    await solve(match, { seconds: AGES, threads: 1 });
    expect([match.moves[0], match.state.status]).toEqual(['1,1', 'won']);
  });

  test('is left alone once it is over', async () => {
    const match = matchOn(breaker, '12/21');
    expect(await solve(match, { seconds: AGES, threads: 1 })).toBe(0);
    expect(match.moves).toEqual([]);
  });

  test.each([
    ['next to no time', { seconds: 0.001 }],
    ['an abort before the start', { seconds: AGES, signal: AbortSignal.abort() }],
  ])('is played to its end with %s', async (_, options) => {
    const match = new Match(breaker, { rows: 40, cols: 40 }, 'hurry');
    await solve(match, { threads: 2, ...options });
    expect(match.state.status).not.toBe('playing');
  });

  test('keeps the best so far when it is aborted', async () => {
    const match = new Match(breaker, {}, 'abort');
    const controller = new AbortController();
    const scores = [];
    const onProgress = (score) => scores.push(score) === 3 && controller.abort();
    await solve(match, { seconds: AGES, threads: 1, signal: controller.signal, onProgress });
    expect(match.state.score).toBe(Math.max(...scores));
  });
});

describe('any other game', () => {
  const options = { seconds: 1, threads: 1 };

  test('is played by its tips to the end of the level', async () => {
    const match = new Match(drop, {}, 'tips');
    await solve(match, options);
    expect([match.state.status, match.state.level]).toEqual(['level-won', 1]);
  });

  test('hears an abort that comes through the event loop', async () => {
    const match = new Match(drop, {}, 'tips');
    const controller = new AbortController();
    setImmediate(() => controller.abort());
    await solve(match, { ...options, signal: controller.signal });
    expect(match.moves).toHaveLength(1);
  });

  test('stops when the match takes no more moves', async () => {
    const match = new Match(drop, {}, 'tips');
    const refuse = jest.spyOn(match, 'play').mockReturnValue(new Refusal('No more moves.'));
    await solve(match, options);
    expect(refuse).toHaveBeenCalledTimes(1);
  });
});

test('no more workers start than there are cores, and an abort stops each of them once', async () => {
  const terminate = jest.spyOn(Worker.prototype, 'terminate');
  const options = { seconds: 600, threads: 128, signal: AbortSignal.abort() };
  await solve(new Match(breaker, {}, 'abort'), options);
  expect(terminate).toHaveBeenCalledTimes(Math.min(128, availableParallelism()));
  terminate.mockRestore();
});
