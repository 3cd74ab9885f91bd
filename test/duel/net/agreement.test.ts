import fc from 'fast-check';
import { GuestLink } from '../../../src/play/duel/net/guest';
import { HostLink } from '../../../src/play/duel/net/host';
import { FakeClock } from '../../support/clock';
import { playerIn } from '../../support/players';
import { forAll } from '../../support/property';

const COUNT_MS = 2250;

/** One end of a connection whose messages arrive only when the test says so. */
class End {
  outbox = [];
  isOpen = true;
  onMessage = (_) => void _;
  onClose = () => undefined;
  send = (message) => this.isOpen && this.outbox.push(JSON.parse(JSON.stringify(message)));
  end = () => (this.isOpen = false);
}

/** A host and a guest, with the connections between them. The last is the one in use. */
function table(options = {}, ready = ['a', 'b']) {
  const wires = [];
  const clock = new FakeClock();
  const player = (flags = {}) => Object.assign(playerIn(undefined, flags), { clock });
  const host = new HostLink(player(), { seed: 'a', options: { rows: 6, cols: 4, ...options } }, '');
  const guest = new GuestLink(player({ name: 'Bea' }), false, () => undefined);
  const connect = () => {
    const wire = { host: new End(), guest: new End(), guestKnows: false };
    wires.push(wire);
    host.accept(wire.host, () => undefined);
    guest.connect(wire.guest);
  };
  const deliver = (wire, to) => {
    const message = wire[to === 'host' ? 'guest' : 'host'].outbox.shift();
    if (message && !(to === 'guest' && wire.guestKnows)) wire[to].onMessage(message);
    return message !== undefined;
  };
  const drain = () => {
    while (deliver(wires.at(-1), 'host') || deliver(wires.at(-1), 'guest'));
  };
  connect();
  drain();
  for (const seat of ready) ({ a: host, b: guest })[seat].session.table.setReady(seat);
  drain();
  clock.advance(COUNT_MS);
  return { host, guest, clock, wires, connect, deliver, drain };
}

/** Makes a move for whoever sits at one end; the reason if it is refused. */
const release = (
  {
    session: {
      table,
      seats: [seat],
    },
  },
  col,
) => table.play(seat, `${seat}${col + 1}`).reason;
const statusOf = (link) => link.session.table.status;

const resultOf = (link) => link.session.table.result;

const STEPS = [
  'wait',
  'wait',
  'a',
  'b',
  'b',
  'host',
  'host',
  'guest',
  'guest',
  'late',
  'cut',
  'notice',
  'rematch',
  'rematch',
];
const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(3)), {
  minLength: 250,
  maxLength: 300,
});

test('under any order of moves and cuts, both sides end with the same game', () => {
  let [cuts, rematches] = [0, 0];
  forAll(
    [steps, fc.boolean()],
    (script, turns) => {
      const { host, guest, clock, wires, connect, deliver, drain } = table({ turns });
      const rounds = new Map();
      const roundOf = ({ session }) => {
        const { seed } = session.match;
        return rounds.get(seed) ?? rounds.set(seed, { a: [], b: [] }).get(seed);
      };
      for (const [step, number] of script) {
        const link = step === 'a' ? host : guest;
        if (step === 'a' || step === 'b') {
          if (statusOf(guest).kind === 'seated' && statusOf(host).kind === 'seated') {
            clock.advance(250 * number);
          }
          const round = roundOf(link);
          if (!release(link, number)) round[step].push(`${step}${number + 1}`);
        } else if (step === 'host' || step === 'guest') deliver(wires.at(-1), step);
        else if (step === 'rematch') {
          [host, guest][number % 2].session.table.askRematch([['a', 'b'][number % 2]]);
        } else if (step === 'wait') {
          if (statusOf(guest).kind === 'seated' && statusOf(host).kind === 'seated') {
            clock.advance(COUNT_MS);
          }
        }
        // The host may notice a cut long after the guest has come back, or read its last messages then.
        else if (step === 'notice') wires.at(-2)?.host.onClose();
        else if (step === 'late' && wires.at(-2)?.guest.outbox[0]?.kind !== 'hello') {
          if (wires.length > 1) deliver(wires.at(-2), 'host');
        } else if (step === 'cut') {
          wires.at(-1).guestKnows = true;
          wires.at(-1).guest.onClose();
          connect();
          cuts++;
        }
        for (const side of ['host', 'guest']) {
          roundOf({ host, guest }[side])[side] = { host, guest }[side].session.match;
        }
      }
      drain();
      clock.advance(60_000);
      drain();
      expect([statusOf(host).kind, statusOf(guest).kind]).toEqual(['seated', 'seated']);
      expect(guest.session.table.state).toEqual(host.session.table.state);
      expect(guest.session.table.times).toEqual(host.session.table.times);
      expect(guest.session.table.roundWins).toEqual(host.session.table.roundWins);
      rematches += rounds.size - 1;
      for (const round of rounds.values()) {
        if (!round.guest) continue;
        const { moves, state } = round.host;
        expect(round.guest.moves).toEqual(moves);
        const [a, b] = ['a', 'b'].map((side) => moves.filter((move) => move[0] === side));
        expect(a).toEqual(round.a);
        // Only the end of the round may leave out moves that were on their way.
        expect(b).toEqual(state.winner ? round.b.slice(0, b.length) : round.b);
      }
    },
    20,
  );
  expect([cuts > 100, rematches > 5]).toEqual([true, true]);
});

test("a guest's move shows at once, and only once", () => {
  const { guest, drain } = table();
  const shown = [];
  guest.session.table.watch(({ kind }) => kind === 'move' && shown.push(kind));
  release(guest, 1);
  expect([shown.length, guest.session.match.moves]).toEqual([1, []]);
  const { state } = guest.session.table;
  drain();
  expect([shown.length, guest.session.match.moves]).toEqual([1, ['b2']]);
  expect(guest.session.table.state).toEqual(state);
});

test('either side pauses both, and no move is taken meanwhile', () => {
  const { host, guest, clock, drain } = table();
  guest.session.table.setPaused(true);
  drain();
  expect(release(host, 0)).toBe('The game is paused.');
  host.session.table.setPaused(false);
  drain();
  clock.advance(COUNT_MS);
  expect(release(guest, 0)).toBeUndefined();
});

test('a release that was on its way when the host paused waits for the end of the count', () => {
  const { host, guest, clock, drain } = table();
  release(guest, 1);
  host.session.table.setPaused(true);
  drain();
  host.session.table.setPaused(false);
  clock.advance(COUNT_MS - 1);
  expect(host.session.match.moves).toEqual([]);
  clock.advance(1);
  expect(host.session.match.moves).toEqual(['b2']);
});

test('the host takes no release from the round before', () => {
  const { host, guest, clock, wires, drain } = table();
  for (; !host.session.table.winner; clock.advance(1000)) release(host, 0);
  drain();
  for (const { session } of [host, guest]) session.table.askRematch(session.seats);
  drain();
  clock.advance(COUNT_MS);
  wires[0].host.onMessage({ kind: 'release', round: 1, number: 0, col: 0 });
  expect([statusOf(host).kind, host.session.match.moves]).toEqual(['seated', []]);
  wires[0].host.onMessage({ kind: 'release', round: 2, number: 0, col: 0 });
  expect(host.session.match.moves).toEqual(['b1']);
});

test('a guest who leaves still gets the moves that were on their way', () => {
  const { host, guest, drain } = table();
  release(host, 0);
  release(guest, 1);
  guest.close();
  drain();
  expect(statusOf(host)).toEqual({ kind: 'closed', reason: 'Bea has left.', isFailure: false });
  expect([host, guest].map(({ session }) => session.match.moves)).toEqual(
    Array(2).fill(['a1', 'b2']),
  );
  expect([host, guest].map(resultOf)).toEqual(Array(2).fill({ winner: 'a', cause: 'left' }));
});

test('a cut that lasts 30 s ends the duel on both sides', () => {
  const { host, guest, clock, wires, drain } = table();
  release(host, 0);
  drain();
  for (const side of ['host', 'guest']) wires[0][side].onClose();
  clock.advance(29_999);
  expect([statusOf(host).kind, statusOf(guest).kind]).toEqual(['reconnecting', 'reconnecting']);
  expect(release(host, 0)).toMatch(/no connection/);
  clock.advance(1);
  for (const status of [host, guest].map(statusOf)) {
    expect(status.reason).toMatch(/did not come back in 30 s/);
  }
  expect([host, guest].map(resultOf)).toEqual(Array(2).fill({ cause: 'link-lost' }));
});

test('the time that a stopped program has been away counts towards the 30 s', () => {
  const { guest, clock, wires } = table();
  wires[0].guest.onClose(undefined, 25_000);
  clock.advance(5000);
  expect(statusOf(guest).kind).toBe('closed');
});

test('a side that is cut off for a fault has not won', () => {
  const { host, guest, wires, drain } = table();
  release(host, 0);
  wires[0].host.onMessage({ kind: 'hello' });
  drain();
  expect([host, guest].map(resultOf)).toEqual(Array(2).fill({ cause: 'link-lost' }));
});

test('releases that come in a bunch are made a second apart, and cut nobody off', () => {
  const { host, clock, wires } = table({ rows: 12 });
  for (const number of [0, 1, 2]) {
    wires[0].host.onMessage({ kind: 'release', round: 1, number, col: number });
  }
  clock.advance(5000);
  expect([statusOf(host).kind, host.session.table.times]).toEqual(['seated', [0, 1000, 2000]]);
});

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('with %s ready, both wait for %s, even over a cut', (first, second) => {
  const { host, guest, clock, wires, connect, drain } = table({}, [first]);
  const tables = { a: host.session.table, b: guest.session.table };
  expect([tables.a.isOpen, tables.b.isOpen]).toEqual([false, false]);
  tables[second].setReady(second);
  wires[0].guest.onClose();
  connect();
  drain();
  clock.advance(COUNT_MS);
  expect([tables.a.isOpen, tables.b.isOpen]).toEqual([true, true]);
});

const round = { kind: 'round', round: 2, name: '', seed: 'b', options: { rows: 6, cols: 4 } };

test.each([
  ['host', { kind: 'release', round: 1, number: 0, col: 4 }],
  ['host', { kind: 'release', round: 1, number: 1, col: 0 }],
  ['host', { kind: 'hello' }],
  ['guest', { kind: 'move', index: 0, side: 'a', col: 4 }],
  ['guest', { kind: 'move', index: 1, side: 'a', col: 0 }],
  ['guest', { kind: 'move', index: 0, side: 'b', col: 0 }],
  ['guest', round],
])('the %s closes the connection on %j, and plays nothing', (side, message) => {
  const { wires, ...links } = table();
  wires[0][side].onMessage(message);
  expect(statusOf(links[side])).toMatchObject({
    isFailure: true,
    reason: expect.stringMatching(/^The other side sent/),
  });
  expect([links[side].session.match.seed, links[side].session.match.moves]).toEqual(['a', []]);
});

test.each([
  ['\x1b]0;title\x07{red-fg}Eve\u202e', ']0;title{red-fg}Eve'],
  ['x'.repeat(21), 'Friend'],
  [' \u200b', 'Friend'],
])('the name %j from the other side becomes %j', (name, shown) => {
  const [host, end] = [
    new HostLink(
      Object.assign(playerIn(), { clock: new FakeClock() }),
      { seed: 'a', options: {} },
      [],
    ),
    new End(),
  ];
  host.accept(end, () => undefined);
  end.onMessage({ kind: 'hello', token: 't', name, needsTurns: false, round: 0, movesKnown: 0 });
  expect(host.session.table.names.b).toBe(shown);
});
