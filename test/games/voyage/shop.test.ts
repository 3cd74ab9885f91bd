import fc from 'fast-check';
import { voyage } from '../../../src/games/voyage';
import {
  BAG_CHANGES,
  changeBag,
  obstacleTo,
  SMALLEST_BAG,
} from '../../../src/games/voyage/bag-changes';
import { CHARMS } from '../../../src/games/voyage/charms';
import { loadoutOf } from '../../../src/games/voyage/loadout';
import { balloonValue, copies } from '../../../src/games/voyage/pieces';
import { enterShop } from '../../../src/games/voyage/shop';
import { BAGS } from '../../../src/games/voyage/starts';
import { forAll } from '../../support/property';
import { after, dealt, shopWith, turn } from './positions';

const WHALE = { id: 'whale', kind: 'charm', price: 6 };
const change = (id) => ({ id, kind: 'bag', price: 1 });
const FIVE = ['crown', 'magnet', 'sun', 'kite', 'drum'];

test('a shop offers three charms that are not held, and two changes to the bag', () => {
  forAll(
    [fc.string()],
    (seed) => {
      const { offers } = shopWith({ seed, charms: FIVE });
      expect(offers.map(({ kind }) => kind)).toEqual(['charm', 'charm', 'charm', 'bag', 'bag']);
      expect(new Set([...FIVE, ...offers.map(({ id }) => id)]).size).toBe(10);
    },
    30,
  );
});

test('a charm is bought for its price, and sold for half', () => {
  const bought = after(shopWith({ offers: [WHALE], coins: 7 }), 'buy1');
  expect(bought).toMatchObject({ charms: ['whale'], coins: 1, offers: [] });
  expect(after(bought, 'sell1')).toMatchObject({ charms: [], coins: 4, everHeld: ['whale'] });
});

test('new offers cost more each time, and show other charms', () => {
  const shop = shopWith({ coins: 10 });
  const again = after(shop, 'reroll');
  expect([again.coins, after(again, 'reroll').coins]).toEqual([9, 7]);
  expect(
    again.offers.slice(0, 3).filter(({ id }) => shop.offers.some((old) => old.id === id)),
  ).toEqual([]);
});

test.each([
  ['buy1', { offers: [WHALE], coins: 5 }, 'Whale costs 6 coins, and you have 5.'],
  ['buy1', { offers: [WHALE], charms: FIVE }, 'You can hold only 5 charms: sell one first.'],
  ['buy6', {}, 'There is no offer 6: the shop has 5.'],
  ['buy0', { offers: [] }, 'There is no offer 0: the shop has none.'],
  ['sell1', {}, 'There is no charm 1 to sell: you hold none.'],
  ['reroll', { coins: 0 }, 'New offers cost 1 coin, and you have 0.'],
  ['a3', {}, 'You are in the shop: leave it with "next".'],
  [
    'buy1',
    { offers: [change('remove-red')], bag: copies(15, 1) },
    'Your bag must keep at least 14 balloons.',
  ],
  [
    'buy1',
    { offers: [change('paint-red-blue')], bag: [1, 1, ...copies(18, 2)] },
    'Your bag has fewer than 3 plain reds.',
  ],
])('%s is refused with %j', (move, fields, reason) => {
  const shop = shopWith(fields);
  expect(turn(shop, move).reason).toBe(reason);
  expect(voyage.facts(shop).legalMoves).not.toContain(move);
});

const NAMES = { red: 1, green: 2, blue: 3, yellow: 4 };
/** By how many each kind of balloon changes. */
const CHANGES = [
  ['add-rainbow', { rainbow: 1 }],
  ['add-bomb', { '*': 1 }],
  ...Object.entries(NAMES).flatMap(([name, color]) => [
    [`remove-${name}`, { [color]: -2 }],
    [`gold-${name}`, { [color]: -2, [`gold-${color}`]: 2 }],
    ...Object.entries(NAMES)
      .filter(([other]) => other !== name)
      .map(([other, to]) => [`paint-${name}-${other}`, { [color]: -3, [to]: 3 }]),
  ]),
];

test.each(CHANGES)('%s changes the bag by %j', (id, expected) => {
  const shop = shopWith({ offers: [change(id)], trick: null });
  const { hand, drawOrder } = after(shop, 'buy1 next');
  const by = {};
  for (const value of shop.bag.map(balloonValue)) by[value] = (by[value] ?? 0) - 1;
  for (const value of [...hand, ...drawOrder].map(balloonValue)) by[value] = (by[value] ?? 0) + 1;
  expect(Object.fromEntries(Object.entries(by).filter(([, count]) => count))).toEqual(expected);
});

test('every change is in the table above', () => {
  expect(CHANGES.map(([id]) => id).sort()).toEqual(BAG_CHANGES.map(({ id }) => id).sort());
});

test('no changes leave a bag too small for the longest sky', () => {
  const charms = CHARMS.map(({ id }) => id);
  forAll(
    [fc.constantFrom(...BAGS), fc.array(fc.constantFrom(...BAG_CHANGES), { size: 'large' })],
    (start, changes) => {
      const bag = changes.reduce(
        (now, one) => (obstacleTo(one, now) ? now : changeBag(one, now)),
        start.balloons,
      );
      const { terms } = loadoutOf({ options: { bag: start.id, altitude: 1 }, charms, trick: null });
      expect(bag.length).toBeGreaterThanOrEqual(SMALLEST_BAG);
      expect(SMALLEST_BAG).toBeGreaterThanOrEqual(terms.releases);
    },
  );
});

test('two players of one seed meet the same skies, tricks and later shops, whatever they buy', () => {
  forAll(
    [fc.string()],
    (seed) => {
      let [thrifty, lavish] = [dealt(seed), dealt(seed)];
      for (let sky = 1; sky < 10; sky++) {
        [thrifty, lavish] = [enterShop(thrifty), enterShop({ ...lavish, coins: 99 })];
        const isHeld = ({ id }) => lavish.charms.includes(id);
        expect(lavish.offers).toEqual(
          expect.arrayContaining(thrifty.offers.slice(0, 3).filter((offer) => !isHeld(offer))),
        );
        thrifty = after(thrifty, 'next');
        lavish = after(lavish, `reroll buy5 ${sky > 5 ? 'sell1 ' : ''}buy1 next`);
        const { board, comingRow, trick, target, dice } = thrifty;
        expect(lavish).toMatchObject({ board, comingRow, trick, target, dice });
      }
    },
    10,
  );
});
