import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { createProgram } from '../../src/cli/program';
import { contextIn } from '../support/context';
import { run, tempFolder } from '../support/process';

function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^balloon-bash: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
}

test.each([
  ['--rows 3', '4 to 100'],
  ['--rows abc', '"abc"'],
  ['--cols 0', '1 to 100'],
  ['--rows 1e9', '"1e9"'],
  ['--next 1,x', '--next'],
  ['--rwos 5', 'Did you mean --rows?'],
  ['--nonsense', "unknown option '--nonsense'"],
  ['brekaer', 'Did you mean breaker?'],
  ['--board nowhere.txt', 'nowhere.txt: cannot read it'],
  ['--board /dev/zero', '4 MiB'],
  ['replay /dev/zero', '4 MiB'],
  ['--rows 4 --cols 2 --moves 1,2,3', 'move 3, "3", is illegal'],
  ['drop --moves next --trace', 'too early for "next"'],
  ['lines --rows 9', 'Color Lines has no --rows'],
  ['candy --diagonal', 'Candy Swap has no --diagonal'],
  ['breaker --mode x', 'classic, samegame'],
  ['--daily --seed a', '--seed'],
  ['storm --wave 101', '0 to 100'],
  ['--wave 5 --json', '--wave goes only with --mode storm'],
  ['storm --mode classic', '--mode goes only with balloons, '],
  ['puzzle --rows 5', '--rows goes only with balloons, '],
  ['A1B2C3D4E5F6G7', 'mistyped or cut short'],
  ['--hint', '--json'],
  ['--par', '--json'],
  ['share', 'no game has been finished'],
  ['share x', 'no finished game "x"'],
  ['--name \u200b\u3164', '--name'],
  ['--time 1', '--time goes only with solve;'],
  ['breaker --threads=2', '--threads goes only with solve;'],
  ['scores --level 2', '--level goes only with balloons, lines, drop, candy, puzzle or solve;'],
  ['solve drop --trace', '--trace goes only with balloons, '],
  [`--name ${'x'.repeat(21)}`, '20 characters'],
  [`--name ${'e\u0347\u0347\u0347\u0347\u0347'.repeat(20)}`, '20 characters and 200 bytes'],
  ['--theme \x1b[31mred', 'Allowed choices'],
  ['solve', 'needs a game'],
  ['solve breaker --time 0', '--time'],
  ['solve breaker --threads 0', '--threads'],
  ['scores chess', 'Allowed choices'],
  ['resume', 'no unfinished game'],
  ['replay', 'no game has been finished'],
])('%j gets one line and status 2', (args, cause) => {
  expectRefusal(run(args), cause);
});

test.each([
  ['balloons', '', 'empty'],
  ['balloons', 'Title\n\n11\n1#\n00\n00', 'line 4: Balloon Bash has no cell "#"'],
  ['balloons', '11\n00', 'the board has 2 rows; Balloon Bash takes 4 to 100'],
  ['balloons --cols 3', '11\n00\n00\n00', 'the board has 2 columns, but --cols says 3'],
  ['breaker', '11\n10', 'line 1: the bubble in column 2 hangs in the air'],
  ['candy', '1234561\n'.repeat(7), 'line 1: Candy Swap has no cell "6"'],
])('%s refuses the board %j', (args, input, cause) => {
  expectRefusal(run(`${args} --board - --print-board`, { input }), cause);
});

const REPLAY = { version: 1, game: 'balloons', seed: 'a', options: {}, moves: [] };

test.each([
  ['an illegal move', { moves: ['1', '44'] }, 'move 2, "44", is illegal'],
  ['too many moves', { moves: Array(100_001).fill('1') }, '100,000'],
  ['too many rows', { options: { rows: 1e9 } }, '4 to 100'],
  ['an unknown option', { options: { gravity: 1 } }, 'has no --gravity'],
  ['an unknown game', { game: 'chess' }, 'no game "chess"'],
  ['no seed', { seed: undefined }, '"seed" is missing'],
  ['a newer version', { version: 2 }, 'newer'],
])('a replay with %s is refused', (_, change, cause) => {
  const file = join(tempFolder(), 'game.json');
  writeFileSync(file, JSON.stringify({ ...REPLAY, ...change }));
  expectRefusal(run(['replay', file]), cause);
});

test('every help fits a screen of 80 by 24, and the main one has examples', () => {
  const withChildren = (command) => [command, ...command.commands.flatMap(withChildren)];
  for (const command of withChildren(createProgram(contextIn()))) {
    const lines = command.helpInformation().trimEnd().split('\n');
    expect(lines.length).toBeLessThan(24);
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
  }
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  expect(run('help lines').stdout).toBe(run('lines --help').stdout);
});

test('--version', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('options may come before the command, and a value may look like one', () => {
  expect(JSON.parse(run('--json --seed drop lines').stdout)).toMatchObject({
    game: 'lines',
    seed: 'drop',
  });
});
