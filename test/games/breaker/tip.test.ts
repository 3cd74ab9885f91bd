import fc from 'fast-check';
import { Match } from '../../../src/engine/match/match';
import { tipFor } from '../../../src/engine/match/turn';
import { breaker } from '../../../src/games/breaker';
import { matchOn, play, textOf } from '../../support/positions';
import { bestPossible, breakerMatches } from '../shared/bubble-search/boards';

test.each([
  ['the last group', '11/11', 'clears the board', '../..'],
  ['the biggest pop, when it is ready', '112/113', 'pops 4 for 12', '..2/..3'],
  ['a small pop that joins two groups', '22122/22122', 'sets up the greens', '.2222/.2222'],
])('tips %s', (_, before, why, after) => {
  const match = matchOn(breaker, before);
  const tip = tipFor(breaker, match.state);
  play(match, tip.move);
  expect([tip.why, textOf(match.state.board)]).toEqual([why, after]);
});

test('counts points by the mode', () => {
  const { state } = matchOn(breaker, '112/113', { mode: 'samegame' });
  expect(tipFor(breaker, state).why).toBe('pops 4 for 4');
});

test('on small boards, tips are legal and lead to the best score there is', () => {
  const check = (match) => {
    const best = bestPossible(match.state);
    while (match.state.status === 'playing') play(match, tipFor(breaker, match.state).move);
    expect(match.state.score).toBe(best);
  };
  fc.assert(fc.property(breakerMatches(4, 4), check), { seed: 5, numRuns: 50 });
});

test('games that look the same get the same tip, whatever their seeds', () => {
  const dealt = new Match(breaker, {}, 'one');
  const given = new Match(breaker, { board: dealt.state.board }, 'other');
  expect(given.state.dice).not.toEqual(dealt.state.dice);
  expect(tipFor(breaker, given.state)).toEqual(tipFor(breaker, dealt.state));
});

test('the largest board gets a legal tip', () => {
  const match = new Match(breaker, { rows: 100, cols: 100, colors: 9 }, 'large');
  play(match, tipFor(breaker, match.state).move);
  expect(match.state.score).toBeGreaterThan(0);
});
