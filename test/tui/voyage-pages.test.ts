import { voyage } from '../../src/games/voyage';
import { CHARMS } from '../../src/games/voyage/charms';
import { VoyageStartScreen } from '../../src/tui/screens/voyage/pages/start';
import { Rig } from '../support/rig';
import { wonVoyage } from '../support/voyages';

function startPage(hasWon, settings = {}) {
  const rig = new Rig(voyage, {}, settings);
  const won = hasWon ? wonVoyage(rig.player).match.state : undefined;
  rig.screen = new VoyageStartScreen(rig);
  rig.wait(0);
  return { rig, won };
}

function click(rig, text) {
  const lines = rig.text().split('\n');
  const y = lines.findIndex((line) => line.includes(text));
  for (const kind of ['press', 'release']) rig.mouse(kind, { x: lines[y].indexOf(text), y });
}

test('a locked bag or altitude says what opens it, and starts nothing', () => {
  const { rig } = startPage(false);
  rig.keys('right', 'down', 'right', 'enter');
  expect(rig.text()).toMatch(
    /Locked until a win with the Plain bag[^]*Locked until a win at altitude 1/,
  );
  expect(rig.opened).toEqual([]);
});

test('an opened start is chosen by mouse alone, and remembered', () => {
  const { rig } = startPage(true);
  for (const text of ['Twin', '2 Hills', 'set sail']) click(rig, text);
  expect(rig.opened[0].session.match.options).toEqual({ bag: 'twin', altitude: 2 });
  rig.screen = new VoyageStartScreen(rig);
  rig.wait(0);
  expect(rig.text()).toMatch(/» Twin[^]*» 2 Hills/);
});

test.each([
  [80, 24, {}],
  [80, 24, { depth: 'none', hasUnicode: false }],
  [50, 16, {}],
])('the collection explains every charm in %i by %i, %j', (width, height, look) => {
  const { rig, won } = startPage(true, { width, height, ...look });
  click(rig, 'Collection');
  rig.screen = rig.opened[0];
  rig.wait(0);
  for (const { id, name, rarity, sentence } of CHARMS) {
    const standing = won.charms.includes(id) ? 'won with' : 'not held yet';
    const shown = rig.text().replace(/\s+/g, ' ').replaceAll('×', 'x');
    expect(shown).toContain(`${name} (${rarity}, ${standing}): ${sentence.replaceAll('×', 'x')}`);
    rig.keys('right');
  }
});

test('at 80 by 24 the whole collection is in view, with its stars, and the mouse points at a charm', () => {
  const { rig, won } = startPage(true);
  click(rig, 'Collection');
  rig.screen = rig.opened[0];
  rig.mouse('move', { x: 0, y: 0 });
  expect(rig.text({ x: 0, y: 1, width: 80, height: 20 }).match(/★/g)).toHaveLength(
    won.charms.length,
  );
  expect(rig.text()).not.toContain('↓ more');
  rig.mouse('move', { x: 11, y: 6 });
  expect(rig.text()).toContain(`${CHARMS[11].name} (`);
});
