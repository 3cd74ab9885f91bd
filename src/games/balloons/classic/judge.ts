import type { Judge } from '../../../engine/review/judge';
import { ledBy } from '../../shared/review-words';
import * as reasons from '../../shared/sky/reasons';
import { chanceOf, describeNoEscape, lossIn, releasesOf, stateAfter } from '../judging';
import type { BalloonsState } from '../state';
import { deadEnd } from './dead-end';

/** Counts the moves that a release adds to the win. */
export const classicJudge: Judge<BalloonsState, number> = {
  unit: 'moves',
  thresholds: () => ({ mistake: 0.6, blunder: 2 }),
  loss: (choice) => lossIn('moves', choice),
  leavesOut: describeNoEscape,
  chance: chanceOf,
  explain(choice) {
    const [played, best] = releasesOf(choice);
    const stuck = deadEnd(stateAfter(choice));
    const fault = stuck
      ? { why: `After yours, ${stuck.replace('The', 'the')}`, habit: reasons.HANGING_LOW }
      : reasons.firstReason([...reasons.AT_ONCE, ...reasons.LATER], played, best);
    const otherwise = `Over the colours that may come, column ${best.col + 1} wins sooner.`;
    return ledBy(reasons.describeBest(played, best, choice.best.why), fault ?? { why: otherwise });
  },
};
