import { codeOf } from '../../src/games/balloons/puzzle/code';
import { puzzleAt } from '../../src/games/balloons/puzzle/course';
import { typed } from '../support/games';
import { run, runJson, tempFolder } from '../support/process';

const CODE = codeOf(puzzleAt(33));

test.each([
  ['storm --seed a --wave 5 --items', '--mode storm --seed a --wave 5 --items'],
  ['--level 3 puzzle --seed a', '--mode puzzle --level 3 --seed a'],
  [`${CODE} --seed a`, `--puzzle ${CODE} --seed a`],
  [`--seed a puzzle ${CODE.toLowerCase()}`, `--puzzle ${CODE} --seed a`],
  [`${CODE.slice(0, 6)} ${CODE.slice(6)} --seed a`, `--puzzle ${CODE} --seed a`],
  [`--mode storm --seed ${CODE}`, `storm --seed=${CODE}`],
])('"%s" is "%s"', (short, long) => {
  expect(runJson(short)).toEqual(runJson(long));
});

test.each([
  ['storm', 'Misses left: 4'],
  ['puzzle', 'Chapter 6, Chains: puzzles 51 to 60. It opens after 7 more puzzles of First steps.'],
  ['daily', "Daily voyage: today's is waiting."],
  ['calendar', "Daily puzzle: today's is waiting."],
])('%s opens at once', (command, said) => {
  expect(run(command)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining(said),
  });
});

test("plain play's Today opens the day's voyage, and keeps its result", () => {
  const home = tempFolder();
  const releases = Array.from({ length: 70 }, (_, at) => `a${(at % 7) + 1}`);
  run('daily --name Ada', { home, input: typed('voyage', releases) });
  expect(runJson('daily', { home }).voyage).toMatchObject({
    streak: 1,
    days: [{ status: 'over' }],
  });
  expect(run('menu', { home }).stdout).toContain(
    'Today: the puzzle and deal are waiting. Your streak is 1 day.',
  );
});
