import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { balloons, breaker, Match, tipFor } from '../../src';
import { recordOf } from '../../src/engine/match/record';
import { findTip } from '../../src/play/jobs/job-queue';
import { parOf } from '../../src/play/jobs/par-rule';
import { jobs } from '../support/context';
import { ROOT } from '../support/process';

const small = new Match(balloons, { rows: 6, cols: 3, colors: 2 }, 'jobs');
const par = (match, priority, signal = undefined) =>
  jobs.run('par', recordOf(match), { priority, signal });

test('one thread answers every job as this thread would, also after a job has failed', async () => {
  const post = jest.spyOn(Worker.prototype, 'postMessage');
  expect(await findTip(jobs, small)).toEqual(tipFor(balloons, small.state));
  const unknown = jobs.run('tip', { game: 'chess', state: small.state }, { priority: 'urgent' });
  await expect(unknown).rejects.toHaveProperty('message', expect.stringMatching(/chess/));
  expect(await par(small, 'awaited')).toEqual(parOf(small));
  expect(new Set(post.mock.contexts).size).toBe(1);
});

test.each([
  ['classic', balloons, { cols: 30, colors: 9 }],
  ['samegame', breaker, { mode: 'samegame' }],
  ['shifter', breaker, { mode: 'shifter' }],
])('tips do not wait for a par of %s, which can be cancelled', async (_, game, options) => {
  const stop = new AbortController();
  const long = par(new Match(game, options, 'long'), 'awaited', stop.signal);
  // The par has started by the time that the first tip is here.
  await findTip(jobs, small);
  await findTip(jobs, small);
  stop.abort();
  expect(await long).toBeUndefined();
  expect(await par(small, 'background')).toEqual(parOf(small));
});

test('neither an idle thread nor a background job keeps the program running', () => {
  const deal = JSON.stringify(recordOf(new Match(balloons, { cols: 30, colors: 9 }, 'long')));
  const script = `
    const { WorkerQueue } = require('./src/play/jobs/worker-queue');
    const jobs = new WorkerQueue();
    jobs.run('par', ${JSON.stringify(recordOf(small))}, { priority: 'awaited' })
      .then(() => console.log('awaited'))
      .then(() => jobs.run('par', ${deal}, { priority: 'background' }))
      .then(() => console.log('background'));`;
  const options = { cwd: ROOT, encoding: 'utf8', timeout: 50_000 } as const;
  const { stdout, status } = spawnSync(process.execPath, ['-r', 'tsx/cjs', '-e', script], options);
  expect([stdout, status]).toEqual(['awaited\n', 0]);
});

test('an idle thread ends, and the next job starts another', async () => {
  jest.useFakeTimers();
  const post = jest.spyOn(Worker.prototype, 'postMessage').mockClear();
  const tip = await findTip(jobs, small);
  const ended = once(post.mock.contexts[0], 'exit');
  jest.runAllTimers();
  jest.useRealTimers();
  await ended;
  expect(await findTip(jobs, small)).toEqual(tip);
  expect(new Set(post.mock.contexts).size).toBe(2);
});
