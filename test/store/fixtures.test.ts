// What a released version stored must open in every later one. These files never change:
// a new format gets a folder of its own beside them.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES, reportOf } from '../../src';
import { Player } from '../../src/play/player';
import { parseReplay } from '../../src/play/stored';
import { DataFolder } from '../../src/store/folder';
import { typed } from '../support/games';
import { run, runJson, tempFolder } from '../support/process';

const V1 = join(__dirname, '../fixtures/v1');
const GOLDEN = readdirSync(join(V1, 'golden'));

function copyOfData() {
  const home = tempFolder();
  cpSync(join(V1, 'data'), home, { recursive: true });
  return home;
}

test('every game has a golden game', () => {
  expect(GOLDEN).toEqual(expect.arrayContaining(GAMES.map(({ id }) => `${id}.json`)));
});

test.each(GOLDEN)('the golden game %s replays to the same end', (file) => {
  const text = readFileSync(join(V1, 'golden', file), 'utf8');
  expect(`${JSON.stringify(reportOf(parseReplay(text)))}\n`).toBe(text);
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
  const player = new Player(new DataFolder(copyOfData(), jest.fn()), {});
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
