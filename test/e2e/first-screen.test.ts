import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { historyLine } from '../support/players';
import { run, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

test.each([
  ['Enter takes the usual size', ['enter'], 'Classic · 12×10'],
  ['an answer can be edited', ['5', 'left', '1', 'enter', '97', 'backspace', 'enter'], '· 15×9'],
  ['m opens the menu', ['m'], 'i lesson'],
  ['i opens the lesson', ['i'], 'Lesson 1 of 3'],
])('on the first screen, %s', async (_, keys, shown) => {
  const pty = new Pty('--speed instant');
  await pty.waitFor('Enter for 12×10');
  pty.send(...keys);
  await pty.waitFor(shown);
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
