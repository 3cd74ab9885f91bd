import { Match, reviewMatch, voyage } from '../../src';
import { formatNumber } from '../../src/engine/text/words';
import { judge } from '../../src/games/voyage/judge';
import { legalReleases, sumOf } from '../../src/games/voyage/release';
import { hastyVoyage } from '../support/voyages';

const played = ['a', 'b'].map((seed) => hastyVoyage(seed));
const reviewed = played.flatMap((match) =>
  reviewMatch(match).moves.map((move, at) => ({ ...move, state: match.stateAfter(at) })),
);

test('releases are judged in points, and no move of a shop is', () => {
  expect(reviewMatch(new Match(voyage, {}, 'a')).unit).toBe('points');
  expect(reviewed.filter(({ state }) => state.phase === 'shop').length).toBeGreaterThan(4);
  for (const { state, verdict, loss } of reviewed) {
    expect(verdict === 'unjudged').toBe(state.phase === 'shop');
    expect(loss).toBeLessThanOrEqual(state.phase === 'shop' ? 0 : state.target);
  }
});

test('a pop that stays open is charged once', () => {
  const repeats = [...'abc'].flatMap((seed) => {
    const match = new Match(voyage, {}, seed);
    while (match.state.status === 'playing' && match.moves.length < 6) {
      match.play(voyage.notation.format(voyage.moves(match.state)[0]));
    }
    const { moves } = reviewMatch(match);
    return moves.flatMap((move, at) =>
      move.missedAt ? { ...move, state: match.stateAfter(at) } : [],
    );
  });
  expect(repeats.length).toBeGreaterThan(0);
  for (const { state, move, loss } of repeats) {
    const { bestValue, values } = voyage.rate(state, [voyage.notation.parse(move)]);
    expect(loss).toBeLessThan(bestValue - values[0]);
  }
});

test('a reason gives what each of the two releases really scores', () => {
  const worse = reviewed.filter(({ loss }) => loss > 0);
  expect(worse.length).toBeGreaterThan(5);
  for (const { state, move, best, why } of worse) {
    const [yours, better] = [move, best].map((text) => {
      const { total } = sumOf(state, voyage.notation.parse(text));
      return total > 0 ? formatNumber(total) : 'nothing';
    });
    expect(why).toMatch(
      new RegExp(
        `column ${best[1]} scores ${better}\\b.* column ${move[1]}, scored (only )?${yours}\\b`,
      ),
    );
  }
});

test('neither a loss nor its reason depends on the order of the bag', () => {
  for (const { state, move, loss } of reviewed.filter((one) => one.loss > 0)) {
    const judged = (seen) => {
      const played = voyage.notation.parse(move);
      const { best, bestValue, values } = voyage.rate(seen, [played]);
      const choice = {
        state: seen,
        played,
        best,
        bestValue,
        playedValue: values[0],
      };
      return [judge.loss(choice), judge.explain(choice, loss)];
    };
    expect(judged({ ...state, drawOrder: state.drawOrder.toReversed() })).toEqual(judged(state));
  }
});

test('a last release that misses a target within reach is a blunder, however near it came', () => {
  const dealt = new Match(voyage, {}, 'a').state;
  const totals = legalReleases(dealt).map((move) => sumOf(dealt, move).total);
  const target = Math.max(...totals);
  const near =
    legalReleases(dealt)[totals.indexOf(Math.max(...totals.filter((total) => total < target)))];
  const state = { ...dealt, target, releasesLeft: 1 };
  const { best, bestValue, values } = voyage.rate(state, [near]);
  const choice = { state, played: near, best, bestValue, playedValue: values[0] };
  expect(judge.loss(choice)).toBeGreaterThanOrEqual(judge.thresholds(state).blunder);
  expect(judge.explain(choice, target)).toMatch(/reaches the target.*That ended the voyage\.$/);
});
