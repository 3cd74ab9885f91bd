import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PlayScreen } from '../../src/tui/screens/play/play';
import { innerServer } from '../support/inner-server';
import { run, tempFolder } from '../support/process';

const GAME = '--rows 12 --cols 10 --seed a';
const PTY = { pty: { term: 'xterm-256color', cols: 80, rows: 24 } };

let server;
beforeEach(async () => void (server = await innerServer()));
afterEach(() => void jest.restoreAllMocks());

test.each([
  `${GAME} --moves 3,7 --json`,
  'balloon-bash lines --seed a --print-board',
  `drop --seed 'a b' --json`,
  '--rows 0',
  '--version',
])('"%s" gives what it gives at home', async (command) => {
  const args = command.replace('balloon-bash ', '').match(/'.*'|\S+/g);
  const { status, stdout, stderr } = run(args.map((word) => word.replaceAll("'", '')));
  expect(await server.run('ada', command)).toEqual({ status, stdout, stderr });
});

test.each([
  '--board FILE --print-board',
  '--puzzle FILE',
  'replay FILE',
  'review FILE',
  'resume FILE',
  'share FILE',
  'edit FILE',
  'FILE',
  'serve --allow FILE',
])('"%s" gets one line, the same whether or not the file exists', async (command) => {
  const file = join(tempFolder(), 'game.json');
  const answer = () => server.run('ada', command.replace('FILE', file));
  const missing = await answer();
  expect(missing).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
  writeFileSync(file, run(`${GAME} --json`).stdout);
  expect(await answer()).toEqual(missing);
});

test.each([
  ['serve --port 0', '"serve" cannot be run here'],
  ['serve --remove ada', '"serve" cannot be run here'],
  ['solve breaker', '"solve" cannot be run here'],
  ['duel --host --listen 127.0.0.1', 'cannot be hosted or joined here'],
  ['duel --join 127.0.0.1:1/abc', 'cannot be hosted or joined here'],
  ['sh -c id', 'balloon-bash: '],
  ['scp -t .', 'balloon-bash: '],
  ["--seed 'open", 'a quote that is not closed'],
  [`--moves ${'1,'.repeat(5000)}1`, 'over the limit of 8 KiB'],
])('command %# is refused in one line', async (command, line) => {
  const { status, stderr } = await server.run('ada', command);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(line)]]);
});

test('sftp, and the forwarding of ports, agents and X11, are refused', async () => {
  const client = await server.connect('ada');
  const ask = (name, ...args) => promisify(client[name]).call(client, ...args);
  const answers = await Promise.allSettled([
    ask('sftp'),
    ask('forwardIn', '127.0.0.1', 0),
    ask('forwardOut', '127.0.0.1', 1, '127.0.0.1', server.port),
    ask('openssh_forwardOutStreamLocal', join(tempFolder(), 'socket')),
    ask('exec', '--version', { x11: true }),
    ask('exec', '--version'),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([...Array(5).fill('rejected'), 'fulfilled']);
});

test("a client's environment is taken for its terminal and language only", async () => {
  const names = ['COLORTERM', 'LANG', 'BALLOON_BASH_HOME', 'HOME', 'NODE_OPTIONS'];
  const tries = await Promise.allSettled(
    names.map((name) => server.start('ada', '--version', { env: { [name]: 'x' } })),
  );
  expect(names.filter((_, index) => tries[index].status === 'fulfilled')).toEqual([
    'COLORTERM',
    'LANG',
  ]);
});

test('names and seeds stay text, in paths, the log and the lobby', async () => {
  const name = "../x';--$(id)";
  const visit = await server.start(
    'ada',
    `--rows 6 --cols 4 --name "${name}" --seed '../\x1b[2J\nleft'`,
  );
  visit.say('1');
  await visit.all.waitFor(/column 1/);
  expect((await server.run('bob', 'lobby')).stdout).toContain(`${name} plays Balloon Bash.`);
  const paths = readdirSync(server.data.path, { recursive: true });
  expect(paths.filter((path) => !/^[\w/-]+(\.[\w-]+)?$/.test(path))).toEqual([]);
  expect(
    server.log.text
      .trimEnd()
      .split('\n')
      .filter((line) => !/^\d{4}-\P{Cc}+$/u.test(line)),
  ).toEqual([]);
});

test("no player is shown another's key or address, or a path of the server", async () => {
  const visit = await server.start('ada', GAME);
  visit.say('3');
  await visit.all.waitFor(/column 3/);
  const [id] = readdirSync(join(server.data.path, 'players'));
  const saves = join(server.data.ofPlayer(id), 'saves');
  writeFileSync(
    join(saves, 'balloons-damaged.json'),
    readFileSync(join(saves, readdirSync(saves)[0])).subarray(0, 20),
  );
  const told = [await server.run('bob', 'lobby'), await server.run('ada', 'resume --list')];
  expect(told.map(({ stdout, stderr }) => stdout + stderr)).toEqual([
    expect.stringContaining('ada plays'),
    expect.stringContaining('balloons-damaged.json'),
  ]);
  for (const secret of [id.slice(0, 12), 'SHA256', '127.0.0.1:', server.data.path]) {
    expect(JSON.stringify(told)).not.toContain(secret);
  }
});

test("an error in one player's screen ends that connection only, and is logged", async () => {
  const [ada, bob] = await Promise.all(
    ['ada', 'bob'].map((name) => server.start(name, `${GAME} --name ${name}`, PTY)),
  );
  await Promise.all([ada, bob].map(({ all }) => all.waitFor(/\?2026l/)));
  jest.spyOn(PlayScreen.prototype, 'buttons').mockImplementationOnce(() => {
    throw new Error('broken');
  });
  ada.channel.write('u');
  const first = await Promise.race([ada, bob].map((one) => one.exited.then(() => one)));
  expect([await first.exited, first.all.text]).toEqual([
    1,
    expect.stringMatching(/\?1049l[^]*broken/),
  ]);
  await server.log.waitFor(/error for (ada|bob): Error: broken at /);
  const other = first === ada ? bob : ada;
  other.channel.write('3q');
  expect(await other.exited).toBe(0);
});
