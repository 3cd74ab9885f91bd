import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, runJson, tempFolder } from '../support/process';
import { mouse, Pty } from '../support/terminal';

async function editor(args = 'edit', options = {}) {
  const pty = new Pty(args, options);
  await pty.waitFor('PUZZLE EDITOR');
  return pty;
}

/** A cell of the top row of the blank sky at 80×24, found by the column numbers under it. */
function topCell(pty, col) {
  const numbers = pty.lines.find((line) => /1\D+2\D+3\D+4\D+5\D+6\D+7/.test(line.slice(0, 48)));
  return { x: numbers.indexOf(String(col)), y: 2 };
}

test('a puzzle is made, tried, saved and shared with the mouse alone', async () => {
  const pty = await editor();
  const [from, to] = [topCell(pty, 1), topCell(pty, 3)];
  pty.send(mouse.press(from), mouse.drag(to), mouse.release(to), mouse.click(to, 2));
  await pty.waitFor('It needs a queue');
  await pty.click('find a queue');
  await pty.waitFor('Solvable in 3 ways');
  await pty.click('play it');
  await pty.click('back to editing');
  await pty.click('s save');
  await pty.click('Enter save');
  await pty.waitFor('✓ Saved');
  await pty.click('c share');
  await pty.waitFor('Share your puzzle');
  const [, code] = /--puzzle (\w+)/.exec(pty.text);
  await pty.click('q quit');
  expect(await pty.exited).toBe(0);
  expect(pty.text.match(/balloon-bash --puzzle \w+/g)).toEqual([`balloon-bash --puzzle ${code}`]);
  const { board, queue } = runJson(`--puzzle ${code}`);
  expect([board[0], queue]).toEqual([[1, 1, 0, 0, 0, 0, 0], [1]]);

  const map = new Pty('--mode puzzle', { home: pty.home });
  await map.click('my puzzles');
  await map.waitFor('7×7 · 1 move');
  await map.click('Enter play');
  await map.waitFor(/Red Garland[^]*u undo/);
});

test('the verdict follows the keys, and a kill loses nothing', async () => {
  const pty = await editor();
  pty.send('enter', 'right', 'enter', 'pagedown', 'home', '2', 'enter');
  await pty.waitFor('No solution');
  pty.send('c');
  await pty.waitFor('though it has no solution yet');
  await pty.click('Esc back');
  pty.send('u', '1', 'enter', 'enter');
  await pty.waitFor('A shorter queue does it');
  const [code] = /Code \w+/.exec(pty.text);
  pty.kill('SIGKILL');
  await pty.exited;
  const again = await editor('edit', { home: pty.home });
  await again.waitFor('Here is your draft');
  expect(again.text).toContain(code);
});

test('a pasted code opens, and is saved to a new file', async () => {
  const { code } = runJson('--mode puzzle --level 3');
  const pty = await editor('edit sky.txt');
  pty.send('\x1b[200~nonsense\x1b[201~');
  await pty.waitFor('Not opened: the puzzle code is mistyped');
  pty.send(`\x1b[200~${code}\x1b[201~`);
  await pty.waitFor('Solvable');
  pty.send('s', 'Kite', 'enter');
  await pty.waitFor('Saved in My puzzles and in sky.txt');
  const input = readFileSync(join(pty.home, 'sky.txt'), 'utf8');
  expect(runJson('--puzzle -', { input }).code).toBe(code);
});

test('a smaller sky says what it has cut off', async () => {
  const pty = await editor();
  pty.send(mouse.click(topCell(pty, 7)), '<');
  await pty.waitFor('That cut off 1 piece. Press u to undo it.');
  expect(await pty.quit()).toBe(0);
});

test('a file in a missing folder is refused by the name of that folder', async () => {
  const pty = new Pty('edit nowhere/sky.txt');
  expect(await pty.exited).toBe(2);
  await pty.waitFor('there is no folder nowhere');
});

test('without a terminal it points to puzzle files', () => {
  expect(run('edit')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*--puzzle FILE\n$/),
  });
});

test('a column key past the last brush does nothing', async () => {
  const home = tempFolder();
  const keys = { column: [...'1234567890!@j'] };
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ keys }));
  const pty = await editor('edit', { home });
  pty.send('j', 'enter');
  await pty.waitFor('It needs a queue');
  expect(await pty.quit()).toBe(0);
});
