import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { BIN, run, runJson, tempFolder } from '../support/process';
import { mouse, Pty } from '../support/terminal';

const GAME = '--rows 12 --cols 10 --seed a';
const COLOR = /\[(\d+;)*([349]\d|10\d)[\d;]*m/;

/** Starts the game from an interactive shell, as a player does. */
async function startInShell(nodeFlags = '') {
  const pty = new Pty('', { command: ['bash', '--norc'], env: { PS1: 'ready> ' } });
  await pty.waitFor('ready>');
  const launch = `sh -c 'echo $$ > pid; exec "$@"' - '${process.execPath}' ${nodeFlags} '${BIN}' ${GAME}`;
  pty.send(
    `clear; stty -g > before; echo earlier''-text; ${launch}; echo "status $?"; stty -g > after; echo over''-now`,
    'enter',
  );
  await pty.waitFor(/quit/i);
  const { term } = pty;
  expect([term.buffer.active.type, term.modes.mouseTrackingMode]).toEqual(['alternate', 'any']);
  return pty;
}

const movesOf = ({ home }) => runJson('resume', { home }).moves.length;
const isOnScreen = (pty) => pty.term.buffer.active.type === 'alternate';
const read = (pty, file) => readFileSync(join(pty.home, file), 'utf8');

/** Waits for something that the screen does not show. */
async function until(isDone) {
  for (let tries = 0; tries < 400 && !isDone(); tries++) await setTimeout(25);
  expect(isDone()).toBe(true);
}

async function expectGivenBack(pty, status) {
  await pty.waitFor('over-now');
  expect(pty.text).toMatch(new RegExp(`earlier-text[^]*status ${status}`));
  const { buffer, modes } = pty.term;
  expect(buffer.active.type).toBe('normal');
  expect(modes).toMatchObject({
    mouseTrackingMode: 'none',
    wraparoundMode: true,
  });
  for (const [on, off] of [
    ['[?25l', '[?25h'],
    ['[?1006h', '[?1006l'],
  ]) {
    expect(pty.raw.lastIndexOf(off)).toBeGreaterThan(pty.raw.lastIndexOf(on));
  }
  expect(read(pty, 'after')).toBe(read(pty, 'before'));
  // Whatever the game left unread would now stand at the prompt, before this.
  pty.send("echo clean''-line", 'enter');
  await pty.waitFor(/^clean-line|not found/m);
  expect(pty.text).toMatch(/^ready> echo clean''-line *\nclean-line/m);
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

test('warnings, from a thread too, wait until the terminal is given back', async () => {
  const noisy = join(tempFolder(), 'noisy.js');
  writeFileSync(
    noisy,
    `process.on('SIGUSR2', () => {
      process.emitWarning('from-main');
      console.log('from-log');
      const code = "process.emitWarning('from-thread')";
      new (require('node:worker_threads').Worker)(code, { eval: true, execArgv: [] })
        .on('exit', () => process.stdin.emit('data', Buffer.from('?')));
    });`,
  );
  const pty = await startInShell(`-r '${noisy}'`);
  process.kill(Number(read(pty, 'pid')), 'SIGUSR2');
  await pty.waitFor(/1 of \d/);
  expect(pty.raw).not.toContain('from-');
  pty.send('q');
  await expectGivenBack(pty, 0);
  for (const source of ['main', 'log', 'thread']) expect(pty.text).toContain(`from-${source}`);
});

test('SIGTERM saves and ends a game whose terminal has stopped reading', async () => {
  const script = 'exec 3<&0; "$@" <&3 & echo $! > pid; wait $!; echo $? > status; read -r _';
  const command = ['sh', '-c', script, '-', process.execPath, BIN];
  const pty = new Pty(GAME, { command, cols: 400, rows: 120, env: { FORCE_COLOR: '3' } });
  // A terminal that has never answered gets every frame.
  pty.holdAnswers();
  await pty.waitFor(/quit/i);
  pty.child.pause();
  // The whole picture is sent again, which is more than a pseudo-terminal holds.
  pty.send('enter', '\x0c');
  await until(() => run('resume --json', { home: pty.home }).status === 0);
  process.kill(Number(read(pty, 'pid')), 'SIGTERM');
  await until(() => existsSync(join(pty.home, 'status')) && read(pty, 'status') !== '');
  expect([read(pty, 'status'), movesOf(pty)]).toEqual(['143\n', 1]);
  pty.child.resume();
});

test('SIGTERM saves and ends plain play whose terminal has stopped reading', async () => {
  const script = 'exec 3<&0; "$@" <&3 & echo $! > pid; wait $!; echo $? > status; read -r _';
  const pty = new Pty(`${GAME} --plain`, {
    command: ['sh', '-c', script, '-', process.execPath, BIN],
  });
  await pty.waitFor('Type a move');
  pty.send('3', 'enter');
  await pty.waitFor('column 3');
  // Ctrl-S stops the terminal, so that not even the last lines get out.
  pty.send('\x13');
  await until(() => run('resume --json', { home: pty.home }).status === 0);
  process.kill(Number(read(pty, 'pid')), 'SIGTERM');
  await until(() => existsSync(join(pty.home, 'status')) && read(pty, 'status') !== '');
  expect([read(pty, 'status'), movesOf(pty)]).toEqual(['143\n', 1]);
  expect(pty.text).not.toContain('Saved');
});

test('a window that closes ends the game, even if SIGHUP is never sent', async () => {
  // The shell takes the SIGHUP, and stays to write down the status.
  const command = ['sh', '-c', 'trap : HUP; "$@"; echo $? > status', '-', process.execPath, BIN];
  const pty = new Pty(GAME, { command });
  await pty.waitFor(/quit/i);
  pty.child.destroy();
  await pty.exited;
  expect(read(pty, 'status')).toBe('129\n');
});

const FG = `clear; echo earlier''-text; fg; echo "status $?"; stty -g > after; echo over''-now`;

test('Ctrl-Z gives the terminal back, and fg takes up the game', async () => {
  const pty = await startInShell();
  pty.send('enter', 'ctrl-z');
  await expectGivenBack(pty, 148);
  pty.send(FG, 'enter');
  await pty.waitFor(/quit/i);
  expect(pty.term.modes.mouseTrackingMode).toBe('any');
  pty.send('enter', 'q');
  await expectGivenBack(pty, 0);
  expect(movesOf(pty)).toBe(2);
});

test('a suspended game can be killed', async () => {
  const pty = await startInShell();
  pty.send('ctrl-z');
  await expectGivenBack(pty, 148);
  pty.send('kill %1', 'enter');
  await pty.waitFor('Total:');
});

test('after SIGSTOP and fg, keys act at once again', async () => {
  const pty = await startInShell();
  pty.holdAnswers();
  process.kill(Number(read(pty, 'pid')), 'SIGSTOP');
  await pty.waitFor(() => /status 147[^]*ready>/.test(pty.raw));
  const stoppedAt = pty.raw.length;
  // Ctrl-U clears any answer that the stopped game could not read.
  pty.send('\x15fg', 'enter');
  await pty.waitFor(() => pty.raw.includes('[?1049h', stoppedAt) && /quit/i.test(pty.text));
  pty.send('q');
  await pty.waitFor('Total:');
});

test('Ctrl-Z without a shell to stop for carries on', async () => {
  const pty = new Pty(GAME);
  await pty.waitFor(/quit/i);
  pty.send('ctrl-z');
  await pty.waitFor(() => pty.raw.split('[?1049h').length === 3 && /quit/i.test(pty.text));
  pty.send('enter');
  expect([await pty.quit(), movesOf(pty)]).toEqual([0, 1]);
});

test.each([
  ['q', 0],
  ['ctrl-z', 148],
])('answers and mouse reports that come after %s do not reach the shell', async (key, status) => {
  const pty = await startInShell();
  const sendAnswers = pty.holdAnswers();
  pty.send('enter', key);
  await pty.waitFor(() => !isOnScreen(pty));
  pty.send(mouse.release({ x: 5, y: 5 }), mouse.hover({ x: 6, y: 5 }));
  sendAnswers();
  await expectGivenBack(pty, status);
});

test('a terminal that never answers can be played on and left', async () => {
  const pty = new Pty(GAME);
  pty.holdAnswers();
  await pty.waitFor(/quit/i);
  pty.send('enter');
  expect([await pty.quit(), movesOf(pty)]).toEqual([0, 1]);
});

test('a paste, answers and Alt-q do not quit; the keypad and a Russian layout work', async () => {
  const pty = new Pty(GAME);
  await pty.waitFor(/quit/i);
  expect(pty.term.modes.bracketedPasteMode).toBe(true);
  pty.send('\x1b[200~run quick\r\x1b[201~', '\x1bP>|quick\x1b\\', '\x1bq', '\x1bO2M', 'й');
  expect([await pty.exited, movesOf(pty)]).toEqual([0, 1]);
  expect(pty.term.modes.bracketedPasteMode).toBe(false);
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
  await pty.waitFor(/quit/i);
  expect([COLOR.test(pty.raw), /[34]8;[25];/.test(pty.raw)]).toEqual([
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
])('%j under %j is ASCII', async (flag, env) => {
  const pty = new Pty(`${GAME} ${flag}`, { env });
  await pty.waitFor(/quit/i);
  expect(await pty.quit()).toBe(0);
  expect(pty.raw).toMatch(/^\p{ASCII}+$/u);
});

test.each([
  ['--no-color', {}],
  ['--theme no-color', {}],
  ['', { NO_COLOR: '1' }],
])('%j under %j has no colour', async (flag, env) => {
  const pty = new Pty(`${GAME} ${flag}`, { env });
  await pty.waitFor(/quit/i);
  expect(pty.raw).not.toMatch(COLOR);
});

test('--no-mouse leaves the mouse to the terminal', async () => {
  const pty = new Pty(`${GAME} --no-mouse`);
  await pty.waitFor(/quit/i);
  expect(pty.raw).not.toMatch(/\?100\dh/);
});

test('inside tmux, the hover mode is asked of tmux itself', async () => {
  const pty = new Pty(GAME, { env: { TMUX: 'socket,1,0' } });
  await pty.waitFor(/quit/i);
  expect([pty.term.modes.mouseTrackingMode, pty.raw.includes('Ptmux')]).toEqual(['any', false]);
});
