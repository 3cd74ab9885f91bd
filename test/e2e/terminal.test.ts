import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

const GAME = '--rows 12 --cols 10 --seed a';

/** Starts the game from an interactive shell, as a player does. */
async function startInShell(nodeFlags = '') {
  const pty = new Pty('', { command: ['bash', '--norc'], env: { PS1: 'ready> ' } });
  await pty.waitFor('ready>');
  const launch = `sh -c 'echo $$ > pid; exec "$@"' - '${process.execPath}' ${nodeFlags} '${BIN}' ${GAME}`;
  pty.send(
    `clear; stty -g > before; echo earlier''-text; ${launch}; echo "status $?"; stty -g > after; echo over''-now`,
    'enter',
  );
  await pty.waitFor('q Quit');
  const { term } = pty;
  expect([term.buffer.active.type, term.modes.mouseTrackingMode]).toEqual(['alternate', 'any']);
  return pty;
}

const read = (pty, file) => readFileSync(join(pty.home, file), 'utf8');

async function expectGivenBack(pty, status) {
  await pty.waitFor('over-now');
  expect(pty.text).toMatch(new RegExp(`earlier-text[^]*status ${status}`));
  const { buffer, modes } = pty.term;
  expect([buffer.active.type, modes.mouseTrackingMode, modes.applicationCursorKeysMode]).toEqual([
    'normal',
    'none',
    false,
  ]);
  for (const [on, off] of [
    ['[?25l', '[?25h'],
    ['[?1006h', '[?1006l'],
  ]) {
    expect(pty.raw.lastIndexOf(off)).toBeGreaterThan(pty.raw.lastIndexOf(on));
  }
  expect(read(pty, 'after')).toBe(read(pty, 'before'));
}

test.each([
  ['q', 0],
  ['ctrl-c', 130],
])('after %s the terminal is as it was', async (key, status) => {
  const pty = await startInShell();
  pty.send('enter', key);
  await expectGivenBack(pty, status);
  expect(pty.text).toContain('Total: 0 points. Seed: a');
});

test.each([
  ['SIGTERM', 143],
  ['SIGHUP', 129],
  ['SIGINT', 130],
])('after %s the terminal is as it was', async (signal, status) => {
  const pty = await startInShell();
  process.kill(Number(read(pty, 'pid')), signal);
  await expectGivenBack(pty, status);
});

test('after a crash the terminal is as it was, and the cause can be read', async () => {
  const bomb = join(tempFolder(), 'bomb.js');
  writeFileSync(bomb, `process.on('SIGUSR2', () => { throw new Error('boom'); });`);
  const pty = await startInShell(`-r '${bomb}'`);
  process.kill(Number(read(pty, 'pid')), 'SIGUSR2');
  await expectGivenBack(pty, 1);
  expect(pty.text).toContain('balloon-bash: boom');
});

test('Ctrl-Z gives the terminal back, and fg takes up the game at the new size', async () => {
  const pty = await startInShell();
  pty.send('enter', 'ctrl-z');
  await expectGivenBack(pty, 148);
  pty.resize(160, 50);
  pty.send(
    `clear; echo earlier''-text; fg; echo "status $?"; stty -g > after; echo over''-now`,
    'enter',
  );
  await pty.waitFor(/▀[^]*Balloons +31/);
  expect(pty.term.modes.mouseTrackingMode).toBe('any');
  pty.send('q');
  await expectGivenBack(pty, 0);
});

test('Ctrl-Z without a shell to stop for carries on', async () => {
  const pty = new Pty(GAME);
  await pty.waitFor('q Quit');
  pty.send('ctrl-z', 'enter');
  await pty.waitFor(/Balloons +31/);
  expect(await pty.quit()).toBe(0);
});

test.each([
  'xterm-256color',
  'tmux-256color',
  'screen-256color',
  'alacritty',
  'linux',
  'vt100',
  undefined,
])('TERM=%s leaves no stray output', async (TERM) => {
  const pty = new Pty(GAME, { env: { TERM } });
  await pty.waitFor('q Quit');
  const hasColor = /\[[\d;]*[349]\d[;m]/.test(pty.raw);
  expect([hasColor, pty.raw.includes('38;5;')]).toEqual([
    TERM !== 'vt100',
    /256|alacritty/.test(TERM),
  ]);
  expect(pty.raw).not.toMatch(/Error|lqq|\(0/);
  expect(await pty.quit()).toBe(0);
  expect(pty.text.trim()).toBe('Total: 0 points. Seed: a');
});

test.each([
  ['', 'dumb'],
  ['--plain', 'xterm'],
])('%j under TERM=%s plays in lines, without escapes', async (flag, TERM) => {
  const pty = new Pty(`${GAME} ${flag}`, { env: { TERM } });
  await pty.waitFor('Type a move');
  pty.send('3', 'enter', 'q', 'enter');
  expect(await pty.exited).toBe(0);
  expect(pty.raw).toContain('column 3, stopped in row 4');
  expect(pty.raw).not.toContain('\x1b');
});

test.each([
  ['', { LANG: 'C' }],
  ['', { LC_ALL: 'POSIX' }],
  ['--ascii', {}],
])('%j under %j is ASCII, with no ? for a glyph', async (flag, env) => {
  const pty = new Pty(`${GAME} ${flag}`, { env });
  await pty.waitFor('(Y) (B)');
  expect(pty.text.replace('? Help', '')).not.toContain('?');
  pty.resize(160, 50);
  await pty.waitFor('( Y )');
  for (const [key, title] of [
    ['m', 'Choose a game'],
    ['s', 'high scores'],
  ]) {
    pty.send(key);
    await pty.waitFor(title);
  }
  expect(pty.raw).toMatch(/^\p{ASCII}+$/u);
});

test.each([
  ['--no-color', {}],
  ['--theme no-color', {}],
  ['--theme dark', { NO_COLOR: '1' }],
])('%j under %j has no colour', async (flag, env) => {
  const pty = new Pty(`${GAME} ${flag}`, { env });
  await pty.waitFor('(■) (▲)');
  expect(pty.raw).not.toMatch(/\[(\d+;)*([349]\d|10\d)[\d;]*m/);
});

test('--no-mouse leaves the mouse to the terminal', async () => {
  const pty = new Pty(`${GAME} --no-mouse`);
  await pty.waitFor('q Quit');
  expect(pty.raw).not.toMatch(/\?100\dh/);
});

test('inside tmux, the hover mode is asked of tmux itself', async () => {
  const pty = new Pty(GAME, { env: { TMUX: 'socket,1,0' } });
  await pty.waitFor('q Quit');
  expect([pty.term.modes.mouseTrackingMode, pty.raw.includes('Ptmux')]).toEqual(['any', false]);
});
