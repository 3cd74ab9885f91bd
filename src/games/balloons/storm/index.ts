import type { ExtraReportFields } from '../../../engine/match/game';
import { type CellValue, cellValue } from '../../../engine/text/board-text';
import type { BalloonsMode } from '../mode';
import { RULES } from '../words';
import { rate } from './rate';
import { outcomeOf } from './records';
import { deal, endTurn, inView, type StormState } from './rules';
import { view } from './view';

/** What a storm adds to `--json`. */
export interface StormFacts extends ExtraReportFields {
  wave: number;
  waveIn: number;
  comingRow: CellValue[];
  queue: number[];
}

/** Endless, with chains, for a high score. */
export const storm: BalloonsMode<StormState> = {
  info: {
    title: 'Storm',
    summary: 'hold out against endless waves',
    rules: [
      `${RULES.release} A region of 3 or more of its colour pops.`,
      `Then ${RULES.chains}`,
      RULES.points,
      'A release that pops nothing is a miss, and each link after the first wins one back. Four misses bring a wave: the waiting row pushes everything down.',
      'Every third wave adds a colour, and from wave 20 they come sooner. A clear sky earns 1,000 points and three new rows.',
      'The game is over when a wave would push something off the bottom, or the bottom row is full.',
      RULES.items,
    ],
  },
  view,
  // A storm always has chains, so asking for them changes nothing.
  complete: (given) => ({ ...given, chains: undefined }),
  deal,
  endTurn,
  outcome: outcomeOf,
  facts: (state): StormFacts => ({
    next: state.next,
    wave: state.wave,
    waveIn: state.waveIn,
    comingRow: state.comingRow.map(cellValue),
    queue: inView(state),
  }),
  rate,
};
