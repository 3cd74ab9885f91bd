import { CHARMS } from '../../../src/games/voyage/charms';
import { WAYS } from '../../../src/games/voyage/charms/charm';
import { charmStatus } from '../../../src/games/voyage/loadout';
import { BOMB, copies, gold, RAINBOW } from '../../../src/games/voyage/pieces';
import { sumOf } from '../../../src/games/voyage/release';
import { after, position, rowsOf, skyWith } from './positions';

/** The top rows, the column and the balloon. The comments give points and mult without charms. */
const RELEASES = {
  quiet: ['.......', 4, 1], // 0, 0
  three: ['.11....', 4, 1], // 30, 1
  edge: ['.11....', 1, 1], // 30, 1
  blue: ['.33....', 4, 3], // 30, 1
  golden: ['.11....', 4, gold(1)], // 30, 1
  rainbow: ['.11....', 4, RAINBOW], // 30, 1
  round: ['.....11', 1, 1], // 0, 0
  low: ['...2.../...3.../...1.../...1...', 4, 1], // 30, 1
  four: ['111....', 4, 1], // 40, 1
  five: ['111.1..', 4, 1], // 50, 2
  six: ['111.11.', 4, 1], // 60, 2
  twoLinks: ['1133.../.3.....', 1, 1], // 60, 2
  fading: ['1133.../13.....', 1, 1], // 70, 2
  threeLinks: ['113322./.3.2...', 1, 1], // 90, 3
  blast: ['123....', 2, BOMB], // 30, 1
  present: ['11+....', 1, 1], // 30, 1
};

function positionOf(id, name, { count = 0, ...fields } = {}) {
  const [rows, col, piece] = RELEASES[name];
  const state = position(rows, { charms: id.split(' '), hand: [piece, 2, 3], ...fields });
  return { state: { ...state, counts: state.counts.map(() => count) }, col };
}

/** The charm, the release, its points and mult, and what else is so. */
const SUMS = [
  ['whale', 'six', 60, 6],
  ['whale', 'five', 50, 2],
  ['anvil', 'four', 40, 3],
  ['anvil', 'three', 0, 0],
  ['globe', 'round', 30, 1],
  ['whale', 'round', 0, 0],
  ['prism', 'rainbow', 30, 2],
  ['prism', 'three', 30, 1],
  ['magnet', 'six', 60, 6],
  ['magnet', 'three', 30, 1],
  ['crown', 'five', 130, 2],
  ['crown', 'four', 40, 1],
  ['snowball', 'five', 80, 2, { count: 30 }],
  ['sun', 'twoLinks', 135, 2],
  ['sun', 'blue', 30, 1],
  ['brush', 'blue', 30, 4],
  ['brush', 'three', 30, 1],
  ['scissors', 'three', 30, 2.5],
  ['scissors', 'twoLinks', 60, 2],
  ['bag', 'three', 105, 1],
  ['bag', 'golden', 75, 1, { bag: [1, 1, gold(1), 2] }],
  ['bag', 'blast', 30, 1],
  ['ticket', 'three', 30, 1.5],
  ['ticket', 'three', 30, 2.5, { bag: copies(16, 1) }],
  ['ticket', 'three', 30, 1.5, { bag: copies(22, 1) }],
  ['domino', 'threeLinks', 90, 9],
  ['domino', 'three', 30, 1],
  ['shell', 'fading', 145, 2],
  ['shell', 'three', 30, 1],
  ['beanstalk', 'three', 30, 5, { count: 4 }],
  ['ladder', 'threeLinks', 230, 3],
  ['ladder', 'three', 30, 1],
  ['comet', 'threeLinks', 90, 9],
  ['comet', 'twoLinks', 60, 2],
  ['lightning', 'threeLinks', 90, 9],
  ['lightning', 'three', 30, 1],
  ['rainbow', 'threeLinks', 90, 9, { count: 1 << 4 }],
  ['rainbow', 'threeLinks', 90, 3],
  ['telescope', 'twoLinks', 60, 5],
  ['telescope', 'fading', 70, 2],
  ['telescope', 'three', 30, 1],
  ['hourglass', 'three', 30, 9, { count: 2 }],
  ['hourglass', 'quiet', 0, 0, { count: 2 }],
  ['glove', 'three', 30, 3],
  ['moon', 'three', 30, 3, { made: 8 }],
  ['moon', 'three', 30, 1, { made: 7 }],
  ['moon snail', 'three', 30, 1, { made: 10 }],
  ['kettle', 'three', 30, 4, { count: 2 }],
  ['kettle', 'three', 30, 1, { count: 1 }],
  ['owl', 'three', 50, 1, { count: 20 }],
  ['anchor', 'low', 140, 1],
  ['anchor', 'three', 30, 1],
  ['lantern', 'three', 30, 5, { made: 4 }],
  ['lantern', 'three', 30, 1],
  ['coin', 'three', 30, 4, { coins: 7 }],
  ['drum', 'three', 30, 4, { count: 2 }],
  ['clover', 'twoLinks', 180, 2],
  ['clover', 'four', 40, 1],
  ['mirror', 'three', 30, 3, { count: 1 }],
  ['mirror', 'blue', 30, 1, { count: 1 }],
  ['kite', 'edge', 30, 8],
  ['kite', 'three', 30, 1],
  ['rocket', 'three', 30, 3, { made: 1 }],
  ['rocket', 'three', 30, 1, { made: 2 }],
  ['feather', 'four', 40, 2],
  ['feather', 'five', 50, 2],
  ['windmill', 'three', 30, 6, { count: 5 }],
  ['bell', 'three', 30, 3, { count: 2 }],
  ['bell', 'three', 30, 1, { count: 1 }],
  ['fuse', 'blast', 30, 5],
  ['firework', 'blast', 30, 3],
  ['firework', 'three', 30, 1],
  ['keg', 'blast', 150, 1],
  ['match', 'blast', 30, 3],
  ['match comet', 'blast', 30, 9],
  ['ribbon', 'present', 150, 1],
  ['stocking', 'present', 30, 4],
  ['key', 'three', 30, 4, { count: 3 }],
  ['umbrella', 'present', 30, 2.5],
  ['umbrella', 'three', 30, 1],
  ['whale magnet crown', 'six', 140, 18],
];

test.each(SUMS.map(([id, name, points, mult, fields = {}]) => [id, name, points, mult, fields]))(
  '%s on %s gives %d points times %d',
  (id, name, points, mult, fields) => {
    const { state, col } = positionOf(id, name, fields);
    expect(sumOf(state, { kind: 'release', slot: 0, col: col - 1 })).toMatchObject({
      points,
      mult,
    });
    expect(after(state, `a${col}`).skyScore).toBe(Math.floor(points * mult));
  },
);

test.each([
  ['snowball', 'five', 15, '+30 points'],
  ['snowball', 'four', 15, '+15 points'],
  ['beanstalk', 'twoLinks', 2, '+3 mult'],
  ['beanstalk', 'three', 2, '+2 mult'],
  ['rainbow', 'twoLinks', 0, 'needs GY'],
  ['rainbow', 'threeLinks', 1 << 4, 'needs RGBY'],
  ['hourglass', 'quiet', 1, '+8 mult'],
  ['hourglass', 'three', 1, '+0 mult'],
  ['kettle', 'quiet', 1, '×4 mult'],
  ['kettle', 'three', 2, '0 of 2'],
  ['owl', 'quiet', 10, '+20 points'],
  ['owl', 'three', 10, '+10 points'],
  ['drum', 'three', 1, '+3 mult'],
  ['drum', 'quiet', 1, '+1 mult'],
  ['mirror', 'rainbow', 3, 'red'],
  ['windmill', 'three', 3, '+4 mult'],
  ['windmill', 'quiet', 3, '+1 mult'],
  ['windmill', 'quiet', 1, '+0 mult'],
  ['bell', 'three', 1, '×3 mult'],
  ['bell', 'quiet', 1, '1 of 2'],
  ['bell', 'three', 2, '0 of 2'],
  ['key', 'blast', 1, '+2 mult'],
  ['key', 'present', 1, '+2 mult'],
])('%s after %s, from %d, shows "%s"', (id, name, count, status) => {
  const { state, col } = positionOf(id, name, { count });
  expect(charmStatus(after(state, `a${col}`), 0)).toBe(status);
});

test.each([
  ['fuse', 'five', '*'],
  ['fuse', 'four', ''],
  ['keg', 'twoLinks', '*'],
  ['keg', 'six', ''],
  ['ribbon', 'twoLinks', '+'],
  ['stocking', 'four', '+'],
  ['stocking', 'five', ''],
  ['umbrella', 'five', '+'],
  ['fuse umbrella', 'five', '+*'],
])('%s after %s leaves "%s" in the column', (id, name, items) => {
  const { state, col } = positionOf(id, name);
  const column = rowsOf(after(state, `a${col}`))
    .split('/')
    .map((row) => row[col - 1]);
  expect(column.join('').replace(/[\d.]/g, '')).toBe(items);
});

const TERMS = [
  ['glove', { hand: 4 }],
  ['snail', { releases: 13 }],
  ['prism', { rainbows: 3 }],
  ['firework', { bombs: 3 }],
  ['match', { bombs: 3 }],
  ['key', { bombs: 1 }],
  ['key firework', { bombs: 4 }],
];

test.each(TERMS)('%s starts a sky with %j', (id, changed) => {
  const { hand, drawOrder, releasesLeft, bag } = skyWith({ charms: id.split(' ') });
  const count = (piece) => [...hand, ...drawOrder].filter((one) => one === piece).length;
  expect({
    hand: hand.length,
    releases: releasesLeft,
    rainbows: count(RAINBOW),
    bombs: count(BOMB),
  }).toEqual({
    hand: 3,
    releases: 10,
    rainbows: 0,
    bombs: 0,
    ...changed,
  });
  expect(bag).toHaveLength(20);
});

const COINS = [
  ['piggy', 'three', 30, 12],
  ['whale', 'three', 30, 7],
  ['stocking', 'present', 1e9, 1],
  ['whale', 'golden', 1e9, 1],
];

test.each(COINS)('%s on %s, with a target of %d, pays %d coins', (id, name, target, coins) => {
  const { state, col } = positionOf(id, name, { target });
  expect(after(state, `a${col}`).coins).toBe(coins);
});

test('a charm that grows keeps its count from sky to sky, and a streak starts again', () => {
  const { state } = positionOf('beanstalk drum', 'three', { count: 4, target: 30 });
  expect(after(state, 'a4 next').counts).toEqual([4, 0]);
});

test('every charm has a position above, an id of its own, and one sentence', () => {
  const tested = new Set([...SUMS, ...TERMS, ...COINS].map(([id]) => id));
  expect(CHARMS.filter(({ id }) => !tested.has(id))).toEqual([]);
  expect(new Set(CHARMS.map(({ id }) => id)).size).toBe(CHARMS.length);
  expect(CHARMS.length).toBeGreaterThanOrEqual(36);
  expect(new Set(CHARMS.map(({ way }) => way))).toEqual(new Set(WAYS));
  for (const { sentence } of CHARMS) expect(sentence).toMatch(/^(?!.*\. ).{10,100}\.$/);
});
