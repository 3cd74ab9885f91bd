import { appendFileSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeScores, reportScores } from '../../src/cli/scores';
import { Dice } from '../../src/engine/dice';
import { GAMES } from '../../src/games';
import { entriesOf } from '../../src/store/entries';
import { lacksPar, statsOf } from '../../src/play/scores/tables';
import { typed, WIN } from '../support/games';
import { historyLine, played, playerIn } from '../support/players';
import { tempFolder } from '../support/process';
import { casesOf } from '../support/property';

const TODAY = '2026-01-09';
const DEALS = [
  ['balloons', { rows: 4, cols: 4 }],
  ['balloons', { rows: 4, cols: 5 }],
  ['balloons', { mode: 'puzzle', level: 2 }],
  ['breaker', {}],
  ['breaker', { mode: 'zen' }],
  ['candy', { level: 1 }],
] as const;

let home;
beforeEach(() => void (home = tempFolder()));
const file = (name = 'history.jsonl') => join(home, name);
const add = (lines, name?) =>
  appendFileSync(file(name), typed(lines.map((line) => JSON.stringify(line))));
const plainLines = (count) => Array.from({ length: count }, (_, score) => historyLine({ score }));

/** All that `scores` prints, and the entries that it would work out a par for. */
const shown = (scoresOf) =>
  GAMES.map((game) => {
    const scores = scoresOf(game.id);
    const lacking = scores.entries.filter(lacksPar).map(({ lines }) => lines[0]);
    return JSON.stringify([describeScores(game, scores), reportScores(game, scores), lacking]);
  });

function expectSameAsPlain(cached = playerIn(home), warnsAlike = true) {
  const plain = playerIn(home);
  const lines = plain.history.all();
  const plainScores = (game) => {
    const entries = entriesOf(lines, game);
    return { entries, stats: statsOf(entries, TODAY) };
  };
  expect(shown((game) => cached.history.scoresOf(game, TODAY))).toEqual(shown(plainScores));
  if (warnsAlike) expect(cached.warnings).toEqual(plain.warnings);
}

/** A new match; or, for an earlier one, a next ending, a rival's ending or its par. */
function someLine(dice, earlier, reach) {
  const result = {
    // Few values, so that there are many ties.
    score: 10 * dice.below(12),
    status: dice.pick(['won', 'won', 'over', 'level-lost', 'playing']),
    moves: '1 '.repeat(1 + dice.below(9)).trim(),
    name: dice.pick(['Ada', 'Bo']),
    usedTip: dice.below(4) === 0,
    biggestPop: dice.below(5000),
  };
  const old = earlier.length > 0 && dice.below(5) === 0 && dice.pick(earlier.slice(-reach));
  if (old) {
    const { key } = historyLine();
    const after = dice.pick([old.key, old.key, old.after]);
    return dice.below(3) === 0 ? { ...old, par: old.par ?? 5 } : { ...old, ...result, key, after };
  }
  const [game, options] = dice.pick(DEALS);
  const daily = dice.below(30) === 0 ? `2026-01-0${1 + dice.below(9)}` : undefined;
  const par = dice.below(20) === 0 ? undefined : 5;
  return historyLine({ ...result, game, options, daily, par, ranked: dice.below(10) > 0 });
}

test('the scores from the cache are those of the whole history, however it grows', () => {
  for (let seed = 0; seed < casesOf(4); seed++) {
    home = tempFolder();
    const dice = Dice.fromSeed(`cache ${seed}`);
    const open = playerIn(home);
    const lines = [];
    for (const count of [500, 10, 60, 1, 30, 30, 120, 5]) {
      // A line for a match of long ago has the cache built again, so most rounds have none.
      const reach = dice.below(4) === 0 ? Infinity : 8;
      for (let left = count; left > 0; left--) lines.push(someLine(dice, lines, reach));
      // Only the lines that a game adds are taken into the cache as it stands.
      if (count <= 30) for (const line of lines.slice(-count)) open.history.append(line);
      else add(lines.slice(-count), dice.below(4) === 0 ? 'history-v2.jsonl' : undefined);
      if (dice.below(4) === 0) appendFileSync(file(), dice.pick(['junk\n', '{"half', '\n']));
      expectSameAsPlain();
      expectSameAsPlain(open, false);
    }
    expect(playerIn(home).history.cachedLines().length).toBeLessThan(0.8 * lines.length);
  }
}, 600_000);

test('tables that tie keep their order, though their oldest entries have lost their places', () => {
  const wide = (score) => historyLine({ score, options: { rows: 4, cols: 5 } });
  add([wide(1), ...plainLines(100).reverse(), ...Array(40).fill(99).map(wide)]);
  expectSameAsPlain();
});

test('once the cache is built, a game and its scores read only the end of the history', () => {
  add(plainLines(500));
  playerIn(home).history.cachedLines();
  const player = playerIn(home);
  const readFrom = jest.spyOn(player.folder, 'readFrom');
  played(player, WIN).setName('Bo');
  expect(player.history.scoresOf('balloons', TODAY).stats.played).toBe(501);
  const starts = readFrom.mock.calls.filter(([name]) => name === 'history.jsonl');
  expect(Math.min(...starts.map(([, start]) => start))).toBeGreaterThan(100_000);
});

test.each([
  ['an edit that keeps its length', 'history.jsonl', '"score":150', '"score":950'],
  ['a release with other modes', 'highlights.json', /("stamp":")([^]*?"played":)\d/, '$1x$29'],
])('the cache is built again after %s', (_, name, from, to) => {
  add(plainLines(300));
  utimesSync(file(), 1, 1);
  playerIn(home).history.cachedLines();
  const text = readFileSync(file(name), 'utf8');
  expect(text).toMatch(from);
  writeFileSync(file(name), text.replace(from, to));
  expectSameAsPlain();
});

test.each([
  ['before the edit', 10, 0],
  ['after the edit', 0, 1],
])('an edit of the same length shows, with games played %s', (_, before, after) => {
  add([historyLine({ name: 'Bob', score: 999 }), ...plainLines(50)]);
  const open = playerIn(home);
  open.history.cachedLines();
  for (const line of plainLines(before)) open.history.append(line);
  writeFileSync(file(), readFileSync(file(), 'utf8').replace('"Bob"', '"Eve"'));
  utimesSync(file(), 1, 1);
  for (const line of plainLines(after)) open.history.append(line);
  for (const { history } of [playerIn(home), open]) {
    expect(history.scoresOf('balloons', TODAY).entries[0].name).toBe('Eve');
  }
});
