import fc from 'fast-check';
import { GuestLink } from '../../../src/play/duel/net/guest';
import { HostLink } from '../../../src/play/duel/net/host';
import { playerIn } from '../../support/players';
import { forAll } from '../../support/property';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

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
function table(options = {}) {
  const wires = [];
  const host = new HostLink(
    playerIn(),
    { seed: 'a', options: { rows: 6, cols: 4, ...options } },
    '',
  );
  const guest = new GuestLink(playerIn(undefined, { name: 'Bea' }), false, () => undefined);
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
  return { host, guest, wires, connect, deliver, drain };
}

const STEPS = [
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
      const { host, guest, wires, connect, deliver, drain } = table({ turns });
      const rounds = new Map();
      const roundOf = ({ session }) => {
        const { seed } = session.match;
        return rounds.get(seed) ?? rounds.set(seed, { a: [], b: [] }).get(seed);
      };
      for (const [step, number] of script) {
        const link = step === 'a' ? host : guest;
        if (step === 'a' || step === 'b') {
          const round = roundOf(link);
          if (!link.release({ side: step, col: number })) round[step].push(`${step}${number + 1}`);
        } else if (step === 'host' || step === 'guest') deliver(wires.at(-1), step);
        else if (step === 'rematch') [host, guest][number % 2].offerRematch();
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
          roundOf({ host, guest }[side])[side] = { host, guest }[side].session;
        }
      }
      drain();
      expect([host.status.kind, guest.status.kind]).toEqual(['connected', 'connected']);
      expect(guest.session.state).toEqual(host.session.state);
      expect(guest.session.tally).toEqual(host.session.tally);
      rematches += rounds.size - 1;
      for (const round of rounds.values()) {
        if (!round.guest) continue;
        const { moves, state } = round.host.match;
        expect(round.guest.match.moves).toEqual(moves);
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
  guest.session.onChange(({ move }) => shown.push(move));
  guest.release({ side: 'b', col: 1 });
  expect([shown.length, guest.session.match.moves]).toEqual([1, []]);
  const { state } = guest.session;
  drain();
  expect([shown.length, guest.session.match.moves]).toEqual([1, ['b2']]);
  expect(guest.session.state).toEqual(state);
});

test('either side pauses both, and no move is taken meanwhile', () => {
  const { host, guest, drain } = table();
  guest.setPaused(true);
  drain();
  expect(host.release({ side: 'a', col: 0 }).reason).toBe('The game is paused.');
  host.setPaused(false);
  drain();
  expect(guest.release({ side: 'b', col: 0 })).toBeUndefined();
});

test('a guest who leaves still gets the moves that were on their way', () => {
  const { host, guest, drain } = table();
  host.release({ side: 'a', col: 0 });
  guest.release({ side: 'b', col: 1 });
  guest.close();
  drain();
  expect(host.status).toEqual({ kind: 'closed', reason: 'Bea has left.', isFailure: false });
  expect([host, guest].map(({ session }) => session.match.moves)).toEqual(
    Array(2).fill(['a1', 'b2']),
  );
});

test('a cut that lasts 30 s ends the duel on both sides', () => {
  const { host, guest, wires } = table();
  for (const side of ['host', 'guest']) wires[0][side].onClose();
  jest.advanceTimersByTime(29_999);
  expect([host.status.kind, guest.status.kind]).toEqual(['reconnecting', 'reconnecting']);
  expect(host.release({ side: 'a', col: 0 }).reason).toMatch(/no connection/);
  jest.advanceTimersByTime(1);
  for (const { status } of [host, guest]) {
    expect(status.reason).toMatch(/did not come back in 30 s/);
  }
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
  expect(links[side].status).toMatchObject({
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
  const [host, end] = [new HostLink(playerIn(), { seed: 'a', options: {} }, []), new End()];
  host.accept(end, () => undefined);
  end.onMessage({ kind: 'hello', token: 't', name, needsTurns: false, round: 0, movesKnown: 0 });
  expect(host.session.names.b).toBe(shown);
});
