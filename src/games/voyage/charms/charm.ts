import type { ReleaseFacts } from '../release-facts';
import type { TermChanges } from '../terms';

/** The five ways to win. */
export const WAYS = ['giant', 'chain', 'patience', 'quick', 'bomb'] as const;
export type Way = (typeof WAYS)[number];

export type Rarity = 'common' | 'uncommon' | 'rare';

/** Looks at a release, with what its charm had counted before it. */
type Hook = (release: ReleaseFacts, count: number) => number;

/** What a charm or a trick adds to a release that pops. No hook sees what another has added. */
export interface Scoring {
  readonly points?: Hook;
  readonly mult?: Hook;
  /** Multiplies the mult. It gives whole quarters, whose product is exact in any order. */
  readonly times?: Hook;
  readonly coins?: Hook;
}

/** A number that a charm keeps. It starts at 0. */
export interface Counter {
  /** The count after any release, quiet or not. */
  readonly next: Hook;
  /** Set where it lasts for the voyage. Otherwise each sky starts it again. */
  readonly isKept?: boolean;
  /** Its present value in a few letters, such as "+6 mult". */
  status(count: number): string;
}

export interface Charm extends Scoring {
  /** It also names its picture. */
  readonly id: string;
  readonly name: string;
  /** All that it does, with its numbers. */
  readonly sentence: string;
  readonly rarity: Rarity;
  readonly price: number;
  readonly way: Way;
  /** The balloon colour of its picture, 1 to 9. */
  readonly color: number;
  readonly terms?: TermChanges;
  readonly counter?: Counter;
  /** Whether a bomb, or a present, floats up the column after a release. */
  readonly leavesBomb?: (release: ReleaseFacts) => boolean;
  readonly leavesPresent?: (release: ReleaseFacts) => boolean;
}

/** The charms of one way. */
export function charmsOf(way: Way, designs: readonly Omit<Charm, 'way'>[]): Charm[] {
  return designs.map((design) => ({ way, ...design }));
}

/** Makes a charm add its count to the points or the mult, and keep that count for the voyage. */
export function growing(part: 'points' | 'mult', next: Hook): Scoring & Pick<Charm, 'counter'> {
  return {
    [part]: (_: ReleaseFacts, count: number) => count,
    counter: { isKept: true, next, status: (count) => `+${count} ${part}` },
  };
}
