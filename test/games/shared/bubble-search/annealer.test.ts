import fc from 'fast-check';
import { Dice } from '../../../../src/engine/dice';
import { Match } from '../../../../src/engine/match/match';
import { breaker } from '../../../../src/games/breaker';
import { goalOf } from '../../../../src/games/breaker/search';
import { Annealer } from '../../../../src/games/shared/bubble-search/annealer';
import { FastRandom } from '../../../../src/games/shared/bubble-search/fast-random';
import { anneal } from '../../../../src/games/shared/bubble-search/population';
import {
  BubbleSearchBoard,
  colorOf,
  columnOf,
  tagOf,
} from '../../../../src/games/shared/bubble-search/search-board';
import { matchOn } from '../../../support/positions';
import { breakerMatches } from './boards';

function annealerOf({ state, seed }) {
  const goal = goalOf(state);
  return new Annealer(
    new BubbleSearchBoard(state.board, goal.closeToward),
    goal,
    Dice.fromSeed(seed),
  );
}

/** The solution holds each bubble once, and playing it gives the groups, points and end that it says. */
function expectSound(solution, deal, goal) {
  const order = [...solution.order.subarray(0, -1)];
  expect(order.toSorted()).toEqual(deal.bubbles().toSorted());
  expect(order.map((bubble) => solution.indexByTag[tagOf(bubble)])).toEqual([...order.keys()]);
  const board = deal.copy();
  const sizes = solution.leaders().map((bubble) => board.pop(bubble, solution.order.slice(), 0));
  expect(sizes).toEqual([...solution.sizes].filter((size) => size > 1));
  expect(solution.points).toBe(sizes.reduce((sum, size) => sum + goal.points(size), 0));
  expect(solution.left).toEqual(board.counts);
  expect(board.bubbles().some((bubble) => board.canPop(bubble))).toBe(false);
  const saved = sizes.filter(
    (_, move) => colorOf(solution.leaders()[move]) === solution.savedColor,
  );
  expect(solution.sizes[solution.bigPop]).toBe(Math.max(0, ...saved));
}

test('solutions stay whole games through mutations and crossovers', () => {
  const check = (match, savedColor) => {
    const annealer = annealerOf(match);
    const { deal } = annealer;
    const solutions = [deal.bubbles(), deal.bubbles().reverse()].map((order) =>
      annealer.newSolution(order, savedColor),
    );
    for (let round = 0; round < 6; round++) {
      const [solution, donor] = [solutions[round % 2], solutions[1 - (round % 2)]];
      annealer.sweep(solution, () => false);
      expectSound(solution, deal, goalOf(match.state));
      for (let count = 0; count < 10; count++) annealer.cross(solution, donor);
      expectSound(solution, deal, goalOf(match.state));
    }
    expectSound(annealer.best, deal, goalOf(match.state));
  };
  fc.assert(fc.property(breakerMatches(12, 12), fc.nat(2), check), { seed: 6, numRuns: 40 });
});

test('a crossover joins the good half of one solution to that of another', () => {
  // In each half, popping the middle pair first makes a group of four.
  const annealer = annealerOf(matchOn(breaker, '153/153/264/254/163/153'));
  const bubbles = annealer.deal.bubbles();
  const first = (color) => bubbles.toSorted((a, b) => rank(a, color) - rank(b, color));
  const rank = (bubble, color) => (colorOf(bubble) === color ? 0 : columnOf(bubble) === 2 ? 2 : 1);
  const [solution, donor] = [2, 4].map((color) => annealer.newSolution(first(color), 0));
  const before = solution.points;
  expect(donor.points).toBe(before);
  for (let count = 0; count < 30; count++) annealer.cross(solution, donor);
  expect(solution.points).toBe(before + 12 - 2 - 2);
});

test('an exponential draw reaches each further whole number half as often', () => {
  const dice = new FastRandom(Dice.fromSeed('exponential'));
  const draws = Array.from({ length: 20_000 }, () => dice.exponential());
  for (const whole of [0, 1, 2, 5]) {
    const share = draws.filter((draw) => draw >= whole).length / draws.length;
    expect(share).toBeCloseTo(2 ** -whole, 1.7);
  }
});

test('annealing cools: it accepts far smaller losses at its end than at its start', () => {
  const annealer = annealerOf(new Match(breaker, { mode: 'samegame' }, 'cooling'));
  const solution = annealer.newSolution(annealer.deal.bubbles(), annealer.colorsToSave[0]);
  const lossAt = (progress) => {
    annealer.coolTo(progress);
    let [loss, last] = [0, annealer.fitness(solution)];
    // A sweep asks whether it is over before each mutation.
    const addLoss = () => {
      loss += Math.max(0, last - annealer.fitness(solution));
      last = annealer.fitness(solution);
      return false;
    };
    for (let sweeps = 0; sweeps < 50; sweeps++) annealer.sweep(solution, addLoss);
    return loss;
  };
  expect(lossAt(0)).toBeGreaterThan(3 * lossAt(1));
});

test('a search goes through the cooling schedule from its start to its end', () => {
  const annealer = annealerOf(new Match(breaker, { mode: 'samegame' }, 'schedule'));
  const coolTo = jest.spyOn(annealer, 'coolTo');
  anneal(annealer, { width: 2, spent: () => annealer.playouts / 3000 });
  const stages = coolTo.mock.calls.flat();
  expect(stages).toEqual(stages.toSorted((a, b) => a - b));
  expect(stages[0]).toBeLessThan(0.1);
  expect(stages.at(-1)).toBeGreaterThan(0.9);
});
