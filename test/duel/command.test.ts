import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, runJson, tempFolder } from '../support/process';

const FILLS_A_COLUMN = '1\n'.repeat(20);

test('--json has both skies, and --print-board prints them', () => {
  const args = ['duel', '--seed', 's', '--moves', 'a3 b5 a1'];
  const report = runJson(args);
  const sky = { board: expect.any(Array), queue: expect.any(Array), incoming: 0, score: 0 };
  expect(report).toMatchObject({ game: 'duel', moves: ['a3', 'b5', 'a1'], winner: null, wave: 0 });
  expect(report.skies).toEqual({ a: sky, b: sky });
  const text = ({ board }) => board.map((row) => `${row.join(' ')}\n`).join('');
  const boards = `${text(report.skies.a)}\n${text(report.skies.b)}`;
  expect(run([...args, '--print-board']).stdout).toBe(boards);
  expect(run('replay - --print-board', { input: JSON.stringify(report) }).stdout).toBe(boards);
});

test.each([
  ['duel --rival 6', '--rival takes a whole number from 1 to 5'],
  ['duel --rows 5', '--rows takes a whole number from 6 to 20'],
  ['duel --two --rival 2', 'cannot be used with'],
  ['duel --first-to 0', '--first-to takes a whole number from 1 to 99'],
  ['duel --port 5', 'only with --host'],
  ['duel --turns --moves a1,a2 --json', "It is b's turn"],
  ['solve duel', 'cannot be solved'],
  ['resume duel', 'there is no unfinished duel'],
])('"%s" gets one line and status 2', (args, cause) => {
  const { status, stderr } = run(args);
  expect([status, stderr.split('\n').length]).toEqual([2, 2]);
  expect(stderr).toContain(cause);
});

test('plain play: a rival answers, help marks the duel, and it resumes, ends and replays', () => {
  const home = tempFolder();
  const first = run('duel --seed s --rival 2 --name Ada', { home, input: '1 2\nu\nt\nx\n' }).stdout;
  expect(first.match(/^Breeze: \w+ balloon/gm)).toHaveLength(2);
  expect(first).toMatch(/Move undone[^]*Tip: \d[^]*"x" is not a move[^]*Saved/);
  expect(run('resume --list', { home }).stdout).toMatch(/Duel \(Ada against Breeze.*\): 2 moves/);

  const second = run('resume', { home, input: FILLS_A_COLUMN }).stdout;
  expect(second).toMatch(/Breeze wins!.*Helped by tips and undo. Rounds: Ada 0, Breeze 1/);
  expect(run('replay', { home }).stdout).toMatch(/Ada against Breeze[^]*Breeze wins!/);
  expect(runJson('replay', { home }).winner).toBe('b');
  expect(runJson('scores', { home }).duel.rivals[1]).toMatchObject({ won: 0, lost: 1 });
  const review = runJson('review', { home });
  expect(review.unit).toBe('balloons');
  expect(review.moves.findLast(({ move }) => move[0] === 'a').verdict).toBe('blunder');
  expect(run('review', { home }).stdout).toMatch(/cost about \d+ balloons[^]*You played a1/);
  expect(run('share', { home }).stdout).toMatch(
    /\nAda against Breeze, 0-1: Breeze won, used undo, used tip\nSent \d+-\d+.*\nballoon-bash duel --rival 2 --turns --seed s\n$/,
  );
});

test('two people alternate, without undo, and a rematch keeps the tally', () => {
  const input = `u\n${FILLS_A_COLUMN}n\n${FILLS_A_COLUMN}`;
  const { stdout } = run('duel --two --seed s --rows 6', { input });
  expect(stdout).toMatch(/only for a duel against the computer[^]*Left: [^]*Right to move/);
  const [, left, right] = /Rounds: Left (\d), Right (\d)\. Seed/.exec(stdout);
  expect(Number(left) + Number(right)).toBe(2);
});

test('scores says nothing of duels until there is one', () => {
  expect(run('scores').stdout).not.toContain('Duel');
  expect(runJson('scores')).not.toHaveProperty('duel');
});

test('no other command loads more of the duel than its options', () => {
  const home = tempFolder();
  const [spy, list] = ['spy.js', 'loaded'].map((name) => join(home, name));
  const loaded = "Object.keys(require.cache).join('\\n') + '\\n'";
  const record = `require('fs').appendFileSync(${JSON.stringify(list)}, ${loaded})`;
  writeFileSync(spy, `process.on('exit', () => ${record});`);
  const duelSourcesOf = (args, input = '') => {
    writeFileSync(list, '');
    run(args, { home, input, env: { NODE_OPTIONS: `--require ${spy}` } });
    const files = readFileSync(list, 'utf8').match(/^.*\/dist\/.*\.js$/gm);
    const sources = files.flatMap(
      (file) => JSON.parse(readFileSync(`${file}.map`, 'utf8')).sources,
    );
    return sources.flatMap((source) => /src\/(.*duel.*)/.exec(source)?.[1] ?? []).sort();
  };

  expect(duelSourcesOf('duel', '1\n')).toContain('games/duel/rules.ts');
  for (const args of ['--print-board', '--rows 4 --cols 4', 'menu', 'scores', 'resume --list']) {
    expect(duelSourcesOf(args)).toEqual([
      'cli/duel/flags.ts',
      'games/duel/records.ts',
      'games/duel/setup.ts',
    ]);
  }
});

test('the stored duels of version 3 open whole', () => {
  const home = tempFolder();
  cpSync(join(__dirname, '../fixtures/v3/duel'), home, { recursive: true });
  expect(runJson('scores duel', { home }).rivals[1]).toMatchObject({ name: 'Breeze', lost: 1 });
  expect(runJson('replay', { home })).toMatchObject({ seed: 's', winner: 'b' });
  expect(runJson('resume duel', { home }).moves).toHaveLength(6);
  expect(run('resume duel', { home }).stdout).toContain('Ada against Gust');
});

test('plain play has a match, a review and a share text', () => {
  const { stdout } = run('duel --rival 3 --seed s --first-to 1', {
    input: `${FILLS_A_COLUMN}v\nc\n`,
  });
  expect(stdout).toMatch(/for a rematch[^]*was a blunder[^]*Me against Gust, 0-1: Gust won/);
});
