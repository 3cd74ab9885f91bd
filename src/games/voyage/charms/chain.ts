import { colorName, colorsIn } from '../../../engine/board/board';
import type { ReleaseFacts } from '../release-facts';
import { type Charm, charmsOf } from './charm';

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
    name: 'Domino',
    sentence: '+3 mult for each link after the first.',
    rarity: 'common',
    price: 4,
    icon: 'domino',
    color: 5,
    mult: ({ links }) => 3 * (links - 1),
  },
  {
    name: 'Echo Shell',
    sentence: '+25 points for each balloon in the last link of a chain.',
    rarity: 'common',
    price: 4,
    icon: 'shell',
    color: 8,
    points: ({ inLink, flownLinks }) => (flownLinks > 1 ? 25 * inLink[flownLinks - 1] : 0),
  },
  {
    name: 'Beanstalk',
    sentence: 'Gains +1 mult for good with each chain of 2 or more links.',
    rarity: 'uncommon',
    price: 5,
    icon: 'beanstalk',
    color: 2,
    mult: (_, count) => count,
    counter: {
      isKept: true,
      next: ({ links }, count) => count + Number(links >= 2),
      status: (count) => `+${count} mult`,
    },
  },
  {
    name: 'Ladder',
    sentence: '+70 points for each link after the first.',
    rarity: 'common',
    price: 4,
    icon: 'ladder',
    color: 7,
    points: ({ links }) => 70 * (links - 1),
  },
  {
    name: 'Comet',
    sentence: '×3 mult for a chain of 3 or more links.',
    rarity: 'uncommon',
    price: 6,
    icon: 'comet',
    color: 6,
    times: ({ links }) => (links >= 3 ? 3 : 1),
  },
  {
    name: 'Lightning',
    sentence: '×2 mult for a chain of 2 links, ×3 for 3 links, and so on.',
    rarity: 'rare',
    price: 8,
    icon: 'lightning',
    color: 4,
    times: ({ links }) => links,
  },
  {
    name: 'Rainbow',
    sentence:
      '×3 mult each time that regions of all four colours have popped, over one release or more.',
    rarity: 'uncommon',
    price: 6,
    icon: 'rainbow',
    color: 1,
    times: (release, seen) => (withPopped(release, seen) === ALL_COLORS ? 3 : 1),
    counter: {
      next: (release, seen) => withPopped(release, seen) % ALL_COLORS,
      status: (seen) => `needs ${initialsOf(ALL_COLORS & ~seen)}`,
    },
  },
  {
    name: 'Telescope',
    sentence: '×2.5 mult if the last link of a chain pops at least as many as the first.',
    rarity: 'uncommon',
    price: 5,
    icon: 'telescope',
    color: 3,
    times: ({ inLink, flownLinks }) =>
      flownLinks > 1 && inLink[flownLinks - 1] >= inLink[0] ? 2.5 : 1,
  },
]);
