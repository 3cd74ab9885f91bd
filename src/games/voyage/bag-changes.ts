import { colorName } from '../../engine/board/board';
import { capitalize } from '../../engine/text/words';
import { BOMB, copies, gold, RAINBOW, sortBalloons, VOYAGE_COLORS } from './pieces';

/** More than the releases of the longest sky, so that the hand is never empty. */
export const SMALLEST_BAG = 14;

/** An offer that takes some balloons out of the bag for good, and puts others in. */
export interface BagChange {
  readonly id: string;
  readonly name: string;
  readonly sentence: string;
  readonly price: number;
  readonly takes: readonly number[];
  readonly adds: readonly number[];
}

function paint(from: number, to: number): BagChange {
  return {
    id: `paint-${colorName(from)}-${colorName(to)}`,
    name: `${capitalize(colorName(to))} Paint`,
    sentence: `Paint three ${colorName(from)}s ${colorName(to)}.`,
    price: 1,
    takes: copies(3, from),
    adds: copies(3, to),
  };
}

function takeOut(color: number): BagChange {
  return {
    id: `remove-${colorName(color)}`,
    name: `Fewer ${capitalize(colorName(color))}s`,
    sentence: `Take out two ${colorName(color)}s.`,
    price: 1,
    takes: copies(2, color),
    adds: [],
  };
}

function gild(color: number): BagChange {
  return {
    id: `gold-${colorName(color)}`,
    name: `Gold ${capitalize(colorName(color))}s`,
    sentence: `Turn two ${colorName(color)}s gold: each pays 1 coin if it pops as you release it.`,
    price: 2,
    takes: copies(2, color),
    adds: copies(2, gold(color)),
  };
}

/** The changes by kind. A shop draws a kind, and then one of that kind. */
export const BAG_CHANGE_KINDS: readonly (readonly BagChange[])[] = [
  VOYAGE_COLORS.flatMap((from) =>
    VOYAGE_COLORS.filter((to) => to !== from).map((to) => paint(from, to)),
  ),
  VOYAGE_COLORS.map(takeOut),
  VOYAGE_COLORS.map(gild),
  [
    {
      id: 'add-rainbow',
      name: 'Rainbow Balloon',
      sentence: 'Add a rainbow balloon, which takes the colour beside it that pops the most.',
      price: 3,
      takes: [],
      adds: [RAINBOW],
    },
  ],
  [
    {
      id: 'add-bomb',
      name: 'Bomb Balloon',
      sentence: 'Add a bomb, which bursts the balloons around the place where it stops.',
      price: 3,
      takes: [],
      adds: [BOMB],
    },
  ],
];

export const BAG_CHANGES: readonly BagChange[] = BAG_CHANGE_KINDS.flat();

/** The change with an id that an offer holds. */
export function bagChangeOf(id: string): BagChange {
  const change = BAG_CHANGES.find((one) => one.id === id);
  if (!change) throw new Error(`There is no change to the bag called "${id}".`);
  return change;
}

/** Why a change cannot be made to a bag, in a sentence; nothing if it can. */
export function obstacleTo({ takes, adds }: BagChange, bag: readonly number[]): string | undefined {
  if (bag.filter((piece) => piece === takes[0]).length < takes.length) {
    return `Your bag has fewer than ${takes.length} plain ${colorName(takes[0])}s.`;
  }
  const isTooSmall = bag.length - takes.length + adds.length < SMALLEST_BAG;
  return isTooSmall ? `Your bag must keep at least ${SMALLEST_BAG} balloons.` : undefined;
}

/** The bag after a change that can be made. */
export function changeBag({ takes, adds }: BagChange, bag: readonly number[]): number[] {
  const kept = bag.slice();
  for (const piece of takes) kept.splice(kept.indexOf(piece), 1);
  return sortBalloons([...kept, ...adds]);
}
