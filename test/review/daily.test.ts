// Until the daily puzzle is solved, every way to its review counts as a tip.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../src/engine/match/match';
import { matchFrom, reportOf } from '../../src/engine/match/record';
import { tipFor } from '../../src/engine/match/turn';
import { balloons } from '../../src/games';
import { typed } from '../support/games';
import { ROOT, run, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

const FILE = join(ROOT, 'test/fixtures/unsolved-daily.json');
const DEAL = matchFrom(balloons, { ...JSON.parse(readFileSync(FILE, 'utf8')), moves: [] });
const ARGS = '--mode puzzle --day 2026-12-07 --name Ada --speed instant';

const solved = DEAL.rewound();
while (solved.state.status === 'playing') solved.play(tipFor(balloons, solved.state).move);
const SOLUTION = solved.moves;
const LOSS = ['2', '5', '2'];

function lostIn() {
  const home = tempFolder();
  run(ARGS, { home, input: typed(LOSS) });
  return home;
}

/** Whether a solution now counts as helped. */
function isHelpedIn(home) {
  const { stdout } = run(ARGS, { home, input: typed(SOLUTION) });
  expect(stdout).toContain('solved in');
  return stdout.includes('used tip');
}

/** The same puzzle as a code gives it: without its day's seed and grade. */
function copyFile() {
  const file = join(tempFolder(), 'copy.json');
  const copy = new Match(balloons, { ...DEAL.options, grade: undefined }, 'other').playAll(LOSS);
  writeFileSync(file, JSON.stringify(reportOf(copy)));
  return file;
}

const idIn = (home) => JSON.parse(readFileSync(join(home, 'history.jsonl'), 'utf8')).id;

test.each([
  ['the last game', () => []],
  ['JSON', () => ['--json']],
  ['an id', (home) => [idIn(home), '--json']],
  ['a replay file', () => [FILE]],
  ['a copy of the puzzle', () => [copyFile()]],
])('the command counts it for %s, and says so', (_, argsIn) => {
  const home = lostIn();
  expect(run(['review', ...argsIn(home)], { home }).stderr).toContain('counts as a tip');
  expect(isHelpedIn(home)).toBe(true);
});

test('it counts before the first try too, and not once the puzzle is solved', () => {
  const [early, late] = [tempFolder(), lostIn()];
  run(['review', FILE], { home: early });
  expect([isHelpedIn(early), isHelpedIn(late)]).toEqual([true, false]);
  expect(run(['review', FILE], { home: late }).stderr).toBe('');
});

test.each([
  [['v'], false],
  [['v', 'v'], true],
])('plain play asks first: %j', (keys, isSeen) => {
  const { stdout } = run(ARGS, { input: typed(LOSS, keys, 'f', SOLUTION) });
  expect(stdout).toContain('counts as a tip. Type v again');
  expect([/lost the puzzle/.test(stdout), /used tip/.test(stdout)]).toEqual([isSeen, isSeen]);
});

test.each([false, true])(
  'the card has no summary, and v asks first; going ahead: %s',
  async (goesAhead) => {
    const pty = new Pty(ARGS);
    await pty.waitFor('u undo');
    pty.send(...LOSS);
    await pty.waitFor('v review');
    expect(pty.text).not.toMatch(/mistakes|lost the/);
    pty.send('v');
    await pty.waitFor('See the review?');
    if (goesAhead) {
      pty.send('enter');
      await pty.waitFor('lost the puzzle');
    }
    await pty.quit();
    expect(isHelpedIn(pty.home)).toBe(goesAhead);
  },
);

test('a replay asks before its review', async () => {
  const pty = new Pty(['replay', FILE]);
  await pty.click('v review');
  await pty.waitFor('See the review?');
  expect(await pty.quit()).toBe(0);
});
