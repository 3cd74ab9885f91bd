import type { Scoring } from './charms/charm';
import type { OpenSky } from './open-sky';
import { GREEN, VOYAGE_COLORS } from './pieces';
import type { ReleaseFacts } from './release-facts';
import { POINTS_PER_BALLOON, type TermChanges } from './terms';

/** The rivals who guard every second sky, by level from 1. */
export const RIVAL_NAMES: readonly string[] = ['Puff', 'Breeze', 'Gust', 'Nimbus', 'Tempest'];

/** What a rival does to a sky. */
export interface Trick extends Scoring {
  readonly id: string;
  readonly name: string;
  readonly sentence: string;
  /** The level of the rival who plays it. */
  readonly rival: number;
  readonly terms?: TermChanges;
  readonly turnsOffCharm?: boolean;
  /** What it does to the sky after each release. */
  readonly act?: (sky: OpenSky, release: ReleaseFacts) => void;
}

/** Two for each rival. */
export const TRICKS: readonly Trick[] = [
  {
    id: 'fog',
    name: 'Fog',
    sentence: 'The coming row is hidden.',
    rival: 1,
    terms: { hidesComingRow: true },
  },
  {
    id: 'doze',
    name: 'Doze',
    sentence: 'The balloons of green regions earn no points.',
    rival: 1,
    points: ({ ofColor }) => -POINTS_PER_BALLOON * ofColor[GREEN],
  },
  {
    id: 'drift',
    name: 'Drift',
    sentence: 'After each release, the top row shifts one place to the right.',
    rival: 2,
    act: (sky) => sky.shiftTopRow(),
  },
  {
    id: 'crosswind',
    name: 'Crosswind',
    sentence: 'The column of your last release is closed, and so are those beside it.',
    rival: 2,
    terms: { closesColumns: true },
  },
  {
    id: 'squall',
    name: 'Squall',
    sentence: 'After every third release, the coming row floats up from below as a wave.',
    rival: 3,
    act(sky, { number }) {
      if (number % 3 === 0) sky.floatComingRow();
    },
  },
  {
    id: 'rush',
    name: 'Rush',
    sentence: 'You have 2 releases fewer.',
    rival: 3,
    terms: { releases: -2 },
  },
  {
    id: 'downpour',
    name: 'Downpour',
    sentence: 'A balloon that pops nothing is covered by one of another colour.',
    rival: 4,
    act(sky, { isQuiet, col, color }) {
      if (isQuiet) sky.floatUp(col, (color % VOYAGE_COLORS.length) + 1);
    },
  },
  {
    id: 'drizzle',
    name: 'Drizzle',
    sentence: 'A release in the three middle columns scores half.',
    rival: 4,
    times: ({ col }) => (col >= 2 && col <= 4 ? 0.5 : 1),
  },
  {
    id: 'blackout',
    name: 'Blackout',
    sentence: 'Your cheapest charm is turned off.',
    rival: 5,
    turnsOffCharm: true,
  },
  {
    id: 'thunder',
    name: 'Thunder',
    sentence: 'A release that pops fewer than 12 balloons scores half.',
    rival: 5,
    times: ({ balloons }) => (balloons < 12 ? 0.5 : 1),
  },
];

/** The trick with an id that a state holds, if it holds one. */
export function trickOf(id: string | null | undefined): Trick | undefined {
  return TRICKS.find((trick) => trick.id === id);
}
