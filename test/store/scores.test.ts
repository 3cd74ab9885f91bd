import { balloons } from '../../src/games';
import { entriesOf, quickestWin } from '../../src/store/entries';
import { parTablesOf, statsOf, tablesOf } from '../../src/play/scores/tables';
import { historyLine } from '../support/players';

// Without keys, as in version 1, all lines with one id are one match.
const entries = (...lines) =>
  entriesOf(
    lines.map((fields) => historyLine({ key: undefined, ...fields })),
    'balloons',
  );

test('a game is one entry: its best ending, its latest name, and marks that never reset', () => {
  const merged = entries(
    { id: 'a', score: 50, name: 'Anonymous', usedTip: true },
    { id: 'a', score: 90 },
    { id: 'a', score: 20, name: 'Bo', status: 'won', usedUndo: true },
    { id: 'a', score: 500, name: 'Bo', status: 'playing' },
  );
  expect(merged).toMatchObject([
    { score: 90, name: 'Bo', status: 'won', usedUndo: true, usedTip: true },
  ]);
});

test('zero, unfinished, unranked and other games stay out of the table', () => {
  const all = entries(
    { score: 0 },
    { score: -4 },
    { status: 'playing' },
    { ranked: false },
    { game: 'h' },
  );
  expect(tablesOf(balloons, all)).toEqual([]);
});

test('each set of options has its own best 30, and of equals the earlier is first', () => {
  const many = Array.from({ length: 40 }, (_, index) => ({ score: index + 1 }));
  const tables = tablesOf(
    balloons,
    entries(...many, { score: 40, name: 'Late' }, { options: { rows: 4, cols: 4, items: true } }),
  );
  expect(tables.map(({ label, entries }) => [label, entries.length])).toEqual([
    ['4x4, 4 colours', 30],
    ['4x4, 4 colours, items', 1],
  ]);
  expect(tables[0].entries.slice(0, 3).map(({ name, score }) => `${name} ${score}`)).toEqual([
    'Ada 40',
    'Late 40',
    'Ada 39',
  ]);
});

test('statistics count unfinished games as played, but not in the average', () => {
  const all = entries(
    { score: 100, status: 'won' },
    { score: 0 },
    { score: 999, status: 'playing', biggestPop: 12 },
  );
  expect(statsOf(all, '2026-01-01')).toEqual({
    played: 3,
    won: 1,
    best: 100,
    average: 50,
    biggestPop: 12,
    dailyStreak: 0,
  });
});

test.each([
  ['2026-03-01', 3],
  ['2026-03-02', 3],
  ['2026-03-03', 0],
])('on %s the daily streak is %i', (today, streak) => {
  const days = ['2026-02-25', '2026-02-27', '2026-02-28', '2026-02-28', '2026-03-01'];
  expect(statsOf(entries(...days.map((daily) => ({ daily }))), today).dailyStreak).toBe(streak);
});

test('two lines that come after the same one are two entries, each with its own sequel', () => {
  const all = entries(
    { id: 'a', key: 'ann', score: 50 },
    { id: 'a', key: 'bob', score: 90 },
    { id: 'a', key: 'bob2', after: 'bob', score: 90, name: 'Bob' },
    { id: 'a', key: 'ann2', after: 'ann', score: 50, name: 'Ann' },
    { id: 'a', key: 'ann', score: 50, par: 7 },
  );
  expect(all).toMatchObject([
    { id: 'a', name: 'Ann', score: 50, par: 7 },
    { id: 'bob', name: 'Bob', score: 90, par: null },
  ]);
});

test('wins stand by their moves against par, whatever their points', () => {
  const win = (name, moves, par, more = {}) => {
    return { name, par, status: 'won', moves: '1 '.repeat(moves), ...more };
  };
  const all = entries(
    win('Slow', 30, 10, { score: 9000 }),
    win('Even', 20, 20),
    win('Twice', 40, 12, { id: 'a', score: 500 }),
    win('Twice', 11, 12, { id: 'a' }),
    win('No par', 5, null),
    win('Lost', 5, 20, { status: 'over' }),
  );
  const [table] = parTablesOf(balloons, all);
  expect(table.entries.map(({ name }) => name)).toEqual(['Twice', 'Even', 'Slow']);
  expect([table.entries[0].score, quickestWin(table.entries[0]).score]).toEqual([500, 10]);
});

test('a stored name that cannot be seen is shown as Anonymous', () => {
  expect(entries({ name: '\u200b' })[0].name).toBe('Anonymous');
});
