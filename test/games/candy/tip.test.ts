import fc from 'fast-check';
import { Match } from '../../../src/engine/match/match';
import { tipFor } from '../../../src/engine/match/turn';
import { candy } from '../../../src/games/candy';
import { matchOn, play } from '../../support/positions';

/** Rows that fill a board below the top two, and hold no move. */
const QUIET = '1234512/3451234/5123451/2345123/4512345';

test.each([
  ['crushes three', `5524123/4352345/${QUIET}`, 15, '1,3-2,3', 'crushes 3 for 7'],
  ['makes a line bomb', `5525345/3451234/${QUIET}`, 15, '1,3-2,3', 'leaves a line bomb'],
  ['makes a colour bomb', `5525545/3451234/${QUIET}`, 15, '1,3-2,3', 'leaves a colour bomb'],
  [
    'starts a cascade',
    '2345123/4512345/1234512/3451234/5212451/5335123/1131245',
    15,
    '7,3-7,4',
    'crushes 3 for 3 and starts a cascade',
  ],
  [
    'spends a bomb low on its last move',
    `2345123/4512345/${QUIET.slice(0, -1)}+`,
    1,
    '7,6-7,7',
    'blasts 6 for 42',
  ],
])('the tip %s', (_, board, movesLeft, move, why) => {
  const { state } = matchOn(candy, board);
  expect(tipFor(candy, { ...state, movesLeft })).toEqual({ move, why });
});

test('the tips pass the last level', () => {
  const match = new Match(candy, { level: 3 }, 'tips');
  while (match.state.status === 'playing') play(match, tipFor(candy, match.state).move);
  expect(match.state.status).toBe('won');
});

test('a tip is legal, and blind to the seed', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3 }), fc.string(), (level, seed) => {
      const match = new Match(candy, { level }, seed);
      const twin = new Match(candy, { level, board: match.state.board }, `not ${seed}`);
      const tip = tipFor(candy, match.state);
      expect(tipFor(candy, twin.state)).toEqual(tip);
      play(match, tip.move);
    }),
    { seed: 1, numRuns: 15 },
  );
});
