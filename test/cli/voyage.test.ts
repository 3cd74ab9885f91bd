import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { winIn } from '../support/games';
import { playerIn } from '../support/players';
import { run, runJson, shell, start, tempFolder } from '../support/process';
import { hastyVoyage, wonVoyage } from '../support/voyages';

const toShop = hastyVoyage('a', ({ phase }) => phase === 'shop');
const lost = hastyVoyage('a');
const lines = (...typed) => `${typed.flat().join('\n')}\n`;

test.each([
  ['voyage --bag silk', /--bag takes plain, .* not "silk"/],
  ['voyage --altitude 6', /--altitude takes a whole number from 1 to 5/],
  ['voyage --daily --bag twin', /the daily voyage is the same for all; leave out --bag/],
  ['voyage --seed a --moves buy1 --json', /move 1, "buy1", is illegal. The shop opens/],
  ['voyage --seed a --moves e3 --json', /"e3" is not a move/],
  ['--bag twin', /--bag goes only with voyage/],
])('%s is refused in one line', (args, message) => {
  const { status, stdout, stderr } = run(args);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([
    2,
    '',
    [expect.stringMatching(message)],
  ]);
});

test("the daily is printed with the day's bag, and a hint is a legal move", () => {
  const report = runJson('voyage --day 2020-01-03 --hint');
  expect(report).toMatchObject({
    seed: 'daily-2020-01-03',
    options: { bag: 'rainbow', altitude: 1 },
  });
  expect(report.legalMoves).toContain(report.hint);
});

test('solve follows the tips to the end, and its output replays', () => {
  const report = runJson([
    'solve',
    'voyage',
    '--seed',
    'a',
    '--moves',
    lost.moves.slice(0, -1).join(' '),
  ]);
  expect(['won', 'over']).toContain(report.status);
  expect(runJson('replay -', { input: JSON.stringify(report) })).toEqual(report);
});

test('a whole voyage in plain play is read out, scored, shared and reviewed', () => {
  const home = tempFolder();
  const { stdout } = run('voyage --seed a', { home, input: lines(lost.moves, 'a3', 's', 'c') });
  expect(stdout).toMatch(
    /Sky 1 is won[^]*Offer 1, [^]*Sky 2 of 10: reach .*\nThe board has 10 rows/,
  );
  expect(stdout).toMatch(
    /The voyage is over[^]*Type your name.*\n(.*mistake.*\n)?The game is over/,
  );
  expect(stdout).toContain('Type n for another voyage');
  expect(stdout).toContain(`Farthest sky: ${lost.state.sky} of 10.`);
  const { scores, collection } = runJson('scores', { home }).voyage;
  expect(scores).toMatchObject([{ score: lost.state.score, name: 'Anonymous' }]);
  expect(collection.held).toEqual(lost.state.everHeld.toSorted());
  expect(run('scores voyage', { home }).stdout).toMatch(
    /plain bag, altitude 1[^]*Charms held, [1-9]/,
  );
  const command = run('share', { home }).stdout.trimEnd().split('\n').at(-1);
  expect(JSON.parse(shell(`${command} --json`).stdout)).toMatchObject({
    game: 'voyage',
    seed: 'a',
  });
  expect(runJson('review', { home }).moves).toHaveLength(lost.moves.length);
});

test.each([
  ['u', /Move undone/, 'usedUndo'],
  ['f', /Back at the start/, 'usedUndo'],
  ['t', /Tip: /, 'usedTip'],
])('in plain play, %s asks once', (key, done, mark) => {
  const home = tempFolder();
  const saved = () =>
    JSON.parse(readFileSync(join(home, 'saves', readdirSync(join(home, 'saves'))[0]), 'utf8'));
  const asked = run('voyage --seed a', { home, input: lines('a1', key, 'b', key) }).stdout;
  expect(asked.match(/opens no new bag/g)).toHaveLength(2);
  expect(asked).not.toMatch(done);
  expect(saved()[mark]).toBe(false);
  const had = run('resume', { home, input: lines(key, key, 'a1', key) }).stdout;
  expect(had.match(/opens no new bag/g)).toHaveLength(1);
  expect(had).toMatch(done);
  expect(saved()[mark]).toBe(true);
});

test('the plain menu offers it second, takes only open starts, and remembers the choice', () => {
  const home = tempFolder();
  const menu = run('menu', { home, input: 'voyage twin\n' }).stdout;
  expect(menu).toMatch(/Type classic\.\nVoyage: [^]*No open bag or altitude is called "twin"/);
  wonVoyage(playerIn(home));
  expect(run('menu', { home, input: 'voyage twin 2\n' }).stdout).toContain('Twin bag, Hills');
  expect(run('voyage', { home }).stdout).toContain('Twin bag, Hills');
  expect(run('voyage --seed a', { home }).stdout).toContain('Plain bag, Meadows');
  expect(run('voyage --bag rainbow', { home }).stdout).toContain('not open yet');
});

test.each([
  ['a sky', ['a1'], /Releases left: 9/],
  ['a shop', [...toShop.moves, 'reroll'], /new offers at 2 coins/],
])('a kill in %s loses nothing', async (_, moves, shown) => {
  const home = tempFolder();
  const { child, waitFor, exited } = start('voyage --seed a', home);
  child.stdin.write(lines(moves));
  await waitFor(shown);
  child.kill('SIGKILL');
  await exited;
  expect(runJson('resume voyage', { home })).toEqual(
    runJson(['voyage', '--seed', 'a', '--moves', moves.join(' ')]),
  );
});

test('a damaged save is named in one line', () => {
  const home = tempFolder();
  run('voyage --seed a', { home, input: 'a1\n' });
  const file = join(home, 'saves', readdirSync(join(home, 'saves'))[0]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"a1"', '"buy9"'));
  expect(run('resume voyage', { home }).stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/"buy9", is illegal/),
    expect.stringMatching(/no unfinished game of Voyage/),
  ]);
});

test.each([
  ['--help', false],
  ['menu', false],
  ['scores', false],
  ['--seed a --json', false],
  ['review', false],
  ['completion bash', false],
  ['voyage --json', true],
])("%s loads the voyage's rules: %s", (args, isLoaded) => {
  const home = tempFolder();
  wonVoyage(playerIn(home));
  winIn(home);
  const spy = join(home, 'spy.js');
  writeFileSync(
    spy,
    `process.on('exit', () => console.error(Object.keys(require.cache).some((file) => /drawOrder/.test(require('fs').readFileSync(file, 'utf8')) && file !== __filename)))`,
  );
  const { stderr } = run(args, { home, env: { NODE_OPTIONS: `--require ${spy}` } });
  expect(stderr.trimEnd().split('\n').at(-1)).toBe(String(isLoaded));
});
