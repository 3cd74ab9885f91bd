import { colorName } from '../../engine/board/board';
import { type BubbleRules, CLASSIC_BUBBLES } from '../../engine/board/bubbles';
import { capitalize, listOf } from '../../engine/text/words';

/** How many bubbles of a starting colour are left at the end. */
export interface Leftover {
  readonly color: number;
  readonly count: number;
}

/** A bonus or penalty at the end of a game. */
export interface Bonus {
  readonly label: string;
  readonly points: number;
}

/** The rules and scoring of one mode of Bubble Breaker. */
export interface BreakerMode extends BubbleRules {
  readonly rows: number;
  readonly cols: number;
  /** Whether a new column enters at the left for each one that is empty. */
  readonly refills?: boolean;
  /** Whether, last of all, every bubble slides right as far as it can. */
  readonly slides?: boolean;
  /** What the end adds to a score, or takes off. `left` has an entry for each starting colour. */
  bonuses(score: number, left: readonly Leftover[]): Bonus[];
  /**
   * The sum of those bonuses, for searches, which cannot afford to build the labels. `left` counts
   * the bubbles that are left of each colour, and at 0 of all colours.
   */
  bonusTotal(score: number, startingColors: readonly number[], left: ArrayLike<number>): number;
}

const CLEARED_BONUS = 1000;
const goneBonus = (score: number, colors: number): number => Math.floor((score * colors) / 5);
const leftPenalty = (count: number): number => (count - 2) ** 2;

const classic: BreakerMode = {
  ...CLASSIC_BUBBLES,
  rows: 12,
  cols: 11,
  bonuses(score, left) {
    const gone = left.filter(({ count }) => count === 0).map(({ color }) => colorName(color));
    if (gone.length === 0) return [];
    const label = `${capitalize(listOf(gone, 'and'))} gone, ${gone.length * 20}% bonus`;
    return [{ label, points: goneBonus(score, gone.length) }];
  },
  bonusTotal(score, startingColors, left) {
    let gone = 0;
    for (const color of startingColors) if (left[color] === 0) gone++;
    return goneBonus(score, gone);
  },
};

const samegame: BreakerMode = {
  rows: 15,
  cols: 15,
  closeToward: 'left',
  points: (count) => (count - 2) ** 2,
  bonuses(_, left) {
    const remaining = left.filter(({ count }) => count > 0);
    // A board that was empty from the start has not been cleared by anyone.
    if (remaining.length === 0) {
      return left.length > 0 ? [{ label: 'Board cleared', points: CLEARED_BONUS }] : [];
    }
    return remaining.map(({ color, count }) => ({
      label: `${count} ${colorName(color)} left`,
      points: 0 - leftPenalty(count),
    }));
  },
  bonusTotal(_, startingColors, left) {
    if (left[0] === 0) return CLEARED_BONUS;
    let total = 0;
    for (const color of startingColors) if (left[color] > 0) total -= leftPenalty(left[color]);
    return total;
  },
};

const continuous: BreakerMode = {
  ...classic,
  refills: true,
  bonuses: () => [],
  bonusTotal: () => 0,
};

/** The modes, by the name that `--mode` takes. */
export const MODES: Readonly<Record<string, BreakerMode>> = {
  classic,
  samegame,
  shifter: { ...classic, slides: true },
  continuous,
  megashift: { ...continuous, slides: true },
};
