import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withDefaults } from '../../src/engine/options/setup';
import { breaker, GAMES } from '../../src/games';
import { playedOut, WIN, WIN_ARGS, winIn } from '../support/games';
import { Hands } from '../support/hands';
import { run, runJson, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

test('the menu leads with Balloon Bash, starts a daily, and takes up any unfinished game', async () => {
  const pty = new Pty('menu');
  await pty.waitFor(/Continue[^]*Classic[^]*Voyage[^]*Today[^]*Puzzles[^]*Storm[^]*Color Lines/);
  for (const { title } of GAMES.slice(1)) expect(pty.text).toContain(title);
  await pty.click('Today');
  await pty.click('Classic deal');
  await pty.waitFor(/Daily \d{4}-/);
  pty.send('enter', 'm');
  await pty.click('Storm');
  await pty.waitFor('Misses left');
  pty.send('1');
  await pty.click('m menu');
  await pty.click('r saved');
  await pty.waitFor(/storm[^]*daily/);
  pty.send('down', 'enter');
  await pty.waitFor(/Daily \d{4}-/);
  pty.send('2');
  await pty.quit();
  expect(runJson('resume', { home: pty.home }).moves).toEqual(['5', '2']);
});

test('the set-up screen offers every option, and remembers the choice', async () => {
  const home = tempFolder();
  const first = new Pty('menu', { home });
  await first.click('Bubble Breaker');
  await first.waitFor(/Mode.*Classic[^]*Rows.*12[^]*Columns.*11[^]*Colours.*5/);
  first.send('right', 'down', 'left', 'left', 'down', 'down', 'home');
  await first.waitFor(/Colours +← +2/);
  await first.quit();
  const second = new Pty('menu', { home });
  await second.click('Bubble Breaker');
  await second.waitFor('Colours');
  await second.click('Enter play');
  await second.waitFor('u undo');
  // Whatever the deal, a tip points at a group.
  second.send('t');
  await second.waitFor('Tip:');
  second.send('enter', 'enter');
  await second.quit();
  const { options } = runJson('resume', { home });
  expect(options).toMatchObject({ mode: breaker.setup.options.mode.choices[1], colors: 2 });
  expect(options.rows).toBe(withDefaults(breaker.setup, { mode: options.mode }).rows - 2);
});

test('the map opens a puzzle, its card leads on to the next, and a locked chapter says why', async () => {
  const pty = new Pty('--mode puzzle --speed instant --name Ada');
  await pty.waitFor('0 of 10');
  pty.send('down', 'enter');
  await pty.waitFor('Solve 7 more');
  pty.send('up', 'enter');
  await pty.waitFor('Puzzle 1:');
  pty.send(...runJson('solve balloons --mode puzzle --level 1').moves);
  await pty.click('Enter next puzzle');
  await pty.waitFor('Puzzle 2:');
  pty.send('m');
  await pty.waitFor('1 of 60 solved');
});

test('c shows a result, offers it to the clipboard, and prints it on the way out', async () => {
  const pty = new Pty(`${WIN_ARGS} --speed instant --name Ada`);
  await pty.waitFor('Win in');
  pty.send(...WIN.moves);
  await pty.click('c share');
  await pty.waitFor('Offered to the clipboard');
  const shown = pty.text;
  await pty.quit();
  const shared = run('share', { home: pty.home }).stdout.trim();
  expect(
    Buffer.from(/\]52;c;([\w+/=]+)/.exec(pty.raw)[1], 'base64')
      .toString()
      .trim(),
  ).toBe(shared);
  expect(pty.raw.replaceAll('\r', '')).toContain(shared);
  for (const line of shared.split('\n').toSpliced(2, 1)) expect(shown).toContain(line);
  expect(shown).not.toMatch(/copied/i);
});

test("Bubble Breaker's result plays its par back", async () => {
  const options = { rows: 4, cols: 4, colors: 3 };
  const pty = new Pty('breaker --rows 4 --cols 4 --colors 3 --seed a --speed instant --name Ada');
  await pty.waitFor('u undo');
  const hands = new Hands(pty, breaker, options, 'a');
  for (const move of playedOut(breaker, options, 'a').moves) hands.byMouse(move);
  await pty.click('w watch par');
  await pty.waitFor('watch again');
  await pty.click('Esc back');
  await pty.waitFor('w watch par');
});

test('rebound keys act and are shown; a clash is a warning, and costs only that key', async () => {
  const startWith = async (keys) => {
    const home = tempFolder();
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, keys }));
    const pty = new Pty('--rows 12 --cols 10 --seed a', { home });
    await pty.waitFor('q quit');
    return pty;
  };
  const pty = await startWith({ undo: 'z' });
  expect(pty.text).toContain('z undo');
  pty.send('1', '2', 'u', '3', 'z', '?', 'left');
  await pty.waitFor(/z +undo/);
  await pty.quit();
  expect(runJson('resume', { home: pty.home }).moves).toEqual(['1', '2']);
  expect((await startWith({ tip: 't', undo: 't' })).text).toMatch(
    /both\s+tip\s+and\s+undo[^]*u undo/,
  );
});

test('theme, speed and name are changed on screen and remembered; flags override them', async () => {
  const home = tempFolder();
  const backgroundOf = async (args) => {
    const pty = new Pty(`menu ${args}`, { home });
    await pty.waitFor('Puzzles');
    return pty.cellAt({ x: 0, y: 23 }).getBgColor();
  };
  const pty = new Pty('menu', { home });
  await pty.click('o options');
  await pty.click('normal');
  await pty.click('fast');
  pty.send('up', 'right', 'down', 'down', 'down', 'down', 'enter', 'Zoëy', 'backspace', 'enter');
  await pty.waitFor(/Name +← +Zoë /);
  await pty.quit();
  expect([await backgroundOf('--theme high-contrast'), await backgroundOf('')]).toEqual([16, 255]);
  expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))).toEqual({
    version: 1,
    theme: 'light',
    speed: 'instant',
    name: 'Zoë',
  });
});

test('keys typed ahead into the options act on what would have been shown', async () => {
  const pty = new Pty('menu');
  await pty.waitFor('Puzzles');
  pty.send('o', 'right');
  await pty.waitFor(/Theme +← +light/);
  expect(await pty.quit()).toBe(0);
});

test('a title page leads back to the menu', async () => {
  const pty = new Pty('candy');
  await pty.click('Esc menu');
  await pty.waitFor('Puzzles');
  expect(await pty.quit()).toBe(0);
});

test('--speed instant draws one frame for a move, and the classic theme has only circles', async () => {
  const pty = new Pty('--rows 12 --cols 10 --seed a --speed instant --theme classic');
  await pty.waitFor('Win in');
  expect(pty.text).not.toMatch(/[♥♣♦]/);
  const from = pty.raw.length;
  pty.send('enter');
  await pty.waitFor('Stops in row 5');
  expect(pty.raw.slice(from).split('\x1b[?2026h')).toHaveLength(2);
});

test('scores keep their columns with any name, and can be watched, paused and stepped', async () => {
  const home = tempFolder();
  for (const name of ['山田 太郎', '{bold}Zoë{/}', '🎈 Bo']) winIn(home, ['--name', name]);
  const pty = new Pty(`${WIN_ARGS} --speed slow`, { home });
  await pty.waitFor('q quit');
  pty.send('s');
  await pty.waitFor('Played 3, won 3');
  expect(pty.text).toMatch(/山田 太郎[^]*\{bold\}Zoë\{\/\}[^]*🎈 +Bo/);
  const { x, y } = pty.find('Date');
  expect([1, 2].map((down) => pty.cellAt({ x: x + 4, y: y + down }).getChars())).toEqual([
    '-',
    '-',
  ]);

  const total = WIN.moves.length;
  pty.send('enter', ' ', 'right', 'right', 'right', 'left');
  await pty.waitFor(new RegExp(` 2 of ${total}[^]*slow, paused`));
  pty.send('+', '+', '+', ' ');
  await pty.waitFor('You won!');
  await pty.click('Esc back');
  await pty.waitFor('Played 3');
});

test('replay plays a file on the screen', async () => {
  const home = tempFolder();
  writeFileSync(
    join(home, 'game.json'),
    JSON.stringify(runJson(`${WIN_ARGS} --moves ${WIN.moves}`)),
  );
  const pty = new Pty('replay game.json --speed instant', { home });
  await pty.waitFor('watch again');
  expect(await pty.quit()).toBe(0);
  expect(pty.text).toContain(`You won! Total: ${WIN.state.score} points`);
});

test('a data folder that cannot be written is a warning on the screen', async () => {
  const pty = new Pty('--rows 12 --cols 10 --seed a', {
    env: { BALLOON_BASH_HOME: '/dev/null/data' },
  });
  await pty.waitFor('q quit');
  pty.send('enter', 'left', 'enter');
  await pty.waitFor(/Warning: cannot write[^]*Not saved/);
  expect(pty.text.match(/Warning/g)).toHaveLength(1);
  expect(await pty.quit()).toBe(0);
});

test('keys typed ahead reach the game that the menu opens, but none is played in too small a window', async () => {
  const pty = new Pty('menu');
  await pty.waitFor('Puzzles');
  pty.send('enter', '3', '4');
  await pty.waitForField('Move', 2);
  pty.resize(20, 8);
  await pty.waitFor('too');
  pty.send('5', 'enter');
  expect(await pty.quit()).toBe(0);
  expect(runJson('resume', { home: pty.home }).moves).toEqual(['3', '4']);
});

test('quitting while par is being found again for watching ends the program', async () => {
  const [home, options] = [tempFolder(), { mode: 'samegame' }];
  const { moves } = playedOut(breaker, options, 'a');
  const first = new Pty(
    ['breaker', '--mode', 'samegame', '--seed', 'a', '--moves', moves.slice(0, -1).join(' ')],
    { home },
  );
  await first.waitFor(() => /^\d/.test(first.field('Par')));
  await first.quit();
  const pty = new Pty('resume --speed instant', { home });
  await pty.waitFor('u undo');
  const hands = new Hands(pty, breaker, options, 'a');
  hands.match.playAll(moves.slice(0, -1));
  hands.byMouse(moves.at(-1));
  await pty.waitFor('w watch par');
  pty.send('w');
  expect(await pty.quit()).toBe(0);
});
