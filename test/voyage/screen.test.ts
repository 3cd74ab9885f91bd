import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportOf } from '../../src/engine/match/record';
import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games';
import { voyage } from '../../src/games/voyage';
import { BAG_CHANGES } from '../../src/games/voyage/bag-changes';
import { CHARMS } from '../../src/games/voyage/charms';
import { charmStatus } from '../../src/games/voyage/loadout';
import { legalReleases, sumOf } from '../../src/games/voyage/release';
import { TRICKS } from '../../src/games/voyage/tricks';
import { beginMatch } from '../../src/play/session/new-game';
import { VoyageScreen } from '../../src/tui/screens/voyage/screen';
import { tempFolder } from '../support/process';
import { Rig } from '../support/rig';
import { mouse, Pty } from '../support/terminal';
import { hastyVoyage } from '../support/voyages';

/** A voyage's screen under the rig's clock, whose first state may be changed. */
function rigOf(change = {}, settings = {}) {
  const rig = new Rig(balloons, {}, settings);
  const game = {
    ...voyage,
    deal: (options, dice) => ({ ...voyage.deal(options, dice), ...change }),
  };
  rig.session = beginMatch(rig.player, new Match(game, {}, 'a'));
  rig.screen = new VoyageScreen(rig, rig.session);
  rig.wait(0);
  return rig;
}

const bestOf = (state) =>
  legalReleases(state).reduce((a, b) => (sumOf(state, b).total > sumOf(state, a).total ? b : a));

function aimAt(rig, { slot, col }) {
  rig.keys(...Array(slot).fill('down'), 'home', ...Array(col).fill('right'));
}

/** A rig whose first release wins its sky. */
function atShop(change = {}, settings = {}) {
  const rig = rigOf({ target: 1, coins: 50, ...change }, settings);
  aimAt(rig, bestOf(rig.match.state));
  rig.keys('enter');
  rig.settle();
  rig.wait(1000);
  return rig;
}

const wordsIn = (rig, area) => rig.text(area).replace(/[\s│]+/g, ' ');
const holding = (...ids) => ({ charms: ids, counts: ids.map(() => 0) });

test('the preview gives the sum that the release then scores, step by step', () => {
  const start = rigOf().match.state;
  const move = bestOf(start);
  const charm = CHARMS.find(
    ({ id }) => sumOf({ ...start, ...holding(id) }, move).total > sumOf(start, move).total,
  );
  const rig = rigOf({ ...holding(charm.id), target: 90_000 });
  const { total } = sumOf(rig.match.state, move);
  aimAt(rig, move);
  expect(rig.text()).toContain(`= ${total.toLocaleString('en')}`);

  rig.keys('enter');
  const seen = [];
  const left = { x: 0, y: 2, width: 21, height: 4 };
  rig.settle(() => {
    const isCharmCounted = /[+×]\d/.test(rig.text(left));
    if (rig.screen.stage.isAtRest()) return;
    seen.push(
      rig.text().includes('= ')
        ? 'product'
        : isCharmCounted
          ? 'charm'
          : / link/.test(rig.text())
            ? 'link'
            : 'flight',
    );
  });
  expect([...new Set(seen)]).toEqual(['flight', 'link', 'charm', 'product']);
  expect(rig.match.state.skyScore).toBe(total);
});

test('nothing runs while the player thinks, and at instant speed nothing moves', () => {
  const rig = rigOf({ target: 90_000 }, { speed: 'instant' });
  aimAt(rig, bestOf(rig.match.state));
  expect(rig.keys('enter')).toBeUndefined();
  expect(rigOf().keys('down', 'left')).toBeUndefined();
});

test('a key skips to the shop, and buys nothing there', () => {
  const rig = rigOf({ target: 1, coins: 50 });
  aimAt(rig, bestOf(rig.match.state));
  rig.keys('enter');
  rig.wait(200);
  rig.keys('enter');
  rig.wait(150);
  rig.keys('enter');
  expect(rig.text()).toContain('Sky 1 won!');
  expect(rig.match.moves).toHaveLength(1);
});

test('the shop is played by keys, and by clicks', () => {
  const rig = atShop();
  rig.keys('right', 'enter', 'down', 'enter', 'e');
  const click = (x, y) => ['press', 'release'].forEach((kind) => rig.mouse(kind, { x, y }));
  click(40, 8);
  expect(rig.match.moves.slice(1)).toEqual(['buy2', 'sell1', 'reroll']);
  click(40, 8);
  rig.keys('n');
  expect(rig.match.moves.slice(4)).toEqual(['buy3', 'next']);
});

test.each([
  ['next', 'n'],
  ['reroll', 'e'],
])('a tip of %s, which points at no card, names its key', async (move, key) => {
  const rig = atShop();
  rig.session.tip = async () => ({ move, why: 'nothing helps' });
  rig.keys('t', 't');
  await new Promise(setImmediate);
  rig.wait(0);
  expect(rig.text()).toContain(`Tip: nothing helps. Press ${key}.`);
  rig.keys(key);
  expect(rig.match.moves.at(-1)).toBe(move);
});

test('the key that explains charms does so in a shop too', () => {
  const rig = atShop(holding('whale', 'comet'));
  rig.keys('i', 'i');
  expect(rig.text()).toContain('─ Comet ─');
});

test('redo says so if there is nothing to redo', () => {
  const rig = atShop();
  rig.keys('r');
  expect(rig.text()).toContain('There is nothing to redo.');
});

test('the help offers its other page once, and either arrow leads there', () => {
  const rig = rigOf();
  rig.keys('?');
  rig.screen = rig.opened[0];
  rig.keys('left');
  expect(rig.text().match(/[←→]+ rules/g)).toEqual(['←→ rules']);
  rig.keys('right');
  expect(rig.text()).toContain('←→ keys');
});

test('undo asks once, since it marks the voyage as helped', () => {
  const rig = rigOf({ target: 90_000 }, { speed: 'instant' });
  rig.keys('1', '2', 'u', 'left', 'u');
  expect([rig.match.moves.length, rig.session.meta.usedUndo]).toEqual([2, false]);
  rig.keys('u', 'u');
  expect([rig.match.moves.length, rig.session.meta.usedUndo]).toEqual([0, true]);
});

test('the last card says what a win has opened, or why it has opened nothing', () => {
  const lastSky = { sky: 10, target: 1 };
  const card = atShop(lastSky).text();
  expect(card).toContain('You opened altitude 2');
  expect(card.match(/Esc skip/g)).toHaveLength(1);
  const helped = rigOf(lastSky, { speed: 'instant' });
  helped.session.meta.usedTip = true;
  aimAt(helped, bestOf(helped.match.state));
  helped.keys('enter');
  helped.wait(1000);
  expect(helped.text()).toContain('A win with help opens nothing.');
});

test('a voyage that is tried again from its review leads back there', async () => {
  const file = join(tempFolder(), 'voyage.json');
  writeFileSync(file, JSON.stringify(reportOf(hastyVoyage('a'))));
  const pty = new Pty(['review', file]);
  await pty.click('try again from here');
  await pty.waitFor('Esc review');
  pty.send('escape');
  await pty.waitFor(/Move \d+ of/);
  expect(await pty.quit()).toBe(0);
});

test('every offer shows all of its sentence on its card at 80x24', () => {
  const rig = atShop();
  const { state } = rig.match;
  for (const goods of [...CHARMS, ...BAG_CHANGES]) {
    Object.assign(state, {
      offers: [{ id: goods.id, kind: 'rarity' in goods ? 'charm' : 'bag', price: 1 }],
    });
    rig.wait(0);
    expect(wordsIn(rig, { x: 32, y: 2, width: 16, height: 13 })).toContain(goods.sentence);
  }
});

test('a shop cuts off nothing of a charm that is held, at 80x24', () => {
  const rig = atShop(holding('whale'));
  for (const { id, name } of CHARMS) {
    Object.assign(rig.match.state, holding(id));
    rig.wait(0);
    const words = wordsIn(rig, { x: 7, y: 15, width: 9, height: 4 });
    for (const text of [name, charmStatus(rig.match.state, 0) ?? '', 'sell $']) {
      expect(words).toContain(text);
    }
  }
});

test('every charm is named and explained in a sky, by key and by mouse', () => {
  const rig = rigOf(holding('whale'));
  for (const { id, name, sentence } of CHARMS) {
    Object.assign(rig.match.state, holding(id));
    for (const point of [
      () => rig.keys('escape', 'i'),
      () => (rig.keys('escape'), (rig.canvas.pointer = { x: 3, y: 3 }), rig.wait(0)),
    ]) {
      point();
      expect(wordsIn(rig, { x: 21, y: 2, width: 34, height: 7 })).toContain(sentence);
      expect(rig.text({ x: 0, y: 2, width: 21, height: 4 })).toContain(name);
      rig.canvas.pointer = undefined;
    }
  }
});

test.each(TRICKS)('the trick $name is in view beside any preview', ({ id, sentence }) => {
  const rig = rigOf({ trick: id });
  aimAt(rig, bestOf(rig.match.state));
  expect(wordsIn(rig, { x: 58, y: 0, width: 22, height: 23 })).toContain(sentence);
});

test.each([
  { depth: 256, theme: 'light', width: 160, height: 48 },
  { depth: 16, theme: 'high-contrast' },
  { depth: 'none', hasUnicode: false, width: 75, height: 20 },
])('with %j, a sky, a shop and the last card say what matters', (look) => {
  const five = holding(...CHARMS.slice(0, 5).map(({ id }) => id));
  for (const text of ['10 left', 'of 250', 'Bag', CHARMS[4].name]) {
    expect(rigOf(five, look).text()).toContain(text);
  }
  for (const text of ['Next: sky 2', 'sell $', 'next sky']) {
    expect(atShop({ charms: ['whale'], counts: [0] }, look).text()).toContain(text);
  }
  const lost = atShop({ ...five, target: 1e9, releasesLeft: 1 }, look);
  lost.screen.onClosed();
  expect(lost.text()).toContain('Tempest');
});

test('a first sky is won by mouse alone in a terminal, and a kill in the shop loses nothing', async () => {
  const match = new Match(voyage, {}, 'a');
  const pty = new Pty('voyage --seed a --speed instant');
  await pty.waitFor('10 left');
  while (match.state.phase === 'sky') {
    const move = voyage.hint(match.state).move;
    match.play(voyage.notation.format(move));
    pty.send(mouse.click({ x: 30 + 9 * move.slot, y: 21 }));
    pty.send(mouse.click({ x: 24 + 5 * move.col, y: 20 }));
    await pty.waitFor(
      match.state.phase === 'sky' ? `${match.state.releasesLeft} left` : 'Sky 1 won!',
    );
  }
  pty.kill('SIGKILL');
  await new Pty('resume', { home: pty.home }).waitFor('Sky 1 won!');
});
