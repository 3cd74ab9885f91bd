import type { IconName } from '../icons';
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
  readonly id: string;
  readonly name: string;
  /** All that it does, with its numbers. */
  readonly sentence: string;
  readonly rarity: Rarity;
  readonly price: number;
  readonly way: Way;
  readonly icon: IconName;
  /** The balloon colour of its picture, 1 to 9. */
  readonly color: number;
  readonly terms?: TermChanges;
  readonly counter?: Counter;
  /** Whether a bomb, or a present, floats up the column after a release. */
  readonly leavesBomb?: (release: ReleaseFacts) => boolean;
  readonly leavesPresent?: (release: ReleaseFacts) => boolean;
}

/** A charm as it is written down: its id is its icon, and its file gives its way. */
type CharmDesign = Omit<Charm, 'id' | 'way'>;

/** The charms of one way. */
export function charmsOf(way: Way, designs: readonly CharmDesign[]): Charm[] {
  return designs.map((design) => ({ id: design.icon, way, ...design }));
}
