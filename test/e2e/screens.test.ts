import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../src';
import { WIN, WIN_ARGS, winIn } from '../support/games';
import { runJson, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

test('the menu lists every game, starts a daily, and resumes it', async () => {
  const pty = new Pty('menu');
  await pty.waitFor('Choose a game');
  for (const { title } of GAMES) expect(pty.text).toContain(title);
  pty.send('d');
  await pty.waitFor(/Daily \d{4}-/);
  pty.send('enter', 'm');
  await pty.click('Bubble Breaker');
  await pty.waitFor(/Bubbles +132/);
  await pty.click('m Menu');
  await pty.click('r Resume');
  await pty.waitFor(/Daily \d{4}-/);
  await pty.quit();
  expect(runJson('resume', { home: pty.home }).moves).toEqual(['5']);
});

test('theme, speed and name are changed on screen and remembered; flags override them', async () => {
  const home = tempFolder();
  const backgroundOf = async (args) => {
    const pty = new Pty(`menu ${args}`, { home });
    await pty.waitFor('Choose a game');
    return pty.cellAt({ x: 0, y: 0 }).getBgColor();
  };
  const pty = new Pty('menu', { home });
  await pty.click('o Options');
  await pty.click('instant');
  pty.send('up', 'right', 'down', 'down', 'enter', 'Zoëy', 'backspace', 'enter');
  await pty.waitFor('[Zoë]');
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
  await pty.waitFor('Choose a game');
  pty.send('o', 'right');
  await pty.waitFor('[light]');
  expect(await pty.quit()).toBe(0);
});

test('a title page leads back to the menu', async () => {
  const pty = new Pty('candy');
  await pty.click('Esc Menu');
  await pty.waitFor('Choose a game');
  expect(await pty.quit()).toBe(0);
});

test('--speed instant draws one frame for a move, and the classic theme has only circles', async () => {
  const pty = new Pty('--rows 12 --cols 10 --seed a --speed instant --theme classic');
  await pty.waitFor('q Quit');
  expect(pty.text).not.toMatch(/[◆▲■]/);
  const from = pty.raw.length;
  pty.send('enter');
  await pty.waitFor('Stops in row 5');
  expect(pty.raw.slice(from).split('\x1b7')).toHaveLength(2);
});

test('scores keep their columns with any name, and can be watched, paused and stepped', async () => {
  const home = tempFolder();
  for (const name of ['山田 太郎', '{bold}Zoë{/}', '🎈 Bo']) winIn(home, ['--name', name]);
  const pty = new Pty(`${WIN_ARGS} --speed slow`, { home });
  await pty.click('s Scores');
  await pty.waitFor('Played 3, won 3');
  expect(pty.text).toMatch(/山田 太郎[^]*\{bold\}Zoë\{\/\}[^]*🎈 ?Bo/);
  const { x, y } = pty.find('Date');
  expect([1, 2].map((down) => pty.cellAt({ x: x + 4, y: y + down }).getChars())).toEqual([
    '-',
    '-',
  ]);

  const total = WIN.moves.length;
  pty.send('enter', ' ', 'right', 'right', 'right', 'left');
  await pty.waitFor(new RegExp(`Move +2 of ${total}[^]*slow, paused`));
  pty.send('+', '+', '+', ' ');
  await pty.waitFor('You won!');
  await pty.click('Esc Back');
  await pty.waitFor('Played 3');
});

test('replay plays a file on the screen', async () => {
  const home = tempFolder();
  writeFileSync(
    join(home, 'game.json'),
    JSON.stringify(runJson(`${WIN_ARGS} --moves ${WIN.moves}`)),
  );
  const pty = new Pty('replay game.json --speed instant', { home });
  await pty.waitFor('Watch again');
  expect(await pty.quit()).toBe(0);
  expect(pty.text).toContain(`You won! Total: ${WIN.state.score} points`);
});

test('a data folder that cannot be written is a warning on the screen', async () => {
  const pty = new Pty('--rows 12 --cols 10 --seed a', {
    env: { BALLOON_BASH_HOME: '/dev/null/data' },
  });
  await pty.waitFor('q Quit');
  pty.send('enter', 'left', 'enter');
  await pty.waitFor('nothing is being saved');
  expect(pty.text.match(/Warning/g)).toHaveLength(1);
  expect(await pty.quit()).toBe(0);
});
