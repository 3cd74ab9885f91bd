import { Dice } from '../../../src/engine/dice';
import { Match } from '../../../src/engine/match/match';
import { tipFor } from '../../../src/engine/match/turn';
import { drop } from '../../../src/games/drop';
import { matchOn, play, randomMove, textOf } from '../../support/positions';

/** Follows tips to the end of the level, and returns their reasons. */
function followTips(match) {
  const reasons = [];
  while (match.state.status === 'playing') {
    const { move, why } = tipFor(drop, match.state);
    play(match, move);
    reasons.push(why);
  }
  return reasons;
}

function strayed(level, seed) {
  const match = new Match(drop, { level }, seed);
  const dice = Dice.fromSeed(seed);
  while (match.state.line.length > 0) play(match, randomMove(match, dice));
  return match;
}

test.each([1, 2, 3, 4, 5])("tips follow the deal's own line on level %i", (level) => {
  const match = new Match(drop, { level }, 'line');
  const line = match.state.line.map(drop.notation.format);
  const reasons = followTips(match);
  expect(match.moves).toEqual(line);
  expect(reasons.slice(-2)).toEqual(['leads to a clear board', 'clears the board']);
});

test.each([1, 2, 3])('tips clear level %i after a stray move', (level) => {
  const match = strayed(level, 'stray');
  followTips(match);
  expect(match.state.status).toBe('level-won');
});

test('tips pass over a big group that would strand a bubble', () => {
  const match = matchOn(drop, '...../...../...../11.../11221');
  expect(followTips(match)).toEqual(['leads to a clear board', 'clears the board']);
});

test('with no way to clear, the tip says so and leaves as little as it can', () => {
  const match = matchOn(drop, '...../...../...../11..3/11221');
  expect(followTips(match)[0]).toBe('found no way to clear; this way leaves 1');
  expect(textOf(match.state.board)).toBe('...../...../...../...../....3');
});

test('games that look the same get the same searched tips, whatever their seeds', () => {
  const dealt = strayed(2, 'one');
  const given = new Match(drop, { level: 2, board: dealt.state.board }, 'other');
  const before = dealt.moves.length;
  followTips(dealt);
  followTips(given);
  expect(given.moves).toEqual(dealt.moves.slice(before));
});
