import { judge } from '../../../../src/games/balloons/puzzle/assess';
import { puzzleAt } from '../../../../src/games/balloons/puzzle/course';
import { findQueue } from '../../../../src/games/balloons/puzzle/find-queue';
import { jobs } from '../../../support/context';
import { puzzleOf } from '../../../support/puzzles';

const WIDE = `${'12'.repeat(10)}/${'21'.repeat(10)}`;

test.each([
  ['no balloon', puzzleOf('.*..', [1]), { kind: 'empty' }],
  ['no queue', puzzleOf('11..', []), { kind: 'unsolvable' }],
  ['a balloon that cannot pop', puzzleOf('11.2', [1]), { kind: 'unsolvable' }],
  ['one easy move', puzzleOf('11..', [1]), { solutions: 3, winsOneIn: 1, grade: undefined }],
  ['a balloon to spare', puzzleOf('1.1', [1, 2, 2]), { solution: [1], isComplete: true }],
  ['a vast search', puzzleOf(WIDE, Array(10).fill([1, 2]).flat()), { kind: 'too large' }],
  [
    'very many solutions, and a short one late among them',
    puzzleOf('.....1.1', Array(8).fill(1)),
    { solutions: 100, isComplete: false, solution: [6] },
  ],
])('the verdict on %s', (_, puzzle, verdict) => {
  expect(judge(puzzle)).toMatchObject(verdict);
});

test.each([
  [3, 1],
  [15, 2],
  [58, 3],
  [19, 4],
  [20, 5],
])('puzzle %i has grade %i, but none with a balloon to spare', (level, grade) => {
  const puzzle = puzzleAt(level);
  expect(judge(puzzle)).toMatchObject({ grade });
  expect(judge({ ...puzzle, next: [...puzzle.next, 9] })).toMatchObject({ grade: undefined });
});

test.each([
  ['11.22', {}, 2],
  ['1...2', {}, 4],
  ['1.1/.1.', { diagonal: true }, 1],
  ['1*2/3.4', {}, 1],
])('the queue found for %s clears it, and only as a whole', (sky, switches, length) => {
  const next = findQueue(puzzleOf(sky, [], switches));
  expect(next).toHaveLength(length);
  expect(judge(puzzleOf(sky, next, switches)).solution).toHaveLength(length);
});

test('the worker judges, and says when it finds no queue', async () => {
  const how = { priority: 'awaited' };
  expect(await jobs.run('judge', puzzleAt(3), how)).toEqual(judge(puzzleAt(3)));
  expect(await jobs.run('queue', { board: [[1], [2], [1], [2]] }, how)).toBeNull();
  expect(await jobs.run('queue', puzzleOf('...', []), how)).toBeNull();
});
