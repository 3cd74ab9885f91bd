import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, runJson, shell, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

const BRIDGE = '--next 1,1,1\n1 . . . 1\n. . . . .\n. . . . .\n. . . . .\n';
const PAIR = '--next 2 --chains\n2 2 .\n. . .\n. . .\n. . .\n';
const fileOf = (text) => {
  const file = join(tempFolder(), 'puzzles.txt');
  writeFileSync(file, text);
  return file;
};
const solutionOf = (args) => runJson(`solve balloons ${args}`).moves.join(' ');

test('a file, its code in any case and spacing, and solve all take the same puzzle', () => {
  const file = fileOf(`# Two of mine\r\n${PAIR}\n\n${BRIDGE}`);
  const { options, code } = runJson(['--puzzle', file, '--pick', '2']);
  expect(options).toMatchObject({ mode: 'puzzle', next: [1, 1, 1] });
  const spaced = code.toLowerCase().replace(/.{4}/g, '$& ');
  expect(runJson(['--puzzle', spaced]).options).toEqual(options);
  expect(runJson('--puzzle -', { input: BRIDGE }).options).toEqual(options);
  expect(solutionOf(`--puzzle ${code}`)).toBe('2 4 3');
});

test('a guess in reading a file is told by --puzzle and by the editor', async () => {
  const file = fileOf('--next 1\n1,1,0,\n0,0,0,\n0,0,0,\n0,0,0,\n');
  const note = `${file}: left out 1 blank column at the edge`;
  expect(run(['--puzzle', file, '--print-board']).stderr).toBe(`balloon-bash: ${note}\n`);
  const pty = new Pty(['edit', file]);
  await pty.waitFor('quit');
  expect(pty.raw).toContain(note);
});

test.each([
  ['--puzzle A1B2C3D4', 'mistyped or cut short'],
  ['--puzzle no-such-file.txt', 'cannot read it'],
  [`--puzzle ${fileOf(`${PAIR}\n${BRIDGE}`)}`, 'holds 2 puzzles; choose one with --pick'],
  [`--puzzle ${fileOf('1 . 1\n')}`, 'there is no puzzle in it'],
  [`--puzzle ${fileOf(PAIR.replace('2 2', '2 ?'))}`, 'line 2'],
  [`--puzzle ${fileOf(PAIR)} --next 1`, 'leave out --next'],
  [`--puzzle ${fileOf(PAIR)} --mode storm`, 'leave out --mode'],
  [`--puzzle ${fileOf(PAIR)} --daily`, 'cannot be used with'],
  ['--mode puzzle --grade 6', '--grade takes a whole number from 1 to 5'],
  ['--mode puzzle --grade 1 --level 3', 'leave out --level'],
  ['--mode puzzle --grade 1 --board - --next 1', 'leave out --'],
  ['--mode puzzle --grade 1 --pick 2', 'only with --board'],
  ['--mode puzzle --daily --colors-from-zero', 'only with --board'],
  ['--grade 1', '--grade'],
])('%s gets one line', (args, cause) => {
  const { status, stderr } = run(`${args} --json`);
  expect([status, stderr.split('\n').length]).toEqual([2, 2]);
  expect(stderr).toContain(cause);
});

test("one's own puzzle is shared by its code, whatever level it was given", () => {
  const home = tempFolder();
  const board = fileOf(BRIDGE.slice(BRIDGE.indexOf('\n')));
  const args = `--mode puzzle --level 60 --board ${board} --next 1,1,1`;
  expect(run(args, { home, input: '2 4 3\n' }).stdout).toContain('Custom puzzle');
  const lines = run('share', { home }).stdout.trim().split('\n');
  expect(lines[0]).toBe('Balloon Bash, a home-made puzzle · a terminal game');
  // A puzzle has no par, so there are no stars to fall short of.
  expect(lines[1]).toMatch(/^Won in 3 moves/);
  expect(shell(`${lines.at(-1)} --print-board`).stdout).toMatch(/^1 0 0 0 1\n/);
});

test('a dealt puzzle is counted once, replays whole, and leads on to the next', () => {
  const home = tempFolder();
  const args = '--mode puzzle --grade 1 --seed a --name Ada';
  const input = `${solutionOf(args.replace(' --name Ada', ''))}\n`;
  run(args, { home, input });
  const { stdout } = run(args, { home, input: `${input}n\n` });
  expect(stdout).toMatch(/You won![^]*the next puzzle[^]*Grade 1 puzzle/);
  expect(runJson('replay', { home })).toMatchObject({ status: 'won', options: { grade: 1 } });
  expect(run('share', { home }).stdout).toMatch(/grade 1[^]*balloon-bash --puzzle A\w+\n$/);
  const map = run('--mode puzzle', { home, input: 'g2\n' }).stdout;
  expect(map).toMatch(/Solved at each grade: 1, 0, 0, 0, 0[^]*Grade 2 puzzle/);
});

test('the map deals a puzzle of the grade that is chosen', async () => {
  const pty = new Pty('--mode puzzle');
  await pty.waitFor('Without end');
  pty.send('up', 'right');
  await pty.waitFor('Grade 2: a new puzzle every time, with 4 balloons. 0 solved.');
  pty.send('enter');
  await pty.waitFor('Grade 2 puzzle');
  expect(await pty.quit()).toBe(0);
});
