import { reviewMatch } from '../../src/games/judges';
import { ReviewTask } from '../../src/play/jobs/review-task';
import { jobs } from '../support/context';
import { WIN } from '../support/games';

test('a review works outward from a move, keeps what is done, and equals one made in order', async () => {
  const task = new ReviewTask(jobs, WIN);
  const stop = new AbortController();
  const onProgress = () => task.moves[2] && stop.abort();
  expect(await task.run({ from: 3, signal: stop.signal, onProgress })).toBeUndefined();
  expect(task.moves.flatMap((move, index) => (move ? [index] : []))).toEqual([2, 3]);
  const shares = [];
  expect(await task.run({ onProgress: (share) => shares.push(share) })).toEqual(reviewMatch(WIN));
  expect([shares.length, shares.at(-1)]).toEqual([WIN.moves.length - 2, 1]);
});
