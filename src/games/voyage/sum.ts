import type { Scoring } from './charms/charm';
import type { Loadout } from './loadout';
import { isGold } from './pieces';
import type { ReleaseFacts } from './release-facts';
import { POINTS_PER_BALLOON } from './terms';

/** What a step adds. Each step has just one of these. */
export interface Gain {
  readonly points?: number;
  readonly mult?: number;
  readonly times?: number;
  readonly coins?: number;
}

/** Where a step comes from. Links count from 1, and a charm's slot from 0. */
export type StepSource =
  | { readonly kind: 'balloons'; readonly link: number; readonly count: number }
  | { readonly kind: 'link' | 'large'; readonly link: number }
  | { readonly kind: 'charm'; readonly id: string; readonly slot: number }
  | { readonly kind: 'trick'; readonly id: string }
  | { readonly kind: 'gold' };

/** One step of a sum, with the points and the mult as they stand after it. */
export type SumStep = StepSource &
  Gain & { readonly pointsSoFar: number; readonly multSoFar: number };

/** What a release earns: `total` is points times mult, rounded down. */
export interface Earnings {
  readonly points: number;
  readonly mult: number;
  readonly total: number;
  readonly coins: number;
}

/** A release's earnings, and how they came about. A quiet release has no steps. */
export interface Sum extends Earnings {
  readonly steps: readonly SumStep[];
}

const NOTHING: Earnings = { points: 0, mult: 0, total: 0, coins: 0 };
const GOLD: Scoring = { coins: () => 1 };

/**
 * The one sum of a release, for the turn, the preview and the tips alike. Its steps go to `steps`,
 * which a search leaves out: link by link, then all that adds, and then all that multiplies.
 */
export function addUp(
  release: ReleaseFacts,
  { charms, trick }: Loadout,
  counts: readonly number[],
  steps?: SumStep[],
): Earnings {
  if (release.isQuiet) return NOTHING;
  const sum = new RunningSum(release, steps);
  for (let link = 1; link <= release.flownLinks; link++) sum.addLink(link);
  // A source is built only where there are steps to note it in.
  for (const { charm, slot } of charms) {
    sum.add(charm, counts[slot], steps && { kind: 'charm', id: charm.id, slot });
  }
  if (trick) sum.add(trick, 0, steps && { kind: 'trick', id: trick.id });
  if (isGold(release.piece)) sum.add(GOLD, 0, { kind: 'gold' });
  for (const { charm, slot } of charms) {
    sum.multiply(charm, counts[slot], steps && { kind: 'charm', id: charm.id, slot });
  }
  if (trick) sum.multiply(trick, 0, steps && { kind: 'trick', id: trick.id });
  const { points, mult, coins } = sum;
  return { points, mult, total: Math.floor(points * mult), coins };
}

class RunningSum {
  points = 0;
  mult = 0;
  coins = 0;

  constructor(
    private readonly release: ReleaseFacts,
    private readonly steps: SumStep[] | undefined,
  ) {}

  addLink(link: number): void {
    const count = this.release.inLink[link - 1];
    const points = count * POINTS_PER_BALLOON;
    this.points += points;
    if (count > 0) this.steps?.push(this.step({ kind: 'balloons', link, count }, { points }));
    this.mult++;
    this.steps?.push(this.step({ kind: 'link', link }, { mult: 1 }));
    for (let large = this.release.largeInLink[link - 1]; large > 0; large--) {
      this.mult++;
      this.steps?.push(this.step({ kind: 'large', link }, { mult: 1 }));
    }
  }

  add(scoring: Scoring, count: number, source: StepSource | undefined): void {
    const points = scoring.points?.(this.release, count) ?? 0;
    this.points += points;
    if (source && points !== 0) this.steps?.push(this.step(source, { points }));
    const mult = scoring.mult?.(this.release, count) ?? 0;
    this.mult += mult;
    if (source && mult !== 0) this.steps?.push(this.step(source, { mult }));
    const coins = scoring.coins?.(this.release, count) ?? 0;
    this.coins += coins;
    if (source && coins !== 0) this.steps?.push(this.step(source, { coins }));
  }

  multiply(scoring: Scoring, count: number, source: StepSource | undefined): void {
    const times = scoring.times?.(this.release, count) ?? 1;
    this.mult *= times;
    if (source && times !== 1) this.steps?.push(this.step(source, { times }));
  }

  private step(source: StepSource, gain: Gain): SumStep {
    return { ...source, ...gain, pointsSoFar: this.points, multSoFar: this.mult };
  }
}
