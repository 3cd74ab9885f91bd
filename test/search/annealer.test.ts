import fc from 'fast-check';
import { Dice } from '../../src/engine/dice';
import { goalOf } from '../../src/games/breaker/search';
import { breaker } from '../../src/games/breaker';
import { Annealer } from '../../src/search/annealer';
import { FastRandom } from '../../src/search/fast-random';
import { colorOf, columnOf, tagOf, BubbleSearchBoard } from '../../src/search/search-board';
import { matchOn } from '../support/positions';
import { breakerMatches } from './boards';

function annealerOf({ state, seed }) {
  const goal = goalOf(state);
  return new Annealer(
    new BubbleSearchBoard(state.board, goal.closeToward),
    goal,
    Dice.fromSeed(seed),
  );
}

/** The line holds each bubble once, and playing it gives the groups, points and end that it says. */
function expectSound(line, deal, goal) {
  const order = [...line.order.subarray(0, -1)];
  expect(order.toSorted()).toEqual(deal.bubbles().toSorted());
  expect(order.map((bubble) => line.places[tagOf(bubble)])).toEqual([...order.keys()]);
  const board = deal.copy();
  const sizes = line.leaders().map((bubble) => board.pop(bubble, line.order.slice(), 0));
  expect(sizes).toEqual([...line.sizes].filter((size) => size > 1));
  expect(line.points).toBe(sizes.reduce((sum, size) => sum + goal.points(size), 0));
  expect(line.left).toEqual(board.counts);
  expect(board.bubbles().some((bubble) => board.canPop(bubble))).toBe(false);
  const saved = sizes.filter((_, move) => colorOf(line.leaders()[move]) === line.savedColor);
  expect(line.sizes[line.harvest]).toBe(Math.max(0, ...saved));
}

test('lines stay whole games through variations and crossings', () => {
  const check = (match, savedColor) => {
    const annealer = annealerOf(match);
    const { deal } = annealer;
    const lines = [deal.bubbles(), deal.bubbles().reverse()].map((order) =>
      annealer.newLine(order, savedColor),
    );
    for (let round = 0; round < 6; round++) {
      const [line, donor] = [lines[round % 2], lines[1 - (round % 2)]];
      annealer.sweep(line, () => false);
      expectSound(line, deal, goalOf(match.state));
      for (let count = 0; count < 10; count++) annealer.cross(line, donor);
      expectSound(line, deal, goalOf(match.state));
    }
    expectSound(annealer.best, deal, goalOf(match.state));
  };
  fc.assert(fc.property(breakerMatches(12, 12), fc.nat(2), check), { seed: 6, numRuns: 40 });
});

test('a crossing joins the good half of one line to that of another', () => {
  // In each half, popping the middle pair first makes a group of four.
  const annealer = annealerOf(matchOn(breaker, '153/153/264/254/163/153'));
  const bubbles = annealer.deal.bubbles();
  const first = (color) => bubbles.toSorted((a, b) => rank(a, color) - rank(b, color));
  const rank = (bubble, color) => (colorOf(bubble) === color ? 0 : columnOf(bubble) === 2 ? 2 : 1);
  const [line, donor] = [2, 4].map((color) => annealer.newLine(first(color), 0));
  const before = line.points;
  expect(donor.points).toBe(before);
  for (let count = 0; count < 30; count++) annealer.cross(line, donor);
  expect(line.points).toBe(before + 12 - 2 - 2);
});

test('halvings pass each further whole number half as often', () => {
  const dice = new FastRandom(Dice.fromSeed('halvings'));
  const draws = Array.from({ length: 20_000 }, () => dice.halvings());
  for (const whole of [0, 1, 2, 5]) {
    const share = draws.filter((draw) => draw >= whole).length / draws.length;
    expect(share).toBeCloseTo(2 ** -whole, 1.7);
  }
});
