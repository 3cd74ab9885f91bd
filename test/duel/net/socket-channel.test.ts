import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { FROM_GUEST } from '../../../src/play/duel/net/messages';
import { SocketChannel } from '../../../src/play/duel/net/socket-channel';

const PING = '{"kind":"ping"}\n';

function channel() {
  const socket = new Duplex({ read: () => undefined, write: (_, __, done) => done() });
  const made = new SocketChannel(socket, FROM_GUEST);
  const messages = [];
  made.onMessage = (message) => messages.push(message);
  return { socket, messages, closed: new Promise((resolve) => (made.onClose = resolve)) };
}

test('a message may arrive a byte at a time, also in the middle of a character', async () => {
  const { socket, messages } = channel();
  const hello = {
    kind: 'hello',
    token: 't',
    name: '日本🎈',
    needsTurns: false,
    round: 0,
    movesKnown: 0,
  };
  for (const byte of Buffer.from(`${JSON.stringify(hello)}\n`)) socket.push(Buffer.of(byte));
  socket.push(null);
  await once(socket, 'end');
  expect(messages).toEqual([hello]);
  socket.destroy();
});

test.each([
  ['x'.repeat(2049), 'an oversized message'],
  [`${' '.repeat(2049)}${PING}`, 'an oversized message'],
  [PING.repeat(1001), 'a flood of messages'],
  ['GET / HTTP/1.1\r\n', 'something that is no message of a duel'],
  ['{"kind":"release","round":1,"number":0,"col":-1}\n', 'something that is no message of a duel'],
  ['null\n', 'something that is no message of a duel'],
])('bad input %# closes it', async (text, fault) => {
  const { socket, closed } = channel();
  socket.push(text);
  expect(await closed).toBe(fault);
});

test('six seconds of silence count as a cut, and pings keep it open', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick'] });
  const { socket, closed } = channel();
  for (let beat = 0; beat < 10; beat++) {
    socket.emit('data', PING);
    jest.advanceTimersByTime(2000);
  }
  jest.advanceTimersByTime(5999);
  expect(socket.destroyed).toBe(false);
  jest.advanceTimersByTime(1);
  jest.useRealTimers();
  expect(await closed).toBeUndefined();
});

test('after a stop of a minute, it knows for how long the other side has been waiting', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick'] });
  const socket = new Duplex({ read: () => undefined, write: (_, __, done) => done() });
  const made = new SocketChannel(socket, FROM_GUEST);
  const closed = new Promise((resolve) => (made.onClose = (_, cutMs) => resolve(cutMs)));
  jest.setSystemTime(Date.now() + 58_000);
  jest.advanceTimersByTime(2000);
  socket.destroy();
  const cutMs = await closed;
  jest.useRealTimers();
  expect(cutMs).toBe(54_000);
});
