import { setImmediate } from 'node:timers/promises';
import { dailySeed, today } from '../../src/play/session/seeds';
import { DailyJobs } from '../../src/server/daily-jobs';
import { WorkerPool } from '../../src/server/worker-pool';
import { FakeClock } from '../support/clock';

let clock, budget, started, pool;

beforeEach(() => {
  [clock, budget, started] = [new FakeClock(), { hasTimeToSpare: true, count() {} }, []];
  const thread = {
    runAt: (_level, _name, { seed }, { signal }) =>
      new Promise((finish) => started.push({ seed, signal, finish })),
  };
  pool = new WorkerPool([thread], clock, budget);
});

const ask = (queue, seed, priority = 'awaited', signal = undefined) =>
  queue.run('par', { seed }, { priority, signal });
const askAs = (seed, ...options) => ask(pool.queueOf(seed[0]), seed, ...options);
const seeds = () => started.map(({ seed }) => seed);
const finishLast = (result) => setImmediate(started.at(-1).finish(result));

describe('the pool', () => {
  test('lets players take turns, however many jobs one has', async () => {
    for (const seed of ['a1', 'a2', 'a3', 'b1', 'c1', 'b2']) askAs(seed);
    for (let count = 0; count < 5; count++) await finishLast();
    expect(seeds()).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
  });

  test("interrupts a job for a more urgent one, and a long one for another player's", () => {
    askAs('a1', 'background');
    askAs('b1', 'urgent');
    askAs('b2', 'urgent');
    askAs('c1');
    expect(seeds()).toEqual(['a1', 'b1']);
    clock.advance(3500);
    expect(seeds()).toEqual(['a1', 'b1', 'c1']);
  });

  test('keeps work that nobody waits for until there is time to spare', () => {
    budget.hasTimeToSpare = false;
    askAs('a1', 'background');
    clock.advance(5000);
    expect(seeds()).toEqual([]);
    budget.hasTimeToSpare = true;
    clock.advance(500);
    expect([seeds(), clock.pending]).toEqual([['a1'], 0]);
  });

  test('never starts a job that was cancelled while it waited', async () => {
    const stop = new AbortController();
    const results = [askAs('a1'), askAs('b1', 'awaited', stop.signal)];
    stop.abort();
    await finishLast(7);
    expect([await Promise.all(results), seeds()]).toEqual([[7, undefined], ['a1']]);
  });
});

describe("today's deal", () => {
  const SEED = dailySeed(today());
  let askDaily;
  beforeEach(() => {
    const jobs = new DailyJobs();
    askDaily = (player, signal) => ask(jobs.wrap(pool.queueOf(player)), SEED, 'awaited', signal);
  });

  test('is worked out once, also if the first to ask has left', async () => {
    const stop = new AbortController();
    const results = [askDaily('a', stop.signal), askDaily('b')];
    stop.abort();
    await finishLast(7);
    expect([await Promise.all([...results, askDaily('c')]), seeds()]).toEqual([
      [undefined, 7, 7],
      [SEED],
    ]);
  });

  test('is stopped when all have left, and begun again for the next', async () => {
    const stop = new AbortController();
    askDaily('a', stop.signal);
    stop.abort();
    expect(started[0].signal.aborted).toBe(true);
    await finishLast();
    const result = askDaily('b');
    await finishLast(7);
    expect(await result).toBe(7);
  });
});
