import { Match } from '../../../../src/engine/match/match';
import { matchFrom, reportOf } from '../../../../src/engine/match/record';
import { balloons } from '../../../../src/games';
import { makeBoard } from '../../../../src/engine/board/board';
import { boardOf, matchOn, textOf } from '../../../support/positions';

const MODE = { mode: 'puzzle' };

// prettier-ignore
test.each([
  // name, board, queue, switches, moves, board after, status, queue after
  ['an empty sky wins',               '1.1/.../.../...', [1],       {},                 '2',     '.../.../.../...', 'won',     []],
  ['even with balloons to spare',     '1.1/.../.../...', [1, 2],    {},                 '2',     '.../.../.../...', 'won',     [2]],
  ['the queue runs out',              '1.1/.../.../...', [1],       {},                 '1',     '1.1/1../.../...', 'over',    []],
  ['the queue keeps its order',       '1.1/.../.../...', [3, 2, 1], {},                 '1',     '1.1/3../.../...', 'playing', [2, 1]],
  ['a full bottom row ends it',       '1/2/1/.',         [2, 2],    {},                 '1',     '1/2/1/2',         'over',    [2]],
  ['items need not be cleared',       '11.+/..../..../....', [1],   {},                 '1',     '...+/..../..../....', 'won', []],
  ['diagonals join',                  '121/.../.../...', [1],       { diagonal: true }, '2',     '.2./.../.../...', 'over',    []],
  ['a chain can win',                 '211./.22./..../....', [1],   { chains: true },   '4',     '..../..../..../....', 'won', []],
])('%s', (_, before, next, switches, moves, after, status, queue) => {
  const match = matchOn(balloons, before, { ...MODE, next, ...switches }).playAll(moves.split(' '));
  const report = reportOf(match);
  expect([textOf(match.state.board), report.status, report.queue]).toEqual([after, status, queue]);
});

test('a level brings its board, queue and switches, and settles to itself', () => {
  const { options } = new Match(balloons, { ...MODE, level: 31 }, 'a');
  expect(options).toMatchObject({
    level: 31,
    diagonal: true,
    next: expect.any(Array),
    board: expect.any(Array),
  });
  expect(new Match(balloons, options, 'a').options).toEqual(options);
});

test('a replay keeps the puzzle that it was played on, whatever the list says now', () => {
  const report = reportOf(
    matchOn(balloons, '22./.../.../...', { ...MODE, level: 60, next: [2] }).playAll(['3']),
  );
  expect(matchFrom(balloons, report).state.status).toBe('won');
});

const board = boardOf('1.1/.../.../...');

test.each([
  [{}, '--mode puzzle needs --level 1 to 60, or --board and --next'],
  [{ board }, 'a puzzle needs a queue'],
  [{ board, next: [] }, 'a puzzle needs a queue'],
  [{ board: makeBoard(4, 21, () => 0), next: [1] }, 'a board of 4x21 is too large to search'],
  [{ board, next: Array(21).fill(1) }, 'a queue of 21 is too long to search'],
  [{ level: 61 }, '--level takes a whole number from 1 to 60'],
  [{ level: 1, next: [1] }, 'puzzle 1 has a --next of its own'],
  [{ level: 1, board }, 'puzzle 1 has a --board of its own'],
  [{ level: 1, chains: true }, 'puzzle 1 is played without --chains'],
  [{ level: 1, colors: 3 }, '--colors goes only with --mode classic or storm'],
])('refusal %#', (options, message) => {
  expect(() => new Match(balloons, { ...MODE, ...options }, 'a')).toThrow(message);
});

test('the view shows the chapter, its idea and the whole queue', () => {
  const { view } = balloons;
  const match = new Match(balloons, { ...MODE, level: 32 }, 'a');
  expect(view.subtitle(match.options)).toBe('Puzzle 32: Diagonals');
  expect(view.lesson(match.state).text).toContain('corner to corner');
  expect(view.fields(match.state)).toEqual([
    { label: 'Next', value: match.options.next },
    { label: 'Balloons', value: expect.any(Number), isMinor: true },
    { label: 'With', value: 'diagonals', isMinor: true },
  ]);
});

test('the ending says what is left', () => {
  const { state } = matchOn(balloons, '1.1/.../.../...', { ...MODE, next: [1] }).playAll(['1']);
  expect(balloons.view.ending(state)[0]).toBe('The queue has run out, with 3 balloons left.');
});
