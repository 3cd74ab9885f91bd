import fc from 'fast-check';
import { Dice } from '../../../src/engine/dice';
import { voyage } from '../../../src/games/voyage';
import { playAftermath } from '../../../src/games/voyage/aftermath';
import { CHARMS } from '../../../src/games/voyage/charms';
import { loadoutOf } from '../../../src/games/voyage/loadout';
import { BOMB, RAINBOW } from '../../../src/games/voyage/pieces';
import { SearchSky } from '../../../src/games/voyage/search-sky';
import { addUp } from '../../../src/games/voyage/sum';
import { TRICKS } from '../../../src/games/voyage/tricks';
import { forAll } from '../../support/property';
import { dealt, playOut, position, shopWith, skyWith } from './positions';

const tipFor = (state) => voyage.notation.format(voyage.hint(state).move);
const offer = (id, price) => ({ id, kind: 'charm', price });

test('the searched sky scores and moves as the real one does, under any charms and trick', () => {
  const charmSets = fc.shuffledSubarray(
    CHARMS.map(({ id }) => id),
    { maxLength: 12 },
  );
  const tricks = fc.constantFrom(...TRICKS.map(({ id }) => id).filter((id) => id !== 'fog'));
  forAll(
    [fc.string(), charmSets, tricks],
    (seed, charms, trick) => {
      const dice = Dice.fromSeed(seed);
      const first = skyWith({ seed, charms, trick, hand: [RAINBOW, BOMB, 1] });
      for (const { state, move, next } of playOut(first, (now) => dice.pick(voyage.moves(now)))) {
        const loadout = loadoutOf(state);
        const rowDice = new Dice(state.dice);
        const later = [1, 2, 3, 4].map(() => state.comingRow.map(() => rowDice.color(4)));
        const sky = new SearchSky(state.board, loadout, state, [state.comingRow, ...later]);
        const piece = state.hand[move.slot];
        const mayPop = sky.touches(piece, move.col);
        const facts = sky.release(piece, move.col, loadout.terms.releases - state.releasesLeft + 1);
        expect(addUp(facts, loadout, state.counts).total).toBe(next.score - state.score);
        expect(mayPop || facts.isQuiet).toBe(true);
        if (next.releasesLeft === 0) continue;
        playAftermath(sky, loadout, facts);
        const { board } = sky;
        expect(
          next.board.map((pieces, row) =>
            pieces.map((_, col) => board.cells[board.cellAt(row, col)]),
          ),
        ).toEqual(next.board);
      }
    },
    40,
  );
});

test('tips and ratings are the same with other dice and another order of the bag', () => {
  const dice = Dice.fromSeed('secrets');
  const seen = new Set();
  for (const { state } of playOut(dealt('a'), (now) => voyage.hint(now).move)) {
    if (state.sky > 2) break;
    const other = {
      ...state,
      drawOrder: dice.sample(state.drawOrder),
      dice: Dice.fromSeed(`rows ${state.score}`).state,
      seedDice: Dice.fromSeed(`skies ${state.score}`).state,
    };
    const ratings = voyage.rate(state, voyage.moves(state));
    // A tip in another shop, so that no trials are left over from this one.
    if (state.phase === 'shop') voyage.hint(shopWith({ offers: [], coins: 0 }));
    expect(voyage.rate(other, voyage.moves(other))).toEqual(ratings);
    expect(voyage.hint(other)).toEqual(ratings.best);
    if (state.phase === 'sky') expect(ratings.bestValue).toBe(Math.max(...ratings.values));
    seen.add(state.phase).add(state.trick);
  }
  expect(seen).toEqual(new Set(['sky', 'shop', 'fog', null]));
});

test.each([
  ['takes a pop that reaches the target', '11.....', { target: 30, hand: [2, 1] }, /^b[123]$/],
  [
    'sets up a chain before it pops',
    '1133...',
    { hand: [1, 3], made: 8, charms: ['lightning'] },
    /^[ab][1-4]$/,
  ],
  ['goes where a charm counts', '.11....', { hand: [1], charms: ['kite'] }, /^a1$/],
  [
    'keeps out of closed columns',
    '.11....',
    { hand: [1], trick: 'crosswind', lastColumn: 1 },
    /^a4$/,
  ],
])('in a sky the tip %s', (name, rows, fields, move) => {
  const state = position(rows, { comingRow: null, ...fields });
  expect(tipFor(state)).toMatch(move);
  expect(voyage.hint(state).why.startsWith('pops nothing yet')).toBe(name.startsWith('sets up'));
});

test.each([
  [
    'buys the charm that works',
    { offers: [offer('piggy', 5), offer('lantern', 5)], coins: 5 },
    'buy2',
  ],
  ['leaves when it can afford nothing', { offers: [offer('lantern', 6)], coins: 5 }, 'next'],
  ['looks for more with coins to spare', { offers: [], coins: 12 }, 'reroll'],
  [
    'sells a useless charm to make room',
    {
      sky: 9,
      trick: null,
      charms: ['whale', 'piggy', 'crown', 'bell', 'ticket'],
      offers: [offer('lantern', 6)],
      coins: 5,
    },
    'sell2',
  ],
])('in a shop the tip %s', (_, fields, move) => {
  expect(tipFor(shopWith(fields))).toBe(move);
});

test('Light Luggage, which no release depends on, makes a thinner bag worth buying', () => {
  const offers = [{ id: 'remove-green', kind: 'bag', price: 1 }];
  const [holding, without] = ['ticket', 'whale'].map((id) => {
    const shop = shopWith({ charms: [id, 'kite', 'crown', 'sun', 'drum'], offers });
    return voyage.rate(shop, [{ kind: 'buy', index: 0 }]).values[0];
  });
  expect(holding).toBeGreaterThan(Math.max(0, without));
});
