import { Match } from '../../src/engine/match/match';
import { voyage } from '../../src/games/voyage';
import { sumOf } from '../../src/games/voyage/release';
import { beginMatch } from '../../src/play/session/new-game';

/** The release that scores the most at once; in a shop, the first charm that can be bought, or else `next`. */
export function hastyMove(state) {
  const moves = voyage.moves(state);
  const move =
    state.phase === 'shop'
      ? (moves.find(
          ({ kind, index }) => kind === 'buy' && state.offers[index].kind === 'charm',
        ) ?? { kind: 'next' })
      : moves.reduce((best, other) =>
          sumOf(state, other).total > sumOf(state, best).total ? other : best,
        );
  return voyage.notation.format(move);
}

/** A voyage played in haste, to its end or until something holds. */
export function hastyVoyage(seed, until = (state) => state.status !== 'playing', options = {}) {
  const match = new Match(voyage, options, seed);
  while (!until(match.state)) match.playAll([hastyMove(match.state)]);
  return match;
}

/** The voyage with targets that any pop reaches, so that a test can win it at once. */
const easyVoyage = {
  ...voyage,
  deal(options, dice) {
    const state = voyage.deal(options, dice);
    return { ...state, target: 1, route: state.route.map((sky) => ({ ...sky, target: 1 })) };
  },
};

/** A session that has won an easy voyage. `before` may do something to it first. */
export function wonVoyage(
  player,
  options = {},
  { before = (session) => session, moves = [], daily = undefined } = {},
) {
  const session = beginMatch(player, new Match(easyVoyage, options, 'a').playAll(moves), { daily });
  before(session);
  while (session.match.state.status === 'playing') {
    session.table.play('a', hastyMove(session.match.state));
  }
  expect(session.match.state.status).toBe('won');
  return session;
}
