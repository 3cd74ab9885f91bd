import { readdirSync } from 'node:fs';
import { run, tempFolder } from '../support/process';
import { mouse, Pty } from '../support/terminal';

const SKY = Array(6).fill('.....');
const filesIn = (home) => readdirSync(home, { recursive: true });

const HANDS = {
  keys: {
    release: (pty, col) => pty.send('home', ...Array(col - 1).fill('right'), 'enter'),
    press: (pty, _, key) => pty.send(key),
  },
  mouse: {
    release: (pty, col) => pty.send(mouse.click(pty.pointOf({ row: 5, col: col - 1 }, SKY))),
    press: (pty, label) => pty.click(label),
  },
};

test.each(['keys', 'mouse'])('the lesson is played by %s, and stores nothing', async (how) => {
  const { release, press } = HANDS[how];
  const pty = new Pty(`menu --speed ${how === 'keys' ? 'fast' : 'instant'}`);
  await pty.waitFor('i lesson');
  await press(pty, 'i lesson', 'i');
  await pty.waitFor('Lesson 1 of 4: Pop');
  release(pty, 4);
  await pty.waitFor(/Nearly![^]*↓ here|↓ here[^]*Nearly!/);
  await pty.waitForField('Balloons', 7);
  for (const [columns, next] of [
    [[1, 3], 'Lesson 2 of 4: Park'],
    // The wrong first move is taken back before the next one counts.
    [[1, 5, 1, 4], 'Lesson 3 of 4: Chain'],
    [[5], 'Lesson 4 of 4: Attack'],
  ]) {
    for (const col of columns) release(pty, col);
    await pty.waitFor('Well done!');
    await press(pty, 'Enter next', 'enter');
    await pty.waitFor(next);
  }
  for (const col of [3, 5]) release(pty, col);
  await pty.waitFor('You are ready!');
  expect(filesIn(pty.home)).toEqual([]);
  await press(pty, 'play a real game', 'enter');
  await pty.waitFor('Classic · 12×10');
  expect(await pty.quit()).toBe(0);
});

test('the rules lead to the lesson, and Esc leads back to the game', async () => {
  const pty = new Pty('--rows 6 --cols 7 --seed a');
  await pty.waitFor('q quit');
  pty.send('?', 'i');
  await pty.waitFor('Lesson 1 of 4');
  await pty.click('Esc back');
  await pty.waitFor('Balloon Bash: rules');
  pty.send('escape');
  await pty.waitFor('Classic · 6×7');
});

test('plain play has the lesson too', () => {
  const home = tempFolder();
  const input = ['i', '4', 'nine', '1', '3', '4', '1', '5', '5', '3', '5', '', 'q', ''].join('\n');
  const { stdout, status } = run('--rows 6 --cols 7 --seed a', { input, home });
  expect(stdout).toMatch(/Lesson 1 of 4[^]*taken back; try 1\.[^]*A chain of 3[^]*You are ready!/);
  expect(stdout).toMatch(/You are ready![^]*The board has 12 rows and 10 columns/);
  expect(status).toBe(0);
  expect(filesIn(home)).toEqual([]);
});
