import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { questionsOf } from '../../src/engine/options/questions';
import { balloons } from '../../src/games';
import { addDays } from '../../src/play/daily/days';
import { today } from '../../src/play/session/seeds';
import { SizeScreen } from '../../src/tui/screens/size';
import { historyLine } from '../support/players';
import { run, tempFolder } from '../support/process';
import { Rig } from '../support/rig';
import { Pty } from '../support/terminal';

test.each([
  ['Enter takes the usual size', ['enter'], 'Classic · 12×10'],
  ['an answer can be edited', ['5', 'left', '1', 'enter', '97', 'backspace', 'enter'], '· 15×9'],
  ['m opens the menu', ['m'], 'i lesson'],
  ['i opens the lesson', ['i'], 'Lesson 1 of 4'],
  ['d opens Today', ['d'], 'Classic deal'],
  ["d, Tab and Enter open the day's voyage", ['d', '\t', 'enter'], 'Sky 1'],
  ['v opens the voyage', ['v'], 'Altitude'],
  ['u opens the duel', ['u'], 'The ladder'],
])('on the first screen, %s', async (_, keys, shown) => {
  const pty = new Pty('--speed instant');
  await pty.waitFor('Enter for 12×10');
  pty.send(...keys);
  await pty.waitFor(shown);
  expect(await pty.quit()).toBe(0);
});

/** A player with a saved game, who has solved the last two daily puzzles. */
function returningHome() {
  const home = tempFolder();
  const options = { mode: 'puzzle', grade: 1 };
  const lines = [0, -1].map((by) =>
    historyLine({ daily: addDays(today(), by), options, status: 'won', tries: 1 }),
  );
  writeFileSync(
    join(home, 'history.jsonl'),
    lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
  );
  run('--rows 7 --cols 5 --seed a', { home, input: '3\n' });
  return home;
}

test('a stranger is offered the lesson', async () => {
  const pty = new Pty('--speed instant');
  await pty.waitFor(/New here\?[^]*Today[^]*Voyage[^]*Duel/);
  expect(pty.text).not.toContain('Continue');
  await pty.click('New here?');
  await pty.waitFor('Lesson 1 of 4');
  expect(await pty.quit()).toBe(0);
});

test.each([
  ['a key', (pty) => pty.send('r')],
  ['a click', (pty) => pty.click('Continue')],
])('a returning player sees the day, and goes on with %s', async (_, goOn) => {
  const pty = new Pty('--speed instant', { home: returningHome() });
  await pty.waitFor(/» Rows[^]*Continue +Classic.* 1 move[^]*voyage and deal to play · streak 2/);
  expect(pty.text).not.toContain('New here?');

  await goOn(pty);
  await pty.waitFor('Classic · 7×5');
  expect(await pty.quit()).toBe(0);
});

test('the first frame does not wait for the history', () => {
  const rig = new Rig(balloons, {});
  const read = jest.spyOn(rig.player.history, 'update');
  const questions = questionsOf(balloons.setup, {});
  rig.screen = new SizeScreen(rig, { game: balloons, given: {}, questions });
  rig.wait(0);
  expect([rig.text(), read.mock.calls]).toEqual([expect.stringMatching(/Rows[^]*Today/), []]);
  rig.screen.onShown();
  expect(read).toHaveBeenCalled();
});

test('in plain play at a terminal, the first question takes a word too', async () => {
  const pty = new Pty('--plain', { home: returningHome() });
  await pty.waitFor(/Continue Balloon Bash[^]*Your streak is 2 days[^]*Rows \(4 to 100\)/);
  pty.send('c', 'enter');
  await pty.waitFor('7 rows and 5 columns');
  pty.send('q', 'enter');
  expect(await pty.quit()).toBe(0);
});

test('a flag that does not suit the size ends the program with one line', async () => {
  const pty = new Pty('--moves 11');
  await pty.waitFor('Enter for 12×10');
  pty.send('enter');
  await pty.waitFor(/balloon-bash: .*11/);
  expect(await pty.quit()).toBe(2);
});

test('piped, the questions are bare', () => {
  const { stderr } = run('--seed a', { input: '5\n4\n' });
  expect(stderr).toBe('Rows (4 to 100) [12]: \nColumns (1 to 100) [10]: \n');
});

test('a high score without moves has no review, and says so', async () => {
  const home = tempFolder();
  writeFileSync(join(home, 'history.jsonl'), `${JSON.stringify(historyLine({ moves: '' }))}\n`);
  const pty = new Pty('--rows 4 --cols 4 --seed a', { home });
  await pty.waitFor('q quit');
  pty.send('s');
  await pty.waitFor('Ada');
  pty.send('v');
  await pty.waitFor('no moves to review');
  expect(await pty.quit()).toBe(0);
});
