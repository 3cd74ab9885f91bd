import { createProgram } from '../../src/cli/program';
import { loadPuzzle } from '../../src/cli/puzzle-input';
import { tidyArguments } from '../../src/cli/tidy-arguments';
import { puzzleOfCode } from '../../src/games/balloons/puzzle/code';
import { pastedPuzzle } from '../../src/play/editor/sharing';
import { contextIn, rights } from '../support/context';
import { run, runJson } from '../support/process';

const CODE = 'AULVOT3HLJ3HWZYB2RB0PK';
const context = contextIn(undefined, { rights });
const program = createProgram(context);
const tidy = (...args) => tidyArguments(context, program, args);
const withChildren = (command) => [command, ...command.commands.flatMap(withChildren)];
const options = withChildren(program).flatMap((command) => command.options);
const valueFlags = [...new Set(options.filter((one) => one.required).map((one) => one.long))];

test.each(valueFlags)('%s takes no flag for its value, unless told to', (flag) => {
  for (const next of ['--json', '--rows=5', '-h', '—json']) {
    expect(() => tidy(flag, next)).toThrow(`${flag} needs a value, but ${next} follows`);
  }
  expect(tidy(`${flag}=--json`)).toEqual([`${flag}=--json`]);
});

test.each(valueFlags.filter((flag) => flag !== '--moves'))('%s takes no empty value', (flag) => {
  expect(() => tidy(flag, '')).toThrow('empty');
  if (flag !== '--seed') expect(() => tidy(`${flag}=`)).toThrow('empty');
});

test('a missing value is bad usage', () => {
  expect(run('--seed --json')).toMatchObject({ status: 2, stdout: '' });
});

test('given again, a list grows, a setting is replaced, and a file is refused', () => {
  const lists = ['--moves', '', '--moves', '1', '--moves=2', '--next', '1,2', '--next', '3'];
  expect(runJson([...lists, '--seed', 'a', '--seed', 'b'])).toMatchObject({
    moves: ['1', '2'],
    options: { next: [1, 2, 3] },
    seed: 'b',
  });
  expect(run('--board a.txt --board b.txt --json').stderr).toContain('--board is given twice');
});

test.each([
  ['—puzzle AB CD - try it –json', ['--puzzle', 'AB CD - try it', '--json']],
  ['\u200b--print‑board –h', ['--print-board', '-h']],
  ['--puzzle AB solve balloons', ['--puzzle', 'AB', 'solve', 'balloons']],
  ['--puzzle a.txt b.txt', ['--puzzle', 'a.txt', 'b.txt']],
  ['edit AB CD --ascii', ['edit', 'AB CD', '--ascii']],
  ['duel --join=box:1/ab cd now!', ['duel', '--join=box:1/ab cd now!']],
  ['--seed a–b --name -5', ['--seed', 'a–b', '--name', '-5']],
])('%j is read as it was meant', (line, args) => {
  expect(tidy(...line.split(' '))).toEqual(args);
});

test.each([
  ...['.', ',', '!', ')', '…', ' is a hard one, and/or fun.'].map((end) => CODE + end),
  `“${CODE}”`,
  `(${CODE.toLowerCase()})`,
  `${CODE.slice(0, 9)}\u200b\ufe0f${CODE.slice(9)}`,
  `${CODE.slice(0, 9)}\n${CODE.slice(9)} TRY it`,
  `A puzzle: balloon‑bash —puzzle ${CODE.slice(0, 4)} ${CODE.slice(4)}. Good luck`,
])('the code in %j is taken, as an argument and as a paste', async (text) => {
  expect(await loadPuzzle(context, text)).toEqual({ puzzle: puzzleOfCode(CODE) });
  expect(pastedPuzzle(text)).toEqual({ puzzle: puzzleOfCode(CODE) });
});

test('a cut code is named as such, and a file as a file', async () => {
  await expect(loadPuzzle(context, `“${CODE.slice(0, -1)}”`)).rejects.toThrow(
    'mistyped or cut short',
  );
  await expect(loadPuzzle(context, `${CODE}.txt`)).rejects.toThrow('cannot read it');
});

test('a line from a chat plays its puzzle', () => {
  expect(runJson(`—puzzle ${CODE.slice(0, 9)} ${CODE.slice(9)}, have fun!`).code).toBe(CODE);
});
