import { once } from 'node:events';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import { typed, WIN, WIN_ARGS } from '../support/games';
import { innerServer } from '../support/inner-server';

const GAME = '--rows 12 --cols 10 --seed a';

async function playing(server, name, command = GAME) {
  const visit = await server.start(name, command);
  visit.say('3');
  await visit.all.waitFor(/column 3/);
  return visit;
}

const movesOf = async (server, name) => (await server.json(name, 'resume')).moves;
const rawSocket = ({ port }) =>
  connect(port, '127.0.0.1')
    .on('error', () => undefined)
    .resume();
const closing = (emitter) => new Promise((resolve) => emitter.on('close', resolve));

test.each([
  ['says nothing', rawSocket, 'it did not log in in time'],
  [
    'is no ssh client',
    (server) => rawSocket(server).end('GET /\r\n'.repeat(2000)),
    'it did not log in',
  ],
])('a client that %s is dropped, and logged', async (_, begin, line) => {
  const server = await innerServer({}, { loginMs: 200 });
  await closing(begin(server));
  await server.log.waitFor(new RegExp(`refused 127.0.0.1: ${line}\n`));
  expect(server.log.text.trimEnd().split('\n')).toHaveLength(1);
});

test('a client that logs in and runs nothing is dropped too, but not one that plays', async () => {
  const server = await innerServer({}, { loginMs: 1000 });
  const ada = await playing(server, 'ada');
  await closing(await server.connect('bob'));
  ada.channel.end();
  expect(await ada.exited).toBe(0);
});

test('an idle player is told, and saved', async () => {
  const server = await innerServer({}, { idleMs: 1000 });
  const ada = await playing(server, 'ada');
  expect([await ada.exited, await movesOf(server, 'ada')]).toEqual([129, ['3']]);
  expect(ada.stderr.text).toContain('nothing was typed for an hour');
});

test('a dead link is given up, and its game is saved', async () => {
  const server = await innerServer({}, { keepAliveMs: 250, deadMs: 1000 });
  const sock = connect(server.port, '127.0.0.1');
  const client = await server.connect('ada', { sock });
  const channel = await promisify(client.exec).call(client, GAME);
  channel.write('3\n');
  for await (const text of channel.iterator({ destroyOnReturn: false })) {
    if (/column 3/.test(text)) break;
  }
  sock.pause();
  await server.log.waitFor(/left "ada"/);
  sock.destroy();
  expect(await movesOf(server, 'ada')).toEqual(['3']);
});

test.each([
  [{ maxPlayers: 1 }, 'the server is full, with 1 player; try again later'],
  [{ maxPerAddress: 1 }, 'the server takes only 1 player from one address; try again later'],
])('with %j, the second is told why, and gets in later', async (options, line) => {
  const server = await innerServer(options);
  const ada = await playing(server, 'ada');
  expect(await server.run('bob', GAME)).toEqual({
    status: 1,
    stdout: '',
    stderr: `balloon-bash: ${line}\n`,
  });
  ada.channel.end();
  await server.log.waitFor(/left "ada"/);
  expect((await server.run('bob', GAME)).status).toBe(0);
});

test('a full server lets in whoever was cut off from a duel', async () => {
  const server = await innerServer({ maxPlayers: 2 });
  const ada = await server.start('ada', 'duel --online');
  await ada.all.next(/Waiting for someone/);
  const bob = await server.start('bob', 'duel --online');
  await bob.all.next(/Waiting for ada/);
  ada.say('1');
  await bob.all.next(/column 1/);
  bob.client.destroy();
  await ada.all.next(/Waiting for bob/);
  let again;
  do again = await server.start('bob', 'duel --online');
  while (/full/.test((await again.all.waitFor(/full|against/))[0]));
  again.say('2');
  await ada.all.next(/bob.* column 2/);
  expect((await server.run('cy', GAME)).stderr).toContain('full');
});

test('connections beyond the spare ones are closed at once', async () => {
  const server = await innerServer({ maxPerAddress: 1 }, { spareConnections: 1 });
  await once(rawSocket(server), 'data');
  await once(rawSocket(server), 'data');
  await closing(rawSocket(server));
  expect(server.log.text).toContain('too many connections');
});

test('one connection runs only so many commands at a time', async () => {
  const server = await innerServer({}, { sessions: 2 });
  const client = await server.connect('ada');
  const exec = () => promisify(client.exec).call(client, GAME);
  const [first] = [await exec(), await exec()];
  await expect(exec()).rejects.toThrow();
  await closing(first.resume().end());
  await exec();
});

test("past a player's cap nothing stored is lost, and the screen does not say saved", async () => {
  const server = await innerServer({}, { folderBytes: 6 * 4096 });
  await server.run('ada', WIN_ARGS, typed(WIN.moves));
  const told = [];
  for (const seed of 'abcdef') {
    told.push(await server.run('ada', `--rows 6 --cols 4 --seed ${seed}`, '3\n'));
  }
  const saved = told.filter(({ stdout }) => stdout.includes('Saved.'));
  expect(told.at(-1).stderr).toContain("your data has reached this server's limit of 24 KiB");
  expect(saved.length).toBeGreaterThan(0);
  expect(await server.json('ada', 'resume --list')).toHaveLength(saved.length);
  expect((await server.json('ada', 'scores balloons')).stats.won).toBe(1);
});

test.each([
  ['a line', GAME],
  ['a file', 'replay -'],
])('%s over the limit is refused', async (_, command) => {
  const server = await innerServer();
  const { stdout, stderr } = await server.run('ada', command, `${'1 '.repeat(40_000)}\n`);
  expect(stdout + stderr).toContain('64 KiB');
});

test('a client that floods and does not read is sent away, and another plays on', async () => {
  const server = await innerServer({}, { backlogBytes: 64 * 1024, shutdownMs: 100 });
  const [ada, rude] = [await playing(server, 'ada'), await playing(server, 'rude')];
  rude.channel.pause().write('b\n'.repeat(200_000));
  await server.log.waitFor(/left "rude": over 64 KiB of input waits/);
  ada.say('4');
  await ada.all.waitFor(/column 4/);
  expect(await movesOf(server, 'rude')).toEqual(['3']);
});

test('a huge window is drawn at the largest size', async () => {
  const server = await innerServer();
  const pty = { term: 'xterm-256color', cols: 60_000, rows: 60_000 };
  const ada = await server.start('ada', `${GAME} --name ada`, { pty });
  const [frame] = await ada.all.waitFor(/\?2026h[^]*\?2026l/);
  const rows = Array.from(frame.matchAll(/\[(\d+)(?:;\d+)?H/g), ([, row]) => Number(row));
  expect(Math.max(...rows)).toBe(80);
});
