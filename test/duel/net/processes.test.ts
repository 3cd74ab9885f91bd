// Real processes in plain play, on the loopback address.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import * as tls from 'node:tls';
import { PROTOCOL } from '../../../src/play/duel/net/messages';
import { dial } from '../../../src/play/duel/net/tls';
import { guest, host, player } from '../../support/network';
import { run, runJson } from '../../support/process';
import { Relay } from '../../support/relay';

const closers = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

async function relayTo(ann, delayMs) {
  const relay = new Relay(ann.port, delayMs);
  closers.push(() => relay.close());
  return { relay, address: { port: await relay.start(), code: ann.code } };
}

async function serve(server) {
  closers.push(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** A connection that knows the code, and sends whatever the test likes. */
async function impostor({ port, code }) {
  const invitation = { host: '127.0.0.1', port, code: code.replaceAll('-', '') };
  const socket = await dial(invitation, new AbortController().signal);
  closers.push(() => socket.destroy());
  return socket.on('error', () => undefined).resume();
}

const line = (message) => `${JSON.stringify(message)}\n`;
const hello = (name) =>
  line({ kind: 'hello', token: 't', name, needsTurns: true, round: 0, movesKnown: 0 });

function replayOf({ home, output }) {
  const [, id] = /balloon-bash replay (\w+)/.exec(output.stdout);
  return runJson(['replay', id], { home });
}

async function expectRefusal(process, pattern) {
  expect(await process.exited).toBe(2);
  expect(process.output.stderr).toMatch(/^balloon-bash: [^\n]+\n$/);
  expect(process.output.stderr).toMatch(pattern);
}

/** Both play a move, which shows that the host and its game are well. */
async function expectPlayable(ann, bea = guest(ann)) {
  ann.type('1');
  bea.type('2');
  await ann.waitFor(/Bea: .*column 2/);
  ann.type('q');
  expect([await ann.exited, await bea.exited]).toEqual([0, 0]);
  expect(replayOf(ann).moves).toEqual(['a1', 'b2']);
}

test('any text is a seed, on both sides, and no terminal obeys it', async () => {
  const ann = await host('--seed=“my\u00a0seed”/../\x1b[2J');
  const bea = guest(ann);
  await expectPlayable(ann, bea);
  expect(replayOf(bea).seed).toBe('“my\u00a0seed”/../\x1b[2J');
  expect(bea.output.stdout + bea.output.stderr).not.toContain('\x1b');
});

test('a duel through delays, splits and cuts ends alike on both sides', async () => {
  const ann = await host();
  const { relay, address } = await relayTo(ann, 20);
  const bea = guest(address);
  ann.type('1');
  await bea.waitFor(/Bea to move/);

  // The guest's move is lost on its way, and sent again.
  await Promise.all([relay.lose(), bea.type('2')]);
  await bea.waitFor(/Bea: .*column 2/);
  relay.cut();
  await ann.waitFor(/connection is cut[^]*Bea: .*column 2/);

  // So is the host's.
  await Promise.all([relay.lose(), ann.type('3')]);
  await ann.waitFor(/Ann: .*column 3/);
  relay.cut();
  await bea.waitFor(/Ann: .*column 3/);

  for (const one of [ann, bea]) {
    one.type(
      Array(40)
        .fill(one === ann ? 4 : 5)
        .join(' '),
    );
  }
  await Promise.all([ann, bea].map((one) => one.waitFor(/for a rematch/)));
  ann.type('q');
  expect([await ann.exited, await bea.exited]).toEqual([0, 0]);
  expect(bea.output.stdout).toContain('Ann has left.');

  const replay = replayOf(ann);
  expect(replay).toEqual(replayOf(bea));
  expect(replay.winner).not.toBeNull();
  expect(replay.moves.slice(0, 5)).toEqual(['a1', 'b2', 'a3', 'b5', 'a4']);
  expect(relay.seen).not.toMatch(/Bea|Ann|"kind"/);
});

test('a guest who leaves with a move on its way keeps the same replay as the host', async () => {
  const ann = await host();
  const bea = guest((await relayTo(ann, 100)).address);
  ann.type('1');
  await bea.waitFor(/Bea to move/);
  bea.type('2');
  await bea.waitFor(/Bea: /);
  bea.child.kill('SIGINT');
  expect([await ann.exited, await bea.exited]).toEqual([0, 130]);
  expect(ann.output.stdout).toContain('Bea has left.');
  expect(replayOf(bea)).toEqual(replayOf(ann));
  expect(replayOf(bea)).toMatchObject({ moves: ['a1', 'b2'], winner: 'a', cause: 'left' });
  for (const { home, output } of [ann, bea]) {
    expect(output.stdout).toContain('Ann wins! Bea left in mid-round.');
    expect(run('replay', { home }).stdout).toContain('Bea left in mid-round.');
    expect(run('scores duel', { home }).stdout).toContain('Ann won, Bea left');
    expect(run('share', { home }).stdout).toContain('Ann won, Bea left');
  }
  const judged = ({ home }) =>
    runJson('review', { home }).moves.flatMap(({ move, verdict }) =>
      verdict === 'unjudged' ? [] : move,
    );
  expect([ann, bea].map(judged)).toEqual([['a1'], ['b2']]);
});

test('the next round begins when both ask for it, and the guest knows the goal', async () => {
  const ann = await host('--rows 6 --cols 4 --first-to 3');
  const bea = guest(ann);
  for (const one of [ann, bea]) one.type(`${'1 '.repeat(20)}\nn`);
  await bea.waitFor(/Rounds: Ann \d, Bea \d[^]*next round[^]*Ann against Bea. First to 3/);
  await ann.waitFor(/Rounds: Ann \d, Bea \d[^]*Ann against Bea/);
  ann.type('q');
  expect([await ann.exited, await bea.exited]).toEqual([0, 0]);
});

test('a wrong code, a third player and a port in use get a line each, and the game goes on', async () => {
  const ann = await host();
  await expectRefusal(guest({ ...ann, code: 'abcd-abcd-abcd-abcd' }), /the code is wrong/);
  const taken = player(`duel --host --listen 127.0.0.1 --port ${ann.port}`);
  await expectRefusal(taken, /port \d+ is in use/);
  const bea = guest(ann);
  await bea.waitFor(/Ann against Bea/);
  await expectRefusal(guest(ann, 'Cy'), /has its two players already/);
  await expectPlayable(ann, bea);
});

test('a host of another version, something else, and nobody at all get a line each', async () => {
  const code = 'abcd-abcd-abcd-abcd';
  const later = tls.createServer({
    ALPNProtocols: [`${PROTOCOL}1`],
    ciphers: 'TLS_CHACHA20_POLY1305_SHA256',
    pskCallback: () => Buffer.from(code.replaceAll('-', '')),
  });
  const other = createServer((socket) => socket.on('error', () => undefined).end('220 ready\r\n'));
  const gone = createServer((socket) => socket.destroy());
  const expected = [/another version of the rules/, /is no host of a duel/, /no host answers/];
  const ports = await Promise.all([later, other, gone].map(serve));
  await Promise.all(ports.map((port, at) => expectRefusal(guest({ port, code }), expected[at])));
});

test('stray bytes, silence and a crowd never disturb a waiting host', async () => {
  const ann = await host();
  const open = () =>
    connect(ann.port, '127.0.0.1')
      .on('error', () => undefined)
      .resume();
  const closing = (socket) => new Promise((resolve) => socket.once('close', resolve));
  await closing(open().end('GET / HTTP/1.1\r\n\r\n'));
  await closing((await impostor(ann)).end('x'.repeat(100_000)));
  const crowd = Array.from({ length: 40 }, open);
  closers.push(() => crowd.forEach((socket) => socket.destroy()));
  await Promise.race(crowd.map(closing));
  await expectPlayable(ann);
  expect(ann.output.stderr).toBe('');
});

test.each([
  ['something that is no message of a duel', '{"kind":"release"}\n'],
  ['an oversized message', 'x'.repeat(5000)],
  ['a flood of messages', line({ kind: 'ping' }).repeat(3000)],
  ['a move that the rules do not allow', line({ kind: 'release', round: 1, number: 0, col: 99 })],
])('a guest that sends %s is dropped with one line, and the game is kept', async (fault, text) => {
  const ann = await host();
  const socket = await impostor(ann);
  socket.write(hello('\x1b]0;x\x07{red-fg}'));
  ann.type('1');
  await ann.waitFor(/Ann: /);
  socket.write(text);
  expect(await ann.exited).toBe(1);
  expect(ann.output.stdout).toContain(
    `\nThe other side sent ${fault}, so the connection is closed.\n`,
  );
  expect(ann.output.stdout).not.toContain('\x1b');
  expect(replayOf(ann).moves).toEqual(['a1']);
});
