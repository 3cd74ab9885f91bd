import { formatLevelScores } from '../../src/store/level-scores';
import { entriesOf, statsOf, tablesOf } from '../../src/store/scores';

let ids = 0;
const line = (fields) => ({
  ...{ id: `id${ids++}`, game: 'g', name: 'Ada', status: 'over', score: 10, biggestPop: 3 },
  ...{ options: { rows: 4, cols: 4 }, levels: {}, usedUndo: false, usedTip: false, ranked: true },
  ...fields,
});
const entries = (...lines) => entriesOf(lines.map(line), 'g');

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
  expect(tablesOf(all)).toEqual([]);
});

test('each set of options has its own best 30, and of equals the earlier is first', () => {
  const many = Array.from({ length: 40 }, (_, index) => ({ score: index + 1 }));
  const tables = tablesOf(
    entries(...many, { score: 40, name: 'Late' }, { options: { rows: 4, cols: 4, items: true } }),
  );
  expect(tables.map(({ label, entries }) => [label, entries.length])).toEqual([
    ['4x4', 30],
    ['4x4, items', 1],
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

test('level scores have a block a player, with their best for each level', () => {
  const all = entries(
    { levels: { 1: 20, 2: 11 } },
    { name: 'Bo', levels: { 2: 5 } },
    { levels: { 2: 30, 3: 46 } },
    { name: 'Cy' },
  );
  expect(formatLevelScores(all)).toBe(
    'Ada\nLevel 1: 20\nLevel 2: 30\nLevel 3: 46\nHighest Score: 46\n\nBo\nLevel 2: 5\nHighest Score: 5\n',
  );
});
