// How far a player has got in storms, and the later starts that this offers.
import type { Outcome, Records } from '../../../engine/match/records';
import { valueIn } from '../../../engine/options/option';
import type { StormState } from './rules';

/** The latest wave at which a storm can start. */
export const LAST_START = 100;

const WAVES_BETWEEN_STARTS = 5;

/** What is stored of a storm's last state. */
export function outcomeOf({ wave }: StormState): Outcome {
  return { wave };
}

/** A wave is reached by playing up to it, and not by starting there. */
export const STORM_RECORDS: Records = {
  revision: 1,
  count(match, tally) {
    if (!match.ranked) return;
    const start = Number(valueIn(match.options, 'wave') ?? 0);
    for (const { outcome } of match.lines ?? [match]) {
      const wave = Number(outcome?.wave);
      if (wave > start) tally.raise('farthest wave', wave);
    }
  },
  offers(tally, { mode }) {
    if (mode !== 'storm') return {};
    const farthest = Math.min(tally.get('farthest wave'), LAST_START);
    const length = 1 + Math.floor(farthest / WAVES_BETWEEN_STARTS);
    return { wave: Array.from({ length }, (_, at) => at * WAVES_BETWEEN_STARTS) };
  },
};
