import fc from 'fast-check';
import { EMPTY } from '../../../src/engine/board/board';
import { Dice } from '../../../src/engine/dice';
import { Match } from '../../../src/engine/match/match';
import { tipFor } from '../../../src/engine/match/turn';
import { lines } from '../../../src/games/lines';
import { matchOn, play } from '../../support/positions';

/** Coming balls, each as row, column and colour, counted from 1. */
const coming = (...balls) =>
  balls.map(([row, col, piece]) => ({ row: row - 1, col: col - 1, piece }));
const OUT_OF_THE_WAY = coming([5, 4, 3], [5, 5, 2]);

test.each([
  {
    name: 'completes a line',
    board: '1111./...../...../...../1....',
    tip: { move: '5,1-1,5', why: 'clears 5 for 50' },
  },
  {
    name: 'prefers the longer line',
    board: '111.111/......./2222.../......./12.....',
    tip: { move: '5,1-1,4', why: 'clears 7 for 70' },
  },
  {
    name: 'completes a diagonal',
    board: '1...1/.1.../...../...1./....1',
    options: { diagonal: true },
    balls: coming([5, 1, 2], [5, 2, 3]),
    tip: { move: '1,5-3,3', why: 'clears 5 for 50' },
  },
  {
    name: 'lengthens a run',
    board: '111.2/...../...../...1./.....',
    tip: { move: '4,4-1,4', why: 'makes four reds in a row' },
  },
  {
    name: 'counts on a coming ball',
    board: '111../...../...../...../1....',
    balls: coming([1, 5, 1], [5, 5, 2]),
    tip: { move: '5,1-1,4', why: 'clears 5 for 50 when the new balls land' },
  },
  {
    name: 'moves a blocker into a line of its own',
    board: '11112/...../222../...../.1...',
    tip: { move: expect.stringMatching(/^1,5-3,[45]$/), why: expect.stringContaining('greens') },
  },
  {
    name: 'admits the end',
    board: '12312/23123/31231/12312/2312.',
    balls: coming([5, 5, 1]),
    tip: { move: expect.stringMatching(/-5,5$/), why: 'cannot keep the board from filling' },
  },
])('the tip $name', ({ board, options, balls = OUT_OF_THE_WAY, tip }) => {
  const { state } = matchOn(lines, board, options);
  expect(tipFor(lines, { ...state, coming: balls })).toEqual(tip);
});

test('the tips win a level', () => {
  const match = new Match(lines, { level: 2 }, 'tips');
  while (match.state.status === 'playing') play(match, tipFor(lines, match.state).move);
  expect(match.state.status).toBe('level-won');
});

test('a tip is legal, and blind to the dice', () => {
  const boards = fc.constantFrom(1, 4, 20).chain((balls) => {
    const piece = fc.oneof(
      { arbitrary: fc.constant(EMPTY), weight: 4 },
      { arbitrary: fc.integer({ min: 1, max: 3 }), weight: balls },
    );
    return fc.array(fc.array(piece, { minLength: 6, maxLength: 6 }), {
      minLength: 5,
      maxLength: 7,
    });
  });
  fc.assert(
    fc.property(boards, fc.boolean(), fc.string(), (board, diagonal, seed) => {
      const match = new Match(lines, { board, diagonal }, 'test');
      fc.pre(match.state.status === 'playing');
      const tip = tipFor(lines, match.state);
      expect(tipFor(lines, { ...match.state, dice: Dice.fromSeed(seed).state })).toEqual(tip);
      play(match, tip.move);
    }),
    { seed: 1, numRuns: 40 },
  );
});
