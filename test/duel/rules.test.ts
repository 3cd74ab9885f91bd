import fc from 'fast-check';
import { countPieces } from '../../src/engine/board/board';
import { boardAfter } from '../../src/engine/board/events';
import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { BOTH_SEATS, otherSeat } from '../../src/engine/match/versus';
import { duel } from '../../src/games/duel';
import { eventsInSky } from '../../src/games/duel/events';
import { previewMove } from '../../src/games/duel/preview';
import { eventsOfMove, playMove, releasesAfterWave } from '../../src/games/duel/rules';
import { boardOf, play, textOf } from '../support/positions';
import { forAll } from '../support/property';

/** A sky of 6 by 4, from its top rows. */
const skyOf = (text) =>
  boardOf([...text.split('/'), ...Array(6).fill('....')].slice(0, 6).join('/'));

/** A position with a red balloon in both hands. */
function position({ a = '2323', b = '2323', incoming = 0, ...rest }) {
  const { state } = new Match(duel, { rows: 6, cols: 4 }, 'test');
  const sky = (text) => ({ ...state.skies.a, board: skyOf(text), queue: [1, 1] });
  return { ...state, skies: { a: { ...sky(a), incoming }, b: sky(b) }, ...rest };
}

const after = (setUp, move) => playMove(position(setUp), duel.notation.parse(move));

describe('sending', () => {
  test.each([
    // What pops, the sky of a, its incoming before and after, and the incoming of b.
    ['a region of 3', '.112', 0, 0, 0],
    ['a region of 5', '.112/.11.', 0, 0, 2],
    ['a region of 3, and another in link 2', '.112/.223', 0, 0, 4],
    ['a whole sky of 4', '.111', 0, 0, 5],
    ['a region of 5, against 1 incoming', '.112/.11.', 1, 0, 1],
    ['a region of 5, against 5 incoming', '.112/.11.', 5, 3, 0],
    ['a region of 3, which holds the incoming off', '.112', 5, 5, 0],
  ])('%s', (_, a, incoming, left, sent) => {
    const { skies } = after({ a, incoming }, 'a1');
    expect([skies.a.incoming, skies.b.incoming]).toEqual([left, sent]);
    expect(textOf(skies.b.board)).toBe(textOf(skyOf('2323')));
  });
});

describe('arriving', () => {
  test.each([
    [1, 1],
    [4, 4],
    [9, 4],
  ])('of %i incoming, %i float up after a miss, each in its own column', (incoming, count) => {
    const { a } = after({ a: '.323', incoming }, 'a1').skies;
    expect(a.incoming).toBe(incoming - count);
    expect([countPieces([a.board[1]]), countPieces(a.board)]).toEqual([count, 4 + count]);
  });

  test('both skies get the same arrivals', () => {
    const start = position({ incoming: 3 });
    const both = { ...start, skies: { a: start.skies.a, b: start.skies.a } };
    const { skies } = playMove(playMove(both, { side: 'a', col: 0 }), { side: 'b', col: 0 });
    expect(skies.b).toEqual(skies.a);
  });
});

describe('waves', () => {
  test('each comes sooner, down to 11 releases', () => {
    expect([0, 1, 2, 5, 6, 50].map(releasesAfterWave)).toEqual([21, 19, 17, 11, 11, 11]);
  });

  test('the same row pushes into both skies, and pops nothing', () => {
    const state = after({ b: '2222', waveIn: 1, comingRow: [2, 2, 2, 2] }, 'a1');
    expect(state.skies.a.board).toEqual(skyOf('2222/2323/1...'));
    expect(state.skies.b.board).toEqual(skyOf('2222/2222'));
    expect([state.wave, state.waveIn]).toEqual([1, releasesAfterWave(1)]);
  });
});

describe('the end', () => {
  const LONG = '2.../3.../2.../3.../2...';
  const LONGER = '23../3.../2.../3.../2...';
  test.each([
    ['a release that rests in the bottom row', { a: LONG }, 'a1', 'b', 'release'],
    ['the same by b', { b: LONG }, 'b1', 'a', 'release'],
    ['a release that pops there', { a: '2.../3.../2.../1.../1...' }, 'a1', undefined, undefined],
    ['an arrival', { a: LONG, incoming: 4 }, 'a4', 'b', 'arrival'],
    [
      'an arrival, before the wave',
      { a: LONG, b: LONG, incoming: 4, waveIn: 1 },
      'a4',
      'b',
      'arrival',
    ],
    ['a wave in one sky', { b: LONG, waveIn: 1 }, 'a1', 'a', 'wave'],
    ['a wave in both, with b emptier', { a: LONG, b: LONG, waveIn: 1 }, 'a4', 'b', 'wave'],
    ['a wave in both, with a emptier', { a: LONG, b: LONG, waveIn: 1 }, 'b4', 'a', 'wave'],
    ['a wave in two equal skies', { a: LONG, b: LONGER, waveIn: 1 }, 'a4', 'draw', 'wave'],
  ])('%s', (_, setUp, move, winner, decidedBy) => {
    const state = after(setUp, move);
    expect([state.winner, state.decidedBy]).toEqual([winner, decidedBy]);
    expect(state.status).toBe(!winner ? 'playing' : winner === 'a' ? 'won' : 'over');
  });
});

test.each([
  [{}, '3', '"3" is not a move: give a player and a column, such as a3 or b5.'],
  [{}, 'c3', '"c3" is not a move: give a player and a column, such as a3 or b5.'],
  [{}, 'a7', 'The columns go from 1 to 6.'],
  [{}, 'b0', 'The columns go from 1 to 6.'],
  [{ turns: true }, 'b1', "It is a's turn."],
])('with %j, %s is refused', (options, move, reason) => {
  expect(new Match(duel, options, 'test').play(move)).toEqual({ reason });
});

describe('in any duel', () => {
  const deals = [fc.string(), fc.integer({ min: 6, max: 20 }), fc.integer({ min: 4, max: 10 })];

  /** Checks every move of random duels, each played to its end. */
  const forEveryMove = (check) =>
    forAll(
      deals,
      (seed, rows, cols) => {
        const match = new Match(duel, { rows, cols }, seed);
        const dice = Dice.fromSeed(seed);
        while (!match.state.winner) {
          const before = match.state;
          const move = dice.pick(duel.moves(before));
          check(before, move, play(match, duel.notation.format(move)).state);
        }
      },
      15,
    );

  test("each sky's events lead to its next board", () => {
    forEveryMove((before, move, state) => {
      const events = eventsOfMove(before, move);
      for (const side of BOTH_SEATS) {
        const board = eventsInSky(events, side).reduce(boardAfter, before.skies[side].board);
        expect(textOf(board)).toBe(textOf(state.skies[side].board));
      }
    });
  });

  test('the preview and the events tell what is sent and what arrives', () => {
    forEveryMove((before, move, state) => {
      const { sent, canceled, arriving, isFatal } = previewMove(before, move);
      const change = (side) => state.skies[side].incoming - before.skies[side].incoming;
      const attack = eventsOfMove(before, move).find(({ kind }) => kind === 'attack');
      expect(change(otherSeat(move.side))).toBe(sent);
      expect(change(move.side) + canceled + arriving).toBe(0);
      expect([attack?.sent ?? 0, attack?.canceled ?? 0]).toEqual([sent, canceled]);
      expect(isFatal).toBe(state.decidedBy === 'release');
    });
  });

  test('the rules treat both sides alike', () => {
    const mirror = ({ skies }) => ({ a: skies.b, b: skies.a });
    forEveryMove((before, { side, col }, state) => {
      const other = playMove({ ...before, skies: mirror(before) }, { side: otherSeat(side), col });
      expect(JSON.stringify(mirror(other))).toBe(JSON.stringify(state.skies));
      expect(other.winner).toBe({ a: 'b', b: 'a', draw: 'draw' }[state.winner]);
    });
  });

  test('both get the same balloons, in whatever order they move', () => {
    let seen;
    forEveryMove((before, { side }, state) => {
      if (before.skies.a === before.skies.b) seen = { a: '', b: '' };
      seen[side] += before.skies[side].queue[0];
      expect(state.skies[side].queue[0]).toBe(before.skies[side].queue[1]);
      expect(seen.a.startsWith(seen.b) || seen.b.startsWith(seen.a)).toBe(true);
    });
  });
});
