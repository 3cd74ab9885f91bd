import { colorName } from '../../engine/board';
import { type BubbleRules, CLASSIC_BUBBLES } from '../../engine/bubbles';
import { capitalize, listOf } from '../../engine/words';

/** How many bubbles of a starting colour are left at the end. */
export interface Leftover {
  readonly color: number;
  readonly count: number;
}

/** One line of the reckoning at the end of a game. */
export interface Bonus {
  readonly label: string;
  readonly points: number;
}

/** A way to play and score Bubble Breaker. */
export interface Mode extends BubbleRules {
  readonly rows: number;
  readonly cols: number;
  /** What the end adds to a score, or takes off. `left` has an entry for each starting colour. */
  bonuses(score: number, left: readonly Leftover[]): Bonus[];
}

const classic: Mode = {
  ...CLASSIC_BUBBLES,
  rows: 12,
  cols: 11,
  bonuses(score, left) {
    const gone = left.filter(({ count }) => count === 0).map(({ color }) => colorName(color));
    if (gone.length === 0) return [];
    const label = `${capitalize(listOf(gone, 'and'))} gone, ${gone.length} x 20%`;
    return [{ label, points: Math.floor((score * gone.length) / 5) }];
  },
};

const samegame: Mode = {
  rows: 15,
  cols: 15,
  closeToward: 'left',
  points: (count) => (count - 2) ** 2,
  bonuses(_, left) {
    const remaining = left.filter(({ count }) => count > 0);
    // A board that was empty from the start has not been cleared by anyone.
    if (remaining.length === 0) {
      return left.length > 0 ? [{ label: 'Board cleared', points: 1000 }] : [];
    }
    return remaining.map(({ color, count }) => ({
      label: `${count} ${colorName(color)} left`,
      points: 0 - (count - 2) ** 2,
    }));
  },
};

/** The modes, by the name that `--mode` takes. */
export const MODES: Readonly<Record<string, Mode>> = { classic, samegame };
