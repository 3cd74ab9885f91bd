import type { Options } from '../../engine/options/option';
import { BLUE, BOMB, copies, gold, RAINBOW, RED, VOYAGE_COLORS } from './pieces';
import type { TermChanges } from './terms';

/** How a voyage starts. A given board is its first sky. */
export interface VoyageOptions extends Options {
  readonly bag: string;
  readonly altitude: number;
}

/** A bag to start with. Each gives as much as it takes. */
export interface StartingBag {
  readonly id: string;
  readonly name: string;
  readonly sentence: string;
  readonly balloons: readonly number[];
  readonly terms?: TermChanges;
}

const ofEachColor = (count: number): number[] =>
  VOYAGE_COLORS.flatMap((color) => copies(count, color));

/** In the order in which they are opened. */
export const BAGS: readonly StartingBag[] = [
  {
    id: 'plain',
    name: 'Plain',
    sentence: 'Five balloons of each colour.',
    balloons: ofEachColor(5),
  },
  {
    id: 'twin',
    name: 'Twin',
    sentence:
      'Eight reds, eight blues, two greens and two yellows, and one more release in each sky.',
    balloons: [...ofEachColor(2), ...copies(6, RED), ...copies(6, BLUE)],
    terms: { releases: 1 },
  },
  {
    id: 'gilded',
    name: 'Gilded',
    sentence: 'Two balloons of each colour are gold, but a sky pays 1 coin less.',
    balloons: [...ofEachColor(3), ...ofEachColor(2).map(gold)],
    terms: { pay: -1 },
  },
  {
    id: 'powder',
    name: 'Powder',
    sentence: 'Four of each colour and four bombs, but a hand of two.',
    balloons: [...ofEachColor(4), ...copies(4, BOMB)],
    terms: { handSize: -1 },
  },
  {
    id: 'rainbow',
    name: 'Rainbow',
    sentence: 'Four of each colour and four rainbows, but two releases fewer in each sky.',
    balloons: [...ofEachColor(4), ...copies(4, RAINBOW)],
    terms: { releases: -2 },
  },
];

/** A difficulty. */
export interface Altitude {
  readonly name: string;
  readonly sentence: string;
  /** How much higher the last target is, in percent. The rise is spread over the skies. */
  readonly targetRise: number;
  /** What every charm costs above its price. */
  readonly surcharge: number;
  readonly terms?: TermChanges;
}

/** From altitude 1 up. */
export const ALTITUDES: readonly Altitude[] = [
  { name: 'Meadows', sentence: 'The usual voyage.', targetRise: 0, surcharge: 0 },
  {
    name: 'Hills',
    sentence: 'Targets climb faster, to 30% more in the last sky.',
    targetRise: 30,
    surcharge: 0,
  },
  {
    name: 'Peaks',
    sentence: 'Targets climb to 30% more, and charms cost 1 coin more.',
    targetRise: 30,
    surcharge: 1,
  },
  {
    name: 'Clouds',
    sentence: 'Targets climb to 70% more, and charms cost 1 coin more.',
    targetRise: 70,
    surcharge: 1,
  },
  {
    name: 'Stars',
    sentence: 'Targets climb to 70% more, charms cost 1 coin more, and you have one release fewer.',
    targetRise: 70,
    surcharge: 1,
    terms: { releases: -1 },
  },
];

export function bagOf({ bag }: Pick<VoyageOptions, 'bag'>): StartingBag {
  return BAGS.find(({ id }) => id === bag) ?? BAGS[0];
}

export function altitudeOf({ altitude }: Pick<VoyageOptions, 'altitude'>): Altitude {
  return ALTITUDES[altitude - 1];
}
