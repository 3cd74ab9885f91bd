import { Match } from '../../src/engine/match/match';
import { balloons, breaker, drop, GAMES, lines } from '../../src/games';
import { modeOption, switchOption } from '../../src/engine/options/common';
import { resolveOptions } from '../../src/engine/options/setup';
import { tableKey, tableLabel } from '../../src/engine/options/score-tables';

/** Bubble Drop as a later version might have it: with modes, and a switch for one of them. */
const later = {
  ...drop,
  setup: {
    ...drop.setup,
    options: {
      ...drop.setup.options,
      mode: { ...modeOption(['usual', 'windy']), isImplied: true },
      knots: { type: 'number', range: [1, 9], default: 3, isImplied: true },
      gusts: { ...switchOption('Gusts', 'more wind'), isImplied: true, modes: ['windy'] },
    },
  },
};

test.each([
  [balloons, {}, '12x10, 4 colours'],
  [balloons, { items: true, diagonal: true, next: [1] }, '12x10, 4 colours, diagonal, items'],
  [lines, { level: 2, diagonal: true }, 'from level 2, diagonal'],
  [breaker, { mode: 'samegame' }, '15x15, 5 colours, samegame'],
  [later, { mode: 'windy', gusts: true, knots: 5 }, '10x10, from level 1, windy, knots 5, gusts'],
])('table heading %#', (game, options, label) => {
  expect(tableLabel(game.setup, resolveOptions(game, options))).toBe(label);
});

test('neither a new option, nor new words, nor a new order moves a score', () => {
  const stored = resolveOptions(drop, {});
  const reworded = Object.entries(later.setup.options)
    .map(([name, option]) => [name, { ...option, label: 'Other', tell: () => 'other' }])
    .reverse();
  const setup = { ...later.setup, options: Object.fromEntries(reworded) };
  expect(resolveOptions(later, { mode: 'usual', gusts: false })).toEqual(stored);
  expect(tableKey(setup, stored)).toBe(tableKey(drop.setup, stored));
  expect(tableKey(setup, { ...stored, mode: 'windy' })).not.toBe(tableKey(setup, stored));
  expect(tableKey(setup, { ...stored, cols: 9 })).not.toBe(tableKey(setup, stored));
});

test.each([
  [{ gusts: true }, '--gusts goes only with --mode windy'],
  [{ mode: 'windy', gusts: 'yes' }, '--gusts takes true or false, not "yes"'],
  [{ mode: 'calm' }, '--mode takes usual or windy, not "calm"'],
  [{ constructor: 1 }, 'has no --constructor option'],
])('%j is refused', (options, message) => {
  expect(() => new Match(later, options, 'a')).toThrow(message);
});

test('a game with modes has a way for each, the default first', () => {
  for (const { setup, view } of GAMES) {
    const [ways, modes] = [view.modes?.map(({ mode }) => mode), setup.options.mode?.choices];
    expect([ways?.[0], ways?.toSorted()]).toEqual([modes?.[0], modes?.toSorted()]);
  }
});
