import { findGame, GAMES } from '../../src/games';
import { HelpScreen } from '../../src/tui/screens/help/help';
import { Rig } from '../support/rig';

function openHelp(id, options = {}, settings = {}) {
  const rig = new Rig(findGame(id), options, settings);
  Object.assign(rig, { screen: new HelpScreen(rig, rig.match) });
  rig.wait(0);
  return rig;
}

const MODES = GAMES.flatMap(({ id, view }) => (view.modes ?? [{}]).map(({ mode }) => [id, mode]));

test.each(MODES)(
  'every page of %s %s fits 80×24, with the colours, any seed and the keys',
  (id, mode) => {
    const options = mode === 'puzzle' ? { mode, level: 1 } : { mode };
    const rig = openHelp(id, options, { speed: 'instant', seed: 'quince' });
    const pages = [];
    do {
      pages.push(rig.text());
      expect(rig.keys('right')).toBeUndefined();
    } while (rig.text() !== pages[0]);
    expect(pages.join()).not.toMatch(/[↓↑] (more|\d)|\d →|--\w/);
    expect(pages.at(-2)).toContain(' red ');
    expect(pages.at(-2).includes('quince')).toBe(mode !== 'puzzle');
    expect(pages.at(-1)).toMatch(/u +undo/);
  },
);

test('the boards play once, one after another, and then rest as they began', () => {
  const rig = openHelp('balloons');
  const start = rig.picture();
  const thirds = [0, 1, 2].map((at) => ({ x: 2 + 26 * at, y: 1, width: 24, height: 11 }));
  const stills = thirds.map((area) => rig.picture(area));
  const moved = [];
  const took = rig.settle(() => {
    const moving = [0, 1, 2].filter((at) => rig.picture(thirds[at]) !== stills[at]);
    expect(moving.length).toBeLessThan(2);
    if (moving.length > 0 && moved.at(-1) !== moving[0]) moved.push(moving[0]);
  }, 100);
  expect(moved).toEqual([0, 1, 2]);
  expect(took).toBeLessThan(12_000);
  expect(rig.picture()).toBe(start);
});

test('without motion, a key or a click changes a board between before and after', () => {
  const rig = openHelp('balloons', {}, { speed: 'instant' });
  expect(rig.text()).toContain('+300');
  expect(rig.keys('3')).toBeUndefined();
  expect(rig.text()).not.toContain('+300');
  for (const kind of ['press', 'release']) rig.mouse(kind, { x: 60, y: 5 });
  expect(rig.text()).toContain('+300');
});

test('in the smallest window the rules scroll to their end', () => {
  const rig = openHelp('balloons', {}, { width: 24, height: 12, speed: 'instant' });
  expect(rig.text()).toContain('↓ more');
  rig.keys(...Array(9).fill('pagedown'));
  expect(rig.text()).toContain('over.');
});
