import fc from 'fast-check';
import * as library from '../../src';
import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { duel } from '../../src/games/duel';
import { previewMove } from '../../src/games/duel/preview';
import { rivalMove } from '../../src/games/duel/rivals/choose';
import { RIVALS } from '../../src/games/duel/rivals/rivals';
import { boardOf } from '../support/positions';
import { forAll } from '../support/property';

/** Checks each rival's answer in positions of random duels on a small board. */
function forEveryAnswer(check) {
  forAll(
    [fc.string(), fc.constantFrom(...RIVALS)],
    (seed, { level }) => {
      const match = new Match(duel, { rows: 6, cols: 4 }, seed);
      const dice = Dice.fromSeed(seed);
      while (!match.state.winner) {
        check(match.state, level, rivalMove(level, match.state, 'b'));
        match.play(duel.notation.format(dice.pick(duel.moves(match.state))));
      }
    },
    6,
  );
}

test('a rival sees none of the dice, and takes at least a second', () => {
  const other = Dice.fromSeed('other').state;
  forEveryAnswer((state, level, answer) => {
    const blind = (sky) => ({ ...sky, queueDice: other, arrivalDice: other });
    const skies = { a: blind(state.skies.a), b: blind(state.skies.b) };
    expect(rivalMove(level, { ...state, dice: other, skies }, 'b')).toEqual(answer);
    expect(answer.ms).toBeGreaterThanOrEqual(1000);
  });
});

test('no rival fills its own sky while it has another move', () => {
  forEveryAnswer((state, _, { move: { col } }) => {
    const isFatal = (one) => previewMove(state, { side: 'b', col: one }).isFatal;
    expect(isFatal(col)).toBe([0, 1, 2, 3].every(isFatal));
  });
});

test('a rival that attacks takes a chain before a bigger pop', () => {
  const board = boardOf(['.1123.11', '.2234.11', ...Array(8).fill('........')].join('/'));
  const { state } = new Match(duel, { board }, 'a');
  const position = { ...state, skies: { ...state.skies, b: { ...state.skies.b, queue: [1, 1] } } };
  expect([0, 5].map((col) => previewMove(position, { side: 'b', col }).sent)).toEqual([8, 2]);
  expect(rivalMove(3, position, 'b').move.col).toBe(0);
});

test('by turns, copying every move does not keep the skies alike', () => {
  const match = new Match(duel, { turns: true }, 'a');
  while (!match.state.winner) {
    const { col } = rivalMove(3, match.state, 'a').move;
    for (const side of 'ab') match.play(`${side}${col + 1}`);
  }
  expect(match.state.winner).toBe('a');
});

describe('the library', () => {
  test('plays a rival against another, and rebuilds the duel from its report', () => {
    const match = new library.Match(library.duel, { rows: 8, turns: true }, 'a');
    while (!match.state.winner) {
      const side = match.state.toMove;
      match.play(library.rivalMove(side === 'a' ? 4 : 1, match.state, side));
    }
    const report = library.reportOf(match);
    expect(report).toMatchObject({ game: 'duel', winner: 'a' });
    expect(library.matchFrom(library.findGame('duel'), report).state).toEqual(match.state);
    expect(library.rivalMove(1, match.state)).toBeUndefined();
    expect(library.RIVALS.map(({ name }) => name)).toEqual(RIVALS.map(({ name }) => name));
  });

  test.each([
    [6, library.duel, 'b', 'level'],
    [1, library.duel, 'c', 'side'],
    [1, library.balloons, 'b', 'not one of Duel'],
  ])('rivalMove names a bad argument', (level, game, side, cause) => {
    const { state } = new library.Match(game, {}, 'a');
    expect(() => library.rivalMove(level, state, side)).toThrow(cause);
  });
});
