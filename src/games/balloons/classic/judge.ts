import type { Judge } from '../../../engine/review/judge';
import { sentences } from '../../../engine/text/sentences';
import * as reasons from '../../shared/sky/reasons';
import { lossIn, releasesOf, stateAfter } from '../judging';
import type { BalloonsState } from '../state';
import { deadEnd } from './dead-end';

/** Counts the moves that a release adds to the win. */
export const classicJudge: Judge<BalloonsState, number> = {
  unit: 'moves',
  thresholds: () => ({ mistake: 0.6, blunder: 2 }),
  loss: (choice) => lossIn('moves', choice),
  explain(choice) {
    const [played, best] = releasesOf(choice);
    return sentences(
      reasons.describeBest(best, choice.best.why),
      deadEnd(stateAfter(choice)) ??
        reasons.firstReason([...reasons.AT_ONCE, ...reasons.LATER], played, best) ??
        'Over the colours that may come, it wins sooner than yours.',
    );
  },
};
