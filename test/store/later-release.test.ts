// What a later release may write, in the same format, must neither stop this one nor be lost by it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describeScores } from '../../src/cli/scores';
import { GAMES } from '../../src/games';
import { resumeFirst } from '../../src/play/session/unfinished';
import { listSaves } from '../../src/store/saves';
import { typed, WIN, WIN_ARGS } from '../support/games';
import { historyLine, played, playerIn } from '../support/players';
import { run, tempFolder } from '../support/process';
import { forAll } from '../support/property';

let home;
beforeEach(() => void (home = tempFolder()));
const read = (file) => readFileSync(join(home, file), 'utf8');

/** Stores a save and a line of the history with some fields changed. Returns the save's file. */
function storeWith(change) {
  played(playerIn(home), { ...WIN, moves: WIN.moves.slice(0, 1) });
  const [{ file, save }] = listSaves(playerIn(home).folder);
  writeFileSync(join(home, file), JSON.stringify({ ...save, ...change }));
  writeFileSync(join(home, 'history.jsonl'), typed(JSON.stringify(historyLine(change))));
  return file;
}

test.each([
  [{ game: 'breaker', options: { mode: 'zen' } }, 'has no "mode" of "zen"'],
  [{ game: 'chess', options: { clock: { minutes: 2.5 } } }, 'has no game "chess"'],
  [{ options: { rows: 6, cols: 3, wind: true } }, 'has no "wind" of "true"'],
  [{ options: { rows: 500 } }, 'has no "rows" of "500"'],
  [{ status: 'drawn' }, 'has no status "drawn"'],
])('a record with %j is left alone, and counts for nothing', async (change, cause) => {
  const file = storeWith(change);
  const before = [file, 'history.jsonl'].map(read);
  const player = playerIn(home);
  expect(listSaves(player.folder)).toEqual([]);
  expect(GAMES.filter(({ id }) => player.history.scoresOf(id, '').stats.played)).toEqual([]);
  expect(played(player).rank).toBe(1);
  expect(player.warnings).toEqual([
    expect.stringContaining(`untouched: this balloon-bash ${cause}`),
  ]);
  expect([read(file), read('history.jsonl').slice(0, before[1].length)]).toEqual(before);
});

test('every command works beside an unknown mode', () => {
  storeWith({ game: 'breaker', options: { mode: 'zen' } });
  const commands = [WIN_ARGS, 'scores', 'menu', 'resume --list', 'breaker', 'replay'];
  const statuses = commands.map((args) => run(args, { home, input: typed(WIN.moves) }).status);
  expect(statuses).toEqual(commands.map(() => 0));
});

test('a save whose options do not go together here is left alone', async () => {
  const file = storeWith({ options: { mode: 'classic', level: 3 } });
  const player = playerIn(home);
  expect(await resumeFirst(player, listSaves(player.folder))).toBeUndefined();
  expect(readdirSync(join(home, 'saves'))).toEqual([file.replace('saves/', '')]);
});

test('a save with an unknown field is left alone, and a line with one counts', () => {
  const file = storeWith({ league: { rival: 'Bo' } });
  const before = read(file);
  const player = playerIn(home);
  expect(listSaves(player.folder)).toEqual([]);
  expect(player.warnings).toEqual([expect.stringContaining('has no field "league"')]);
  expect([read(file), player.history.scoresOf('balloons', '').stats.played]).toEqual([before, 1]);
});

test('an option nested 100,000 deep costs only its line', () => {
  const deep = `"options":{"more":${'['.repeat(1e5)}${']'.repeat(1e5)},`;
  const lines = Array.from({ length: 100 }, () => JSON.stringify(historyLine()));
  writeFileSync(
    join(home, 'history.jsonl'),
    typed(lines[0].replace('"options":{', deep), lines.slice(1)),
  );
  expect(playerIn(home).history.scoresOf('balloons', '').stats.played).toBe(99);
});

test('no mix of options in a record stops the scores or the list of saves', () => {
  const file = storeWith({});
  const save = JSON.parse(read(file));
  const change = fc.constantFrom(...GAMES).chain(({ id, setup }) => {
    const value = fc.oneof(
      fc.integer({ min: -1, max: 70 }),
      fc.constantFrom(true, false, 'zen', [1], [[1]], ...(setup.options.mode?.choices ?? [])),
    );
    const names = fc.constantFrom('board', ...Object.keys(setup.options));
    return fc.record({
      game: fc.constant(id),
      options: fc.dictionary(names, value, { maxKeys: 2 }),
    });
  });
  const counts = new Set();
  forAll(
    [change],
    (fields) => {
      const line = historyLine({ ...fields, status: 'won', par: 3 });
      writeFileSync(join(home, 'history.jsonl'), JSON.stringify(line));
      writeFileSync(join(home, file), JSON.stringify({ ...save, ...fields }));
      const { history, folder } = playerIn(home);
      const game = GAMES.find(({ id }) => id === fields.game);
      const scores = history.scoresOf(game.id, '');
      expect(describeScores(game, scores)[0]).toContain(game.title);
      expect(listSaves(folder)).toHaveLength(scores.stats.played);
      counts.add(scores.stats.played);
    },
    400,
  );
  expect(counts.size).toBe(2);
}, 600_000);
