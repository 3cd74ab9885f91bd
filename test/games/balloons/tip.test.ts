import fc from 'fast-check';
import { EMPTY, PLUS, STAR } from '../../../src/engine/board/board';
import { Match } from '../../../src/engine/match/match';
import { tipFor } from '../../../src/engine/match/turn';
import { balloons } from '../../../src/games/balloons';
import { matchOn, play } from '../../support/positions';

const tipOf = (match) => tipFor(balloons, match.state);

function followTips(match, most) {
  while (match.state.status === 'playing' && match.moves.length < most) {
    play(match, tipOf(match).move);
  }
  return match;
}

const boards = fc
  .record({ rows: fc.integer({ min: 4, max: 6 }), cols: fc.integer({ min: 1, max: 5 }) })
  .chain(({ rows, cols }) => {
    const piece = fc.constantFrom(EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, 1, 1, 2, 3, STAR, PLUS);
    const row = fc.array(piece, { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });

test.each([
  ['pops what it can', '211/.../.../.../...', { next: [1] }, '2', 'pops 3 for 30'],
  ['joins two regions', '11.112/2....2/....../....../......', { next: [1] }, '3', 'pops 5 for 250'],
  ['takes the last pop', '.1.1/..../..../....', { next: [1] }, '3', 'pops the last 3 for 30'],
  ['pairs a lone balloon', '213/.../.../.../...', { next: [1] }, '2', 'sets up the reds'],
  ['uses a bomb', '123/.*./.../.../...', { next: [1] }, '2', 'pops the last 4 for 40'],
  ['opens a present', '1/+/././.', { next: [1] }, '1', 'opens a present for 100'],
  ['joins corners', '1.1/2.2/.../.../...', { next: [2], diagonal: true }, '2', 'pops 3 for 30'],
  ['parks a useless one', '1/2/./././.', { next: [4] }, '1', /^parks the yellow/],
  ['admits the end', '1/2/1/.', { next: [2] }, '1', 'is the only open column'],
  ['rescues', '..../..../1.../....', {}, '2', 'builds down to the lowest red'],
  ['admits a dead end', '../../../1.', {}, '2', 'finds no way to pop the lowest red'],
])('the tip %s', (_, board, options, move, why) => {
  const tip = tipOf(matchOn(balloons, board, options));
  expect(tip.move).toBe(move);
  expect(tip.why).toMatch(why);
});

test.each([
  ['a lone balloon', '....1...../........../........../........../..........', 2],
  ['a balloon with just room', '........../........../.....1..../........../..........', 2],
  ['a balloon with no room under it', '........../........../........1./..........', 3],
  ['a pair that fills its column', '........../........../........1./........1.', 3],
])('the tips pop %s without dithering', (_, board, moves) => {
  const match = followTips(matchOn(balloons, board), 20);
  expect([match.state.status, match.moves.length]).toEqual(['won', moves]);
});

test('the tips win a dealt game', () => {
  const match = followTips(new Match(balloons, { rows: 6, cols: 6 }, 'tips'), 40);
  expect(match.state.status).toBe('won');
});

// Par is stored with results, so the tips must not drift. A shallower search plays other games.
test.each([
  ['a', '4355545542131131331322'],
  ['b', '53545114415321414514'],
  ['c', '154213415255'],
])('the tips play deal %s as %s', (seed, moves) => {
  expect(followTips(new Match(balloons, { rows: 8, cols: 6 }, seed), 40).moves.join('')).toBe(
    moves,
  );
});

test('a tip is legal, and blind to the seed and to the balloons after the next', () => {
  const color = fc.integer({ min: 1, max: 3 });
  fc.assert(
    fc.property(boards, fc.boolean(), color, (board, diagonal, next) => {
      const [one, other] = [1, 2].map(
        (later) => new Match(balloons, { board, diagonal, next: [next, later] }, `seed-${later}`),
      );
      fc.pre(one.state.status === 'playing');
      const tip = tipOf(one);
      expect(tipOf(other)).toEqual(tip);
      play(one, tip.move);
    }),
    { seed: 1, numRuns: 60 },
  );
});
