// The dealer runs in the built program, which is several times faster than under jest.
import { matchFrom } from '../../../../src/engine/match/record';
import { balloons } from '../../../../src/games';
import { judge } from '../../../../src/games/balloons/puzzle/assess';
import { codeOf } from '../../../../src/games/balloons/puzzle/code';
import { runJson } from '../../../support/process';

/** A seed must deal the same puzzle for good. */
const DEALT = [
  [1, 'a', 'A3W9HUZZEIM9ZQ7OWV0D80'],
  [2, 'a', 'A8PF0G3VJUGRCR0HEGV99P'],
  [3, 'a', 'AKTD3UU5DN0B81LGUBK9N0DGPP6D'],
  [4, 'a', 'A3VBV049BVFHEZQQK7EE05UW9LPL'],
  [5, 'a', 'AFI5O8N9XT7W1PV15ESKCNB00W8ON5Y'],
];

test.each(DEALT)('grade %i, seed "%s" deals its own puzzle, of that grade', (grade, seed, code) => {
  const report = runJson(`--mode puzzle --grade ${grade} --seed ${seed}`);
  const puzzle = matchFrom(balloons, report).options;
  const { board, next } = puzzle;
  expect([report.code, codeOf(puzzle)]).toEqual([code, code]);
  expect(Math.max(board.length, board[0].length)).toBeLessThanOrEqual(8);
  const verdict = judge(puzzle);
  expect(verdict).toMatchObject({ kind: 'solvable', isComplete: true, grade });
  expect(verdict.solution).toHaveLength(next.length);
});
