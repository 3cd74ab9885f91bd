import { MOST_CUTS, MOST_PAUSES, WAIT_MS } from '../../src/play/online/online-table';
import { ratingsAfter } from '../../src/play/online/standings';
import { RECONNECT_MS } from '../../src/play/table/table';
import { Club, playOut } from '../support/club';

let club;
beforeEach(() => void (club = new Club()));

const ratings = () =>
  club.lobby.standings.leaders.ratings.map(
    ({ name, rating, games }) => `${name} ${rating} ${games}`,
  );
const [ADA_WON, BOB_WON] = [
  ['ada 1662 1', 'bob 1338 1'],
  ['bob 1662 1', 'ada 1338 1'],
];

/** A duel by turns in which each has moved once. */
function begun(names = undefined) {
  const duel = club.duel(names);
  for (const seat of 'ab') duel.table.play(seat, `${seat}1`);
  return duel;
}

/** A live duel whose count has run. */
function live() {
  const duel = club.duel(undefined, false);
  for (const seat of 'ab') duel.table.setReady(seat);
  club.clock.advance(4000);
  expect(duel.table.isOpen).toBe(true);
  return duel;
}

describe('ratings', () => {
  test('follow Glicko-2', () => {
    // Worked out from the formulas, apart from the library.
    const [a, b] = ratingsAfter(
      { rating: 1500, deviation: 200, volatility: 0.06 },
      { rating: 1400, deviation: 30, volatility: 0.06 },
      1,
    );
    expect([a.rating, a.deviation, b.rating, b.deviation].map(Math.round)).toEqual([
      1564, 175, 1398, 32,
    ]);
  });

  test('change once a round, and the players are told', () => {
    const { a, b, table } = club.duel();
    expect(a.seating.ratingLine()).toBe('Rated.');
    playOut(table, 'b');
    table.askRematch(['a']);
    expect(ratings()).toEqual(table.winner === 'a' ? ADA_WON : BOB_WON);
    expect([a, b].map(({ seating }) => seating.ratingLine()).sort()).toEqual([
      'Rating 1338 (-162).',
      'Rating 1662 (+162).',
    ]);
    table.askRematch(['b']);
    playOut(table, 'b');
    a.seating.leave();
    expect([a, b].map(({ online }) => online.profile.games)).toEqual([2, 2]);
  });

  test.each([[['ada', 'guest']], [['ada', 'ada']]])('do not change between %j', (names) => {
    const { a, table } = club.duel(names);
    playOut(table, 'b');
    expect([ratings(), a.seating.ratingLine()]).toEqual([[], 'Not rated.']);
  });

  test('that cannot be stored are not shown, and are stored once when they can be', () => {
    const { a, b } = begun();
    const { db } = club.db;
    db.exec('PRAGMA query_only = ON');
    b.seating.leave();
    club.clock.advance(10_000);
    expect([ratings(), a.seating.ratingLine(), club.failures.length]).toEqual([
      [],
      'The rating is not stored yet.',
      1,
    ]);
    db.exec('PRAGMA query_only = OFF');
    club.clock.advance(10_000);
    expect([ratings(), a.seating.ratingLine()]).toEqual([ADA_WON, 'Rating 1662 (+162).']);
  });

  test('count a round that is stored twice once', () => {
    club.duel();
    const round = { id: 'one', a: 'key-ada', b: 'key-bob', score: 1 };
    club.db.addRound(round, ratingsAfter);
    club.db.addRound(round, ratingsAfter);
    expect(ratings()).toEqual(ADA_WON);
  });
});

test.each([
  ['bob leaves', ({ b }) => b.seating.leave(), 'left', ADA_WON],
  ['bob is cut off', ({ b }) => b.cut(), 'link-lost', ADA_WON],
  ["bob's line falls silent", ({ b }) => (b.line.silentMs = 9000), 'link-lost', ADA_WON],
  ['ada does not move', () => undefined, 'time', BOB_WON],
  ['both are cut off', ({ a, b }) => [a.cut(), b.cut()], 'link-lost', []],
  ['ada will not wait for bob', ({ a, b }) => [b.cut(), a.seating.leave()], 'link-lost', []],
  ['the server shuts down', () => club.lobby.close('Bye.'), undefined, []],
])('if %s, the round ends', (_, act, cause, expected) => {
  const duel = begun();
  act(duel);
  club.clock.advance(WAIT_MS.turn);
  expect([duel.table.status.kind, duel.table.result?.cause, ratings()]).toEqual([
    'closed',
    cause,
    expected,
  ]);
});

test('to leave before the first move costs nothing', () => {
  club.duel().b.seating.leave();
  expect(ratings()).toEqual([]);
});

describe('after a cut', () => {
  test('the seat waits 30 s for that key, and for nobody else', () => {
    const { b, table } = begun();
    b.cut();
    b.seating.leave();
    club.clock.advance(RECONNECT_MS - 1);
    expect([club.join('cy').online.takeSeat(), table.secondsLeft]).toEqual([undefined, 1]);
    const seating = club.join('bob').online.takeSeat();
    club.clock.advance(RECONNECT_MS);
    expect([seating.table, seating.seat, table.status.kind]).toEqual([table, 'b', 'seated']);
    expect([b.seating.isReplaced(), ratings()]).toEqual([true, []]);
  });

  test('someone who is back before their old line is missed gets the seat, and that line is hung up', () => {
    const { b, table } = begun();
    const again = club.join('bob');
    expect(again.online.takeSeat()).toBeUndefined();
    b.line.silentMs = 9000;
    club.clock.advance(1000);
    expect([b.news, again.news, again.online.takeSeat().table]).toEqual([
      ['duel'],
      ['duel'],
      table,
    ]);
    expect(b.line.hangUps).toEqual(['the duel has gone on by another connection']);
  });

  test('a wish whose line is silent is passed over', () => {
    const [dead, again] = [club.join('ada'), club.join('ada')];
    dead.online.ask({ turns: true });
    dead.line.silentMs = 9000;
    again.online.ask({ turns: true });
    expect([dead.news, again.news]).toEqual([[], []]);
  });

  test('a guest loses at once', () => {
    const { b, table } = begun(['ada', 'guest']);
    b.cut();
    expect(table.result).toEqual({ winner: 'a', cause: 'link-lost' });
  });

  test('a live duel stands still with its skies hidden', () => {
    const { b, table } = live();
    b.cut();
    club.clock.advance(20_000);
    expect([table.hidesBoards, table.match.moves]).toEqual([true, []]);
  });
});

describe('nobody can stall', () => {
  test('by cuts', () => {
    const { b, table } = begun();
    let member = b;
    for (let cuts = 0; cuts <= MOST_CUTS; cuts++) {
      expect(table.status.kind).toBe('seated');
      member.cut();
      (member = club.join('bob')).online.takeSeat();
    }
    expect([table.status.reason, ratings()]).toEqual(['bob was cut off too often.', ADA_WON]);
  });

  test('by pauses', () => {
    const { table } = live();
    const paused = Array.from({ length: MOST_PAUSES + 1 }, () => {
      table.setPaused(true);
      const { isPaused } = table;
      club.clock.advance(WAIT_MS.pause);
      return [isPaused, table.isPaused];
    });
    expect(paused).toEqual([...Array(MOST_PAUSES).fill([true, false]), [false, false]]);
  });

  test('by not getting ready', () => {
    const { table } = club.duel(undefined, false);
    table.setReady('a');
    club.clock.advance(WAIT_MS.ready);
    expect([table.status.reason, ratings()]).toEqual(['bob did not get ready in time.', []]);
  });

  test('by not going on to the next round', () => {
    const { table } = club.duel();
    playOut(table, 'b');
    club.clock.advance(600_000);
    table.askRematch(['a']);
    expect(table.secondsLeft).toBe(60);
    club.clock.advance(WAIT_MS.ready);
    expect([table.status.reason, ratings().length]).toEqual(['bob did not get ready in time.', 2]);
  });

  test('by never aiming', () => {
    const { table } = live();
    club.clock.advance(600_000);
    expect(table.result.cause).toBe('rules');
  });
});
