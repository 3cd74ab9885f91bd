import type { Options } from '../../engine/options/option';
import { type Example, type RulePage, stateFromSketch } from '../../engine/view/teaching';
import { balloons } from '.';
import type { BalloonsOptions, BalloonsState } from './state';
import type { StormState } from './storm/rules';
import { RULES } from './words';

const ROWS = 5;

/** A sky of five rows, of which the sketch gives the top ones, and the balloon in hand. */
function sky(top: string, next: number, options: Partial<BalloonsOptions> = {}): BalloonsState {
  const sketch = top + '/....'.repeat(ROWS - top.split('/').length);
  return stateFromSketch(balloons, sketch, { ...options, next: [next] });
}

/** A storm in which the next miss brings the wave. */
function storm(top: string, next: number): StormState {
  return { ...(sky(top, next, { mode: 'storm' }) as StormState), waveIn: 1 };
}

const pop: Example = {
  title: 'Pop',
  text: 'Release a balloon, and it floats up. Join 3 or more of one colour, and they pop.',
  state: sky('3112/.4.2', 1),
  move: '3',
};
const park: Example = {
  title: 'Park',
  text: 'With fewer than 3, it stays. Park it by its own colour, and pop them later.',
  state: sky('2413/2.1.', 4),
  move: '2',
};
const thinkBig: Example = {
  title: 'Think big',
  text: 'Each balloon earns 10 points in a region of 3 or 4, 50 from 5, and 100 from 10.',
  state: sky('3334/3.31', 3),
  move: '2',
};
const diagonals: Example = {
  title: 'Diagonals',
  text: 'Balloons of one colour also join corner to corner.',
  state: sky('2413/.234', 2, { diagonal: true }),
  move: '3',
};
const items: Example = {
  title: 'Items',
  text: 'Stop under one, or pop beside it. A bomb bursts all around it; a present gives 100.',
  state: sky('24+1/3*21', 1, { items: true }),
  move: '2',
};
const chains: Example = {
  title: 'Chains',
  text: 'After a pop the rest rise. New regions pop too, for double points, then triple.',
  state: sky('233./122.', 3, { chains: true }),
  move: '4',
};
const waves: Example = {
  title: 'Waves',
  text: 'A release that pops nothing is a miss. After 4, the waiting row pushes in.',
  state: storm('2413/2.1.', 3),
  move: '2',
};
const clearSky: Example = {
  title: 'Clear sky',
  text: 'Pop the last balloon for 1,000 points and three new rows.',
  state: storm('.44./..4.', 4),
  move: '2',
};

const SET_UP = 'Switch these on in the set-up, which also has the size and the colours.';

const classicPages: RulePage[] = [
  {
    name: 'rules',
    examples: [pop, park, thinkBig],
    note: 'Nothing falls after a pop. Pop them all to win, in as few moves as you can. If the bottom row fills up, the game is over.',
  },
  {
    name: 'extras',
    examples: [diagonals, items, chains],
    note: `${SET_UP} Items need not be cleared to win.`,
  },
];

const MODE_PAGES: Partial<Record<string, RulePage[]>> = {
  puzzle: [
    {
      name: 'rules',
      examples: [pop, park, thinkBig],
      note: RULES.puzzle,
    },
    {
      name: 'extras',
      examples: [diagonals, items, chains],
      note: 'Some puzzles are played with these. Items need not be cleared.',
    },
  ],
  storm: [
    {
      name: 'rules',
      examples: [pop, chains, waves],
      note: 'Each link after the first wins back a miss. The game is over when a wave would push something off the bottom, or the bottom row is full.',
    },
    {
      name: 'points',
      examples: [thinkBig, clearSky],
      note: 'Every third wave adds a colour, and from wave 20 the waves come sooner.',
    },
    { name: 'extras', examples: [diagonals, items], note: SET_UP },
  ],
};

/** The rules of Balloon Bash in some mode, as pictures. */
export function rulePages({ mode = '' }: Options): RulePage[] {
  return MODE_PAGES[mode] ?? classicPages;
}
