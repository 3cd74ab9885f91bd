import { Match } from '../../src/engine/match/match';
import { rivalMoveFor } from '../../src/engine/match/turn';
import { balloons } from '../../src/games';
import { duel } from '../../src/games/duel';
import { RivalPlayer } from '../../src/play/table/rival-player';
import { Table } from '../../src/play/table/table';
import { FakeClock } from '../support/clock';

const COUNT_MS = 2250;

/** Rivals who think on this thread. */
const thinking = {
  run: async (_, { level, state, seat }) => rivalMoveFor(duel, level, state, seat),
};

function tableOf({ a = undefined, b = undefined, ...setup }, options = {}, jobs = thinking) {
  const clock = new FakeClock();
  const players = { a: { name: 'Ann', level: a }, b: { name: 'Bo', level: b } };
  const table = new Table(new Match(duel, options, 'table'), clock, { players, ...setup });
  for (const seat of ['a', 'b']) {
    if (players[seat].level) {
      new RivalPlayer(table, seat, players[seat].level, {
        jobs,
        supervisor: { watch: () => undefined },
      }).sitDown();
    }
  }
  table.start();
  return { table, clock };
}

/** Lets a seat fill its first column. */
function lose({ table, clock }, seat) {
  clock.advance(COUNT_MS);
  for (; !table.result; clock.advance(1000)) table.play(seat, `${seat}1`);
}

test('a live duel runs to its end with no screen, and a spectator sees all of it', async () => {
  const { table, clock } = tableOf({ a: 1, b: 3 });
  const seen = table.match.rewound();
  const times = { a: [], b: [] };
  table.watch((event) => {
    if (event.kind !== 'move') return;
    expect(event.before).toEqual(seen.state);
    seen.play(event.turn.move);
    times[event.seat].push(clock.now);
  });
  while (!table.winner && clock.now < 600_000) await clock.pass(1000, 100);

  expect([table.winner, table.roundWins.b]).toEqual(['b', 1]);
  expect(seen.state).toEqual(table.state);
  for (const own of Object.values(times)) {
    expect(own.length).toBeGreaterThan(10);
    expect(own[0]).toBeGreaterThanOrEqual(COUNT_MS + 1000);
    expect(Math.min(...own.slice(1).map((at, index) => at - own[index]))).toBeGreaterThanOrEqual(
      1000,
    );
  }
  expect(clock.pending).toBe(0);
});

test('a game for one has no clock', () => {
  const clock = new FakeClock();
  const table = new Table(new Match(balloons, {}, 'a'), clock);
  table.start();
  expect([table.play('a', '3').move, table.isOpen, clock.pending]).toEqual(['3', true, 0]);
});

test.each([
  ['during the count', () => undefined, 'a1', /count/],
  ['in a pause', ({ table }) => table.setPaused(true), 'a1', /paused/],
  ['for the other seat', ({ clock }) => clock.advance(COUNT_MS), 'b1', /not your move/],
  ['once it is closed', ({ table }) => table.close('Bo has left.'), 'a1', /no connection/],
])('a move %s is refused', (_, before, move, reason) => {
  const game = tableOf({});
  before(game);
  expect(game.table.play('a', move).reason).toMatch(reason);
  expect(game.table.match.moves).toEqual([]);
});

test('a held balloon goes where it is aimed, with nobody watching', () => {
  const { table, clock } = tableOf({});
  table.aim('a', 'a2');
  clock.advance(COUNT_MS + 5999);
  expect(table.match.moves).toEqual([]);
  clock.advance(1);
  expect(table.match.moves).toEqual(['a2']);
  table.close('Done.');
  expect(clock.pending).toBe(0);
});

test('a rematch begins once both want it, and not while the round goes on', () => {
  const { table, clock } = tableOf({});
  clock.advance(COUNT_MS);
  table.askRematch(['b']);
  lose({ table, clock }, 'a');
  table.askRematch(['a']);
  expect(table.winner).toBe('b');
  table.askRematch(['b']);
  expect([table.match.moves, table.roundWins, table.roundClock.count]).toEqual([
    [],
    { a: 0, b: 1, draw: 0 },
    3,
  ]);
});

describe('a rival', () => {
  const planning = (...plans) => ({
    run: async () => plans.shift() ?? new Promise(() => undefined),
  });

  test('aims first, and takes a second at least', async () => {
    const { table, clock } = tableOf({ b: 1 }, {}, planning({ move: 'b6', ms: 0 }));
    await clock.pass(COUNT_MS + 990);
    expect([table.aims.b, table.match.moves]).toEqual(['b6', []]);
    await clock.pass(10);
    expect(table.match.moves).toEqual(['b6']);
  });

  test('thinks again when a wave changes its sky, and loses no time by it', async () => {
    const plans = ['b6', 'b5'].map((move) => ({ move, ms: 3000 }));
    const { table, clock } = tableOf({ b: 1 }, { rows: 20 }, planning(...plans));
    await clock.pass(COUNT_MS + 2000);
    for (let count = 0; table.state.waveIn > 1; count++) table.match.play(`a${(count % 6) + 1}`);
    table.play('a', 'a6');
    await clock.pass(1000);
    expect(table.match.moves.filter((move) => move.startsWith('b'))).toEqual(['b5']);
  });

  test('waits, by turns, until the last move has been shown', async () => {
    const { table, clock } = tableOf({ b: 1 }, { turns: true });
    table.play('a', 'a1');
    table.linger(500);
    await clock.pass(490);
    expect(table.match.moves).toHaveLength(1);
    await clock.pass(10);
    expect(table.match.moves).toHaveLength(2);
  });

  test('still moves if its thread fails', async () => {
    const { table, clock } = tableOf(
      { b: 1 },
      { turns: true },
      { run: () => Promise.reject(new Error()) },
    );
    table.play('a', 'a1');
    await clock.pass(10);
    expect(table.match.moves).toHaveLength(2);
  });
});

describe('the pace', () => {
  test("a seat's next balloon is ready a second after its last, whatever the other does", () => {
    const { table, clock } = tableOf({});
    clock.advance(COUNT_MS);
    table.play('a', 'a1');
    clock.advance(999);
    expect(table.play('a', 'a2').reason).toMatch(/not ready/);
    table.play('b', 'b3');
    clock.advance(1);
    table.play('a', 'a4');
    expect([table.match.moves, table.times]).toEqual([
      ['a1', 'b3', 'a4'],
      [0, 999, 1000],
    ]);
  });

  test('one early press waits, and later ones are dropped', () => {
    const { table, clock } = tableOf({});
    clock.advance(COUNT_MS);
    for (const move of ['a1', 'a2', 'a3']) table.playWhenReady('a', move);
    clock.advance(3000);
    expect([table.match.moves, table.times]).toEqual([
      ['a1', 'a2'],
      [0, 1000],
    ]);
  });

  test('a pause drops the early press, and brings the balloon no nearer', () => {
    const { table, clock } = tableOf({});
    clock.advance(COUNT_MS);
    for (const move of ['a1', 'a2']) table.playWhenReady('a', move);
    table.setPaused(true);
    clock.advance(5000);
    table.setPaused(false);
    clock.advance(COUNT_MS);
    expect(table.untilReady('a')).toBe(1000);
    clock.advance(2000);
    expect(table.match.moves).toEqual(['a1']);
  });
});

test('the count waits until both are ready, but turns need no such step', () => {
  const { table, clock } = tableOf({ asksReady: true });
  table.setReady('b');
  clock.advance(60_000);
  expect([table.isOpen, table.hidesBoards, table.roundClock.count]).toEqual([
    false,
    true,
    undefined,
  ]);
  table.setReady('a');
  expect([table.hidesBoards, table.roundClock.count]).toEqual([false, 3]);
  expect(tableOf({ asksReady: true }, { turns: true }).table.isOpen).toBe(true);
});

test('a match goes to the first with enough rounds, and a rematch starts from none', () => {
  const game = tableOf({ firstTo: 2 });
  const winners = ['a', 'b', 'a'].map((loser) => {
    lose(game, loser);
    const { matchWinner } = game.table;
    game.table.askRematch(['a', 'b']);
    return matchWinner;
  });
  expect([winners, game.table.roundWins]).toEqual([
    [undefined, undefined, 'b'],
    { a: 0, b: 0, draw: 0 },
  ]);
});

test.each([
  ['a player leaves', (table) => table.leave('b'), [{ winner: 'a', cause: 'left' }]],
  [
    "one seat's link is lost",
    (table) => table.fail('Cut.', 'a'),
    [{ winner: 'b', cause: 'link-lost' }],
  ],
  ['the link between the two is lost', (table) => table.awaitReturn(), [{ cause: 'link-lost' }]],
  [
    'the one who is left waiting gives up',
    (table) => [table.awaitReturn(), table.leave('b')],
    [{ cause: 'link-lost' }],
  ],
  ['it is closed over both heads', (table) => table.close('Time to go.'), []],
])('if %s, the table reports that once, unless no move was made', (_, act, expected) => {
  const reported = [['a1'], []].map((moves) => {
    const { table, clock } = tableOf({}, { turns: true });
    const results = [];
    table.watch((event) => event.kind === 'result' && results.push(event.result));
    for (const move of moves) table.play('a', move);
    act(table);
    clock.advance(30_000);
    table.leave('a');
    return results;
  });
  expect(reported).toEqual([expected, []]);
});

test('leaving after the end changes no result', () => {
  const game = tableOf({});
  lose(game, 'a');
  game.table.leave('b');
  expect(game.table.result).toEqual({ winner: 'b', cause: 'rules' });
});
