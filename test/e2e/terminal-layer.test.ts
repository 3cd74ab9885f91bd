import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

const OWNER = [
  ...[process.execPath, '-r', require.resolve('tsx/cjs')],
  join(__dirname, '../support/terminal-owner.ts'),
];

const count = (pty, sequence) => pty.raw.split(`\x1b[${sequence}`).length - 1;

test('the first frame waits for no answer, and answers change what is known', async () => {
  const pty = new Pty('', { command: OWNER });
  pty.holdAnswers();
  await pty.waitFor('{"depth":256,"hasUnicode":true,"isLight":false}');
  expect(pty.raw).toContain('\x1b]11;?');
  pty.send('\x1b]11;rgb:ffff/ffff/dddd\x1b\\');
  await pty.waitFor('"hasUnicode":true,"isLight":true');
  pty.send('\x1b[2;3R');
  await pty.waitFor('"hasUnicode":false,"isLight":true');
});

test('a terminal whose blocks are narrow keeps Unicode', async () => {
  const pty = new Pty('', { command: OWNER });
  await pty.waitFor(() => count(pty, 'c') >= 3);
  pty.send('a');
  await pty.waitFor(/"hasUnicode":true[^]*typed a\./);
});

test('a terminal that is behind gets no more frames, and then only the latest', async () => {
  const pty = new Pty('', { command: OWNER });
  await pty.waitFor(() => count(pty, 'c') >= 3);
  const sendAnswers = pty.holdAnswers();
  const before = count(pty, '?2026h');
  // The copy shows that all the keys before it have been read.
  pty.send('a'.repeat(40), '\x1b[200~é\x1b[201~');
  await pty.waitFor(() => pty.raw.includes('\x1b]52;c;w6k=\x07'));
  expect(pty.text).not.toContain('a'.repeat(10));
  sendAnswers();
  await pty.waitFor(`typed ${'a'.repeat(40)}é.`);
  expect(count(pty, '?2026h') - before).toBeLessThan(10);
});

test.each([
  [{}, '80x24'],
  [{ COLUMNS: '70', LINES: '20' }, '70x20'],
  [{ COLUMNS: 'wide', LINES: '-1' }, '80x24'],
])('a window of 0x0 under %j is taken as %s', async (env, size) => {
  const command = ['sh', '-c', 'stty rows 0 cols 0; exec "$@"', '-', ...OWNER];
  await new Pty('', { command, env, cols: 100, rows: 30 }).waitFor(size);
});

test('a new size is known, also if it came while the program was suspended', async () => {
  const pty = new Pty('', { command: ['bash', '--norc'] });
  pty.send(OWNER.map((word) => `'${word}'`).join(' '), 'enter');
  await pty.waitFor('80x24');
  pty.resize(90, 30);
  await pty.waitFor('90x30');
  pty.send('ctrl-z');
  await pty.waitFor('Stopped');
  pty.resize(100, 40);
  pty.send('fg', 'enter');
  await pty.waitFor('100x40');
});

test.each([
  [{}, '👩‍💻 🇩🇪 ❤️ ☝🏽'],
  [{ TMUX: 'socket,1,0' }, '👩 DE ❤ ☝'],
  [{ TERM: 'screen' }, '👩 DE ❤ ☝'],
])('under %j, emoji are sent as %s', async (env, sent) => {
  const pty = new Pty('', { command: OWNER, env });
  await pty.waitFor('typed');
  pty.send('\x1b[200~👩‍💻🇩🇪❤️☝🏽\x1b[201~');
  await pty.waitFor(/typed .+\./);
  expect(Array.from(pty.raw.matchAll(/\[\d+G(\P{Cc}+)/gu), (match) => match[1]).join(' ')).toBe(
    sent,
  );
});

test('Ctrl-L draws over what another program has written', async () => {
  const pty = new Pty('', { command: OWNER });
  await pty.waitFor('typed');
  pty.term.write('\x1b[9Hstray');
  await pty.waitFor('stray');
  pty.send('\x0c');
  await pty.waitFor(() => pty.text.includes('typed') && !pty.text.includes('stray'));
});

test('Ctrl-Break ends the program like any other signal', async () => {
  // Only Windows has the signal, so a stand-in raises it.
  const raise = `process.on('SIGUSR2', () => process.emit('SIGBREAK', 'SIGBREAK')); require(process.argv[1])`;
  const pty = new Pty('', { command: OWNER.toSpliced(3, 0, '-e', raise) });
  await pty.waitFor('typed');
  pty.kill('SIGUSR2');
  expect([await pty.exited, pty.term.buffer.active.type]).toEqual([149, 'normal']);
});

test('Ctrl-L asks again for the background, which may have changed', async () => {
  const pty = new Pty('', { command: OWNER });
  await pty.waitFor('"isLight":false');
  pty.term.parser.registerOscHandler(11, () => (pty.send('\x1b]11;rgb:ff/ff/ff\x07'), true));
  pty.send('\x0c');
  await pty.waitFor('"isLight":true');
});

test('the width probe holds no byte that an 8-bit terminal takes for a control', async () => {
  const pty = new Pty('', { command: OWNER });
  await pty.waitFor('typed');
  const probe = Buffer.from(/\[8m(.+?).\[6n/.exec(pty.raw)[1]);
  expect([probe.length > 1, probe.filter((byte) => byte < 0xa0).length]).toEqual([true, 0]);
});

test.each([
  ['256,RGB,title', {}, '"true"'],
  ['256,title', {}, '256'],
  ['256,RGB,title', { FORCE_COLOR: '1' }, '16'],
])('where tmux has the features %s, under %j, the depth is %s', async (features, more, depth) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'tmux'), `#!/bin/sh\necho ${features}`, { mode: 0o755 });
  const env = { TMUX: 'socket,1,0', COLORTERM: 'truecolor', PATH: folder, ...more };
  const pty = new Pty('', { command: OWNER, env });
  await pty.waitFor(() => count(pty, 'c') >= 3 && pty.text.includes(`{"depth":${depth},`));
  expect(/"depth":(\w*)/.exec(pty.raw)[1]).toBe(more.FORCE_COLOR ? '16' : '256');
});
