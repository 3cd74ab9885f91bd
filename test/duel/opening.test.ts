import { Match } from '../../src/engine/match/match';
import { duel } from '../../src/games/duel';
import { isLopsided } from '../../src/games/duel/opening';
import { playMove } from '../../src/games/duel/rules';
import { drawSeed } from '../../src/play/session/seeds';

const dealOf = (seed, options = {}) => new Match(duel, options, seed).state;

/** The most that some releases can send, by the rules themselves. */
function mostSent(state, releases) {
  if (releases === 0 || state.winner) return state.skies.a.sent;
  return Math.max(
    ...state.comingRow.map((_, col) => mostSent(playMove(state, { side: 'a', col }), releases - 1)),
  );
}

test('a deal is lopsided just if five releases can send three rows', () => {
  const deals = Array.from({ length: 20 }, (_, seed) => dealOf(`${seed}`, { cols: 4 }));
  const verdicts = deals.map(isLopsided);
  expect(verdicts).toEqual(deals.map((deal) => mostSent(deal, 5) >= 12));
  expect(verdicts).toContain(true);
  expect(isLopsided(dealOf('c'))).toBe(true);
});

test('a seed that the game draws is never one of them', () => {
  const deals = Array.from({ length: 60 }, () => dealOf(drawSeed(duel, {})));
  expect(deals.filter(isLopsided)).toEqual([]);
});
