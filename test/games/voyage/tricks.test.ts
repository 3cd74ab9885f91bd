import { RIVALS } from '../../../src/games/duel/rivals/rivals';
import { voyage } from '../../../src/games/voyage';
import { RIVAL_NAMES, TRICKS } from '../../../src/games/voyage/tricks';
import { after, CALM, dealt, position, rowsOf, shopWith, skyWith, turn } from './positions';

test.each([
  ['doze', '.22....', 'b4', 0],
  ['doze', '2233.../.3.....', 'b1', 60],
  ['doze', '.11....', 'a4', 30],
  ['drizzle', '.11....', 'a4', 15],
  ['drizzle', '.11....', 'a2', 30],
  ['thunder', '111.111/111.1..', 'a4', 110],
  ['thunder', '1111111/111.1..', 'a4', 240],
])('under %s, %s and %s score %d', (trick, rows, move, score) => {
  expect(after(position(rows, { trick }), move).skyScore).toBe(score);
});

test.each([
  ['drift', 0, '3123412/3412341/1234123/3412341/1......'],
  ['downpour', 0, `${CALM}/1....../2......`],
  ['squall', 1, `${CALM}/1......`],
  ['squall', 2, `${CALM}/1234444/2......`],
])('under %s, after %d releases, a quiet one leaves %s', (trick, made, rows) => {
  const state = position(CALM, { trick, made, comingRow: [2, 2, 3, 4, 4, 4, 4] });
  expect(rowsOf(after(state, 'a1'))).toBe(rows);
});

test('the downpour spares a balloon that pops', () => {
  const state = position(`${CALM}/11.....`, { trick: 'downpour' });
  expect(rowsOf(after(state, 'a1'))).toBe(CALM);
});

test('the crosswind closes three columns for one release', () => {
  const state = after(position(CALM, { trick: 'crosswind', hand: [1, 1, 1] }), 'a4');
  expect(new Set(voyage.moves(state).map(({ col }) => col + 1))).toEqual(new Set([1, 2, 6, 7]));
  expect(turn(state, 'a5').reason).toBe('Column 5 is closed by the crosswind for this release.');
  expect(after(state, 'b1 a4').lastColumn).toBe(3);
});

test('the rush takes two releases', () => {
  expect(skyWith({ trick: 'rush' }).releasesLeft).toBe(8);
});

test.each([
  [['whale', 'crown'], 360],
  [['crown', 'whale'], 360],
  [['magnet', 'crown'], 360],
  [['crown', 'magnet'], 360],
  [['whale'], 120],
])('the blackout turns off the cheapest of %j', (charms, score) => {
  expect(after(position('111.11.', { trick: 'blackout', charms }), 'a4').skyScore).toBe(score);
});

test('the fog hides the coming row everywhere, and the same row comes', () => {
  const [clear, foggy] = [null, 'fog'].map((trick) =>
    position('1234123/3412341/1231...', { trick }),
  );
  expect(voyage.facts(foggy).comingRow).toBeNull();
  expect(voyage.view.decor(foggy)).toEqual({});
  expect(Object.values(voyage.view.tellDecor(foggy)).join()).toContain('Coming row: hidden.');
  expect(after(foggy, 'a7').board[0]).toEqual(clear.comingRow);
  expect(after(foggy, 'a7').comingRow).toBeNull();
});

test('each rival has two tricks, and the seed draws both', () => {
  expect(RIVAL_NAMES).toEqual(RIVALS.map(({ name }) => name));
  expect(TRICKS.map(({ rival }) => rival)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
  const drawn = [...'abcdefgh'].map((seed) => shopWith({ seed }).trick);
  expect(new Set(drawn)).toEqual(new Set(['fog', 'doze']));
});

test('a trick is shown in the shop before its sky, and no sooner', () => {
  const shown = ({ route }) => route.filter(({ trick }) => trick).length;
  const shop = shopWith();
  expect([shown(dealt()), shown(shop)]).toEqual([0, 1]);
  expect(after(shop, 'next').trick).toBe(shop.trick);
});
