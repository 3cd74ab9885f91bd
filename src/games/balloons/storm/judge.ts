import { colorName } from '../../../engine/board/board';
import type { Choice, Judge } from '../../../engine/review/judge';
import { sentences } from '../../../engine/text/sentences';
import * as reasons from '../../shared/sky/reasons';
import type { Release } from '../../shared/sky/release';
import { chanceOf, describeNoEscape, lossIn, releasesOf, stateAfter } from '../judging';
import { inView, type StormState } from './rules';

/** In a storm, a gap in value this wide comes from a lost game somewhere in the search. */
const RISK_OF_LOSING = 5000;

/** Counts the points that a release gives away. */
export const stormJudge: Judge<StormState, number> = {
  unit: 'points',
  thresholds: () => ({ mistake: 190, blunder: 380 }),
  loss: (choice) => lossIn('points', choice),
  leavesOut: describeNoEscape,
  chance: chanceOf,
  explain(choice) {
    const [played, best] = releasesOf(choice);
    const lead = reasons.describeBest(played, best, choice.best.why);
    if (stateAfter(choice).status === 'over') {
      return { why: `${lead} Yours ended the game.`, habit: reasons.HANGING_LOW };
    }
    const fault = reasons.firstReason(stormReasons(choice), played, best);
    const outlook = isRisky(choice)
      ? 'yours could lose the game'
      : !fault && `column ${best.col + 1} earns more`;
    return {
      ...fault,
      why: sentences(lead, fault?.why, outlook && `Over the balloons that may come, ${outlook}.`),
    };
  },
};

function isRisky({ bestValue, playedValue }: Choice<StormState, number>): boolean {
  return bestValue - playedValue > RISK_OF_LOSING;
}

function stormReasons({ state }: Choice<StormState, number>): reasons.Reason[] {
  const bringsWave = ({ isHit }: Release): boolean => state.waveIn === 1 && !isHit;
  // A wave changes the board, so what the releases leave says little about the next balloon.
  const withoutWave =
    (reason: reasons.Reason): reasons.Reason =>
    (played, best) =>
      bringsWave(played) || bringsWave(best) ? undefined : reason(played, best);
  const following = inView(state)[1];
  return [
    (played, best) =>
      bringsWave(played) && !bringsWave(best)
        ? {
            why: 'Yours was the miss that brought a wave.',
            lit: best.partners(),
            habit: 'missing just before a wave',
          }
        : undefined,
    ...reasons.AT_ONCE,
    withoutWave(reasons.servesWorse(following, `the ${colorName(following)} behind it`)),
    (played, best) =>
      played.popped > 0 && played.popped < 5 && best.popped === 0
        ? {
            why: `Yours popped ${played.popped} for just ${played.points}; a region of 5 earns 250.`,
            lit: played.partners(),
            habit: 'popping regions before they reach five',
          }
        : undefined,
    ...reasons.LATER.map(withoutWave),
    reasons.covers,
  ];
}
