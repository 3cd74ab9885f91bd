import fc from 'fast-check';
import { Dice } from '../../../../src/engine/dice';
import { Match } from '../../../../src/engine/match/match';
import { breaker } from '../../../../src/games/breaker';
import { goalOf } from '../../../../src/games/breaker/search';
import { planTip } from '../../../../src/games/shared/bubble-search/plan';
import { matchOn, play, randomMove } from '../../../support/positions';
import { bestPossible, breakerMatches } from './boards';

/** Searches with a clock that moves on by one whenever it is read, about once a playout. */
function search({ state }, budget) {
  const result = { plans: [], playouts: 0, ticks: 0 };
  breaker.search(state, {
    dice: Dice.fromSeed('search'),
    budget,
    elapsed: () => result.ticks++,
    onBetter: (moves, score) => result.plans.push({ moves, score }),
    onPlayouts: (count) => (result.playouts += count),
  });
  return result;
}

function expectToPlayOut(match, { moves, score }) {
  match.playAll(moves.map(breaker.notation.format));
  expect(match.state.status).not.toBe('playing');
  expect(match.state.score).toBe(score);
  match.undo(moves.length);
}

test('each plan ends the game with the score that it claims, and beats the one before', () => {
  const check = (match, startsLater) => {
    if (startsLater) play(match, randomMove(match, Dice.fromSeed(match.seed)));
    fc.pre(match.state.status === 'playing');
    const { plans } = search(match, 1500);
    expect(plans).not.toEqual([]);
    plans.forEach((plan, index) => {
      expectToPlayOut(match, plan);
      expect(plan.score).toBeGreaterThan(index > 0 ? plans[index - 1].score : -Infinity);
    });
  };
  fc.assert(fc.property(breakerMatches(9, 9), fc.boolean(), check), { seed: 3, numRuns: 60 });
});

test('on small boards it finds the best score there is', () => {
  const check = (match) => {
    expect(search(match, 5000).plans.at(-1).score).toBe(bestPossible(match.state));
  };
  fc.assert(fc.property(breakerMatches(4, 5), check), { seed: 4 });
});

test.each([0, -5])('a budget of %i still gives a whole plan', (budget) => {
  const match = new Match(breaker, { rows: 30, cols: 30 }, 'hurry');
  const { plans, playouts } = search(match, budget);
  expect(playouts).toBe(1);
  expectToPlayOut(match, plans[0]);
});

test('it stops within a few readings of the clock once the time is up', () => {
  const { ticks, playouts } = search(new Match(breaker, {}, 'clock'), 1000);
  expect(playouts).toBeGreaterThan(900);
  expect(ticks).toBeLessThan(1030);
});

test('a tiny board does not use up a large budget', () => {
  expect(search(matchOn(breaker, '121/121'), 1e9).ticks).toBeLessThan(2000);
});

test('a short search clears a SameGame board, with most of one colour in a single pop', () => {
  const match = new Match(breaker, { mode: 'samegame' }, 'strength');
  const { pops } = planTip(match.state.board, goalOf(match.state), 15e6);
  match.playAll(pops.map(({ cell }) => breaker.notation.format(cell)));
  expect(match.state.status).toBe('won');
  expect(match.biggestPop).toBeGreaterThan(40);
});

test('a plan of fixed work is always the same, and more work finds a better one', () => {
  const { state } = new Match(breaker, { mode: 'samegame' }, 'limit');
  const [brief, again, longer] = [1e5, 1e5, 3e6].map((work) =>
    planTip(state.board, goalOf(state), work),
  );
  expect(again).toEqual(brief);
  expect(longer.score).toBeGreaterThan(brief.score + 500);
});
