import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { balloons, findGame, lines } from '../../src/games';
import { findTip } from '../../src/play/jobs/job-queue';
import RELEASED from '../fixtures/released-tips.json';
import { jobs } from '../support/context';
import { matchOn, play, randomMove } from '../support/positions';
import { tipsAlongGame, VARIANTS } from '../support/tip-positions';

/** The first positions of a random game. */
function positionsOf(game, options, count) {
  const [match, dice] = [new Match(game, options, 'ratings'), Dice.fromSeed('moves')];
  const states = [];
  while (states.length < count && match.state.status === 'playing') {
    states.push(match.state);
    play(match, randomMove(match, dice));
  }
  return states;
}

/** The same position with other dice, and other balloons beyond those that its mode shows. */
function withOtherSecrets(state, seed) {
  const dice = Dice.fromSeed(seed);
  const hasSecretColors = state.queue && state.options.mode !== 'puzzle';
  const colors = hasSecretColors && {
    options: { ...state.options, next: [dice.color(4)] },
    drawn: 0,
  };
  return { ...state, dice: dice.state, ...colors };
}

test.each(VARIANTS)('the tips of %s %j are those of the release', async (id, options) => {
  const released = RELEASED[`${id} ${JSON.stringify(options)}`].split(' | ');
  const library = { Match, findGame, findTip: (match) => findTip(jobs, match) };
  expect(await tipsAlongGame(library, id, options, 'released', released.length)).toEqual(released);
});

describe.each(VARIANTS.filter(([, { cols = 0 }]) => cols < 50))('%s %j', (id, variant) => {
  const game = findGame(id);
  // Searches run several times slower inside jest.
  const isSlow = id === 'breaker' || (id === 'balloons' && !variant.mode);
  const options = isSlow ? { ...variant, rows: 4, cols: 4, colors: 3 } : variant;

  test('the best move is the tip, and rating it again gives its value', () => {
    for (const state of positionsOf(game, options, 1)) {
      const tip = game.hint(state);
      const { best, bestValue, values } = game.rate(state, [game.moves(state)[0], tip.move]);
      expect([best, values[1]]).toEqual([tip, bestValue]);
      expect(Number.isFinite(values[0])).toBe(true);
    }
  });

  test('ratings do not depend on anything that the player cannot see', () => {
    for (const state of positionsOf(game, options, 2)) {
      const asked = game.moves(state).slice(-1);
      expect(game.rate(withOtherSecrets(state, 'other'), asked)).toEqual(game.rate(state, asked));
    }
  });
});

test('Color Lines does not know where a ball will land whose cell is taken', () => {
  const { state } = matchOn(lines, '1111./22.22/3.3.3/.4545/67676', { mode: 'classic' });
  const blocked = { ...state, coming: [{ row: 1, col: 2, piece: 1 }] };
  const asked = [{ from: { row: 2, col: 2 }, to: { row: 1, col: 2 } }];
  const answers = [...'abcdefgh'].map((seed) => lines.rate(withOtherSecrets(blocked, seed), asked));
  expect(answers).toEqual(answers.map(() => answers[0]));
});

test('a column that the search pruned is rated as deeply as the others', () => {
  const { state } = matchOn(balloons, '11....../......../......../........');
  const { bestValue, values } = balloons.rate(state, balloons.moves(state));
  expect(bestValue).toBe(-1);
  expect(values.slice(0, 4)).toEqual([-1, -1, -1, -2]);
  expect(values[7]).toBe(-4);
});
