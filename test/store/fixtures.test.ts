// What a released version stored must open in every later one. These files never change:
// a new format gets a folder of its own beside them.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { reportOf } from '../../src/engine/match/record';
import { breaker, GAMES } from '../../src/games';
import { parseReplay, rebuild } from '../../src/play/session/rebuild';
import { typed } from '../support/games';
import { playerIn } from '../support/players';
import { run, runJson, tempFolder } from '../support/process';

const V1 = join(__dirname, '../fixtures/v1');
const GOLDEN = readdirSync(join(V1, 'golden'));

function copyOfData(version = 'v1') {
  const home = tempFolder();
  cpSync(join(V1, '..', version, 'data'), home, { recursive: true });
  return home;
}

test('every game has a golden game', () => {
  expect(GOLDEN).toEqual(expect.arrayContaining(GAMES.map(({ id }) => `${id}.json`)));
});

test.each(GOLDEN)('the golden game %s replays to the same end', async (file) => {
  const text = readFileSync(join(V1, 'golden', file), 'utf8');
  expect(`${JSON.stringify(reportOf(await rebuild(parseReplay(text))))}\n`).toBe(text);
});

test('the history of version 1 opens', () => {
  const { stdout, stderr } = run('scores --json', { home: copyOfData() });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({
    balloons: {
      scores: [{ name: 'Zoë 山田', score: 460, usedUndo: true }],
      stats: { played: 2, won: 1, biggestPop: 7 },
    },
    candy: { scores: [{ name: 'Ada', score: 196, status: 'level-lost' }] },
  });
});

test('a save of version 1 resumes, with its redo', () => {
  const home = copyOfData();
  expect(runJson('resume balloons', { home })).toMatchObject({ moves: ['1', '2'], score: 100 });
  expect(run('resume balloons', { home, input: 'r' }).stderr).toBe('');
  expect(runJson('resume', { home }).moves).toEqual(['1', '2', '3']);
});

test('the settings of version 1 open', () => {
  const player = playerIn(copyOfData());
  expect([player.name, player.theme, player.speed, player.needsGuidance('balloons')]).toEqual([
    'Ada',
    'light',
    'fast',
    false,
  ]);
});

test('candy-scores.txt is written again from the history, byte for byte', () => {
  const home = copyOfData();
  rmSync(join(home, 'candy-scores.txt'));
  run('resume candy', { home, input: typed('u', 'r') });
  const [written, fixture] = [home, join(V1, 'data')].map((folder) =>
    readFileSync(join(folder, 'candy-scores.txt'), 'utf8'),
  );
  expect(written).toBe(fixture);
});

test('a game of version 1 that goes on stays one entry, and its old lines stay as they are', () => {
  const home = copyOfData();
  const old = readFileSync(join(home, 'history.jsonl'), 'utf8');
  run('resume candy', { home, input: typed('u', 'r') });
  expect(runJson('scores candy', { home })).toMatchObject({
    scores: [{ id: 'd9vq7jnb6d', score: 196, usedUndo: true }],
    stats: { played: 1 },
  });
  const added = readFileSync(join(home, 'history.jsonl'), 'utf8').replace(old, '');
  expect(JSON.parse(added)).toMatchObject({ version: 2, revision: 1 });
});

test('the data folder of version 2 opens whole', () => {
  const home = copyOfData('v2');
  const saved = runJson('resume candy', { home });
  expect(saved.moves).toHaveLength(239);
  const lines = readFileSync(join(home, 'history.jsonl'), 'utf8').trim().split('\n');
  const { key } = JSON.parse(lines.findLast((line) => line.includes('"kept"')));
  expect(runJson(`replay ${key}`, { home })).toEqual(saved);

  // Bo's win is still owed to the history.
  const owing = runJson('resume --list', { home }).find(({ status }) => status === 'won');
  expect(run(`resume ${owing.id}`, { home }).stderr).toBe('');
  expect(runJson('scores balloons', { home }).scores).toMatchObject([
    { name: 'Ada', score: 460, moves: 9, par: 5, stars: 2 },
    { name: 'Bo', score: 460 },
  ]);

  const player = playerIn(home);
  expect([player.clickReleases, player.keymap.keysOf('undo'), player.setupOf(breaker)]).toEqual([
    true,
    ['z'],
    { rows: 8, mode: 'samegame' },
  ]);
  expect(player.learn('balloons', 'chain')).toBe(false);
});

test('the data folder of version 4, with duels beside the other games, opens whole', () => {
  const home = copyOfData('v4');
  const { balloons, duel } = runJson('scores', { home });
  expect(balloons.scores).toMatchObject([{ name: 'Ada', score: 460 }]);
  expect(duel.rivals[1]).toMatchObject({ name: 'Breeze', lost: 1 });
  expect(runJson(`replay ${duel.latest[0].id}`, { home })).toMatchObject({ winner: 'b' });
  expect(runJson('resume duel', { home }).moves).toHaveLength(4);
  expect(runJson('resume balloons', { home }).moves).toEqual(['1', '2']);
});
