import { Dice } from '../../../src/engine/dice';
import { accepted } from '../../../src/engine/errors';
import { takeTurn } from '../../../src/engine/match/turn';
import { voyage } from '../../../src/games/voyage';
import { loadoutOf } from '../../../src/games/voyage/loadout';
import { enterShop } from '../../../src/games/voyage/shop';
import { enterNextSky } from '../../../src/games/voyage/sky';
import { boardOf, textOf } from '../../support/positions';

export const dealt = (seed = 'test', options = {}) =>
  voyage.deal({ bag: 'plain', altitude: 1, ...options }, Dice.fromSeed(seed));

/** A dealt sky that no release can win, played with some charms and a trick. */
export function skyWith({ seed = 'test', charms = [], trick = null, ...rest }) {
  const counts = charms.map(() => 0);
  const state = enterNextSky({ ...dealt(seed), charms, counts, trick }, undefined);
  return { ...state, target: 1e9, ...rest };
}

/** Such a sky with the given top rows, such as "11...../.2.....", and a red first in the hand. */
export function position(rows, { made = 0, ...fields } = {}) {
  const board = boardOf([...rows.split('/'), ...Array(10).fill('.......')].slice(0, 10).join('/'));
  const state = skyWith({ board, hand: [1, 2, 3], ...fields });
  return { ...state, releasesLeft: loadoutOf(state).terms.releases - made };
}

/** The shop after the first sky. */
export const shopWith = ({ seed = 'test', charms = [], ...rest } = {}) => ({
  ...enterShop({ ...dealt(seed), charms, counts: charms.map(() => 0) }),
  ...rest,
});

export const turn = (state, move) => takeTurn(voyage, state, move);

/** The state after some legal moves, such as "a3 b4". */
export const after = (state, moves) =>
  moves.split(' ').reduce((now, move) => accepted(turn(now, move)).state, state);

/** A board without its empty rows. */
export const rowsOf = ({ board }) => textOf(board).replace(/(\/\.{7})+$/, '');

/** Four rows in which nothing pops, so that no row pushes in either. */
export const CALM = '1234123/3412341/1234123/3412341';

/** Every state of a voyage that some player plays, with the move made in it. */
export function* playOut(first, choose) {
  for (let state = first; state.status === 'playing';) {
    const move = choose(state);
    const next = accepted(voyage.turn(state, move, undefined));
    yield { state, move, next };
    state = next;
  }
}
