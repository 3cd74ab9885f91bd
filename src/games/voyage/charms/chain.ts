import { colorName, colorsIn } from '../../../engine/board/board';
import type { ReleaseFacts } from '../release-facts';
import { type Charm, charmsOf, growing } from './charm';

/** A set of colours is a number in which bit 1 stands for colour 1. */
const ALL_COLORS = 0b11110;

function withPopped({ ofColor }: ReleaseFacts, colors: number): number {
  return ofColor.reduce(
    (all, balloons, color) => (balloons > 0 ? all | (1 << color) : all),
    colors,
  );
}

/** "RB" for red and blue. */
function initialsOf(colors: number): string {
  return colorsIn(colors)
    .map((color) => colorName(color).charAt(0).toUpperCase())
    .join('');
}

/** Charms for long chains. */
export const CHAIN_CHARMS: readonly Charm[] = charmsOf('chain', [
  {
    id: 'domino',
    name: 'Domino',
    sentence: '+3 mult for each link after the first.',
    rarity: 'common',
    price: 4,
    color: 5,
    mult: ({ links }) => 3 * (links - 1),
  },
  {
    id: 'shell',
    name: 'Echo Shell',
    sentence: '+25 points for each balloon in the last link of a chain.',
    rarity: 'common',
    price: 4,
    color: 8,
    points: ({ inLink, flownLinks }) => (flownLinks > 1 ? 25 * inLink[flownLinks - 1] : 0),
  },
  {
    id: 'beanstalk',
    name: 'Beanstalk',
    sentence: 'Gains +1 mult for good with each chain of 2 or more links.',
    rarity: 'uncommon',
    price: 5,
    color: 2,
    ...growing('mult', ({ links }, count) => count + Number(links >= 2)),
  },
  {
    id: 'ladder',
    name: 'Ladder',
    sentence: '+70 points for each link after the first.',
    rarity: 'common',
    price: 4,
    color: 7,
    points: ({ links }) => 70 * (links - 1),
  },
  {
    id: 'comet',
    name: 'Comet',
    sentence: '×3 mult for a chain of 3 or more links.',
    rarity: 'uncommon',
    price: 6,
    color: 6,
    times: ({ links }) => (links >= 3 ? 3 : 1),
  },
  {
    id: 'lightning',
    name: 'Lightning',
    sentence: '×2 mult for a chain of 2 links, ×3 for 3 links, and so on.',
    rarity: 'rare',
    price: 8,
    color: 4,
    times: ({ links }) => links,
  },
  {
    id: 'rainbow',
    name: 'Rainbow',
    sentence: '×3 mult once regions of all four colours have popped; then it starts over.',
    rarity: 'uncommon',
    price: 6,
    color: 1,
    times: (release, seen) => (withPopped(release, seen) === ALL_COLORS ? 3 : 1),
    counter: {
      next: (release, seen) => withPopped(release, seen) % ALL_COLORS,
      status: (seen) => `needs ${initialsOf(ALL_COLORS & ~seen)}`,
    },
  },
  {
    id: 'telescope',
    name: 'Telescope',
    sentence: '×2.5 mult if the last link of a chain pops at least as many as the first.',
    rarity: 'uncommon',
    price: 5,
    color: 3,
    times: ({ inLink, flownLinks }) =>
      flownLinks > 1 && inLink[flownLinks - 1] >= inLink[0] ? 2.5 : 1,
  },
]);
