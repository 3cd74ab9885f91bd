import { colorName } from '../../../engine/board/board';
import type { Choice, Judge } from '../../../engine/review/judge';
import { sentences } from '../../../engine/text/sentences';
import * as reasons from '../../shared/sky/reasons';
import type { Release } from '../../shared/sky/release';
import { lossIn, releasesOf, stateAfter } from '../judging';
import { inView, type StormState } from './rules';

/** In a storm, a gap in value this wide comes from a lost game somewhere in the search. */
const RISK_OF_LOSING = 5000;

/** Counts the points that a release gives away. */
export const stormJudge: Judge<StormState, number> = {
  unit: 'points',
  thresholds: () => ({ mistake: 200, blunder: 400 }),
  loss: (choice) => lossIn('points', choice),
  explain(choice) {
    const [played, best] = releasesOf(choice);
    const isOver = stateAfter(choice).status === 'over';
    return sentences(
      reasons.describeBest(best, choice.best.why),
      isOver
        ? 'Yours ended the game.'
        : (reasons.firstReason(stormReasons(choice), played, best) ??
            'Over the balloons that may come, it earns more than yours.'),
      !isOver && isRisky(choice) && 'Over the balloons that may come, yours could lose the game.',
    );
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
        ? 'Yours was the miss that brought a wave.'
        : undefined,
    withoutWave(reasons.servesWorse(following, `the ${colorName(following)} behind it`)),
    ...reasons.AT_ONCE,
    (played, best) =>
      played.popped > 0 && played.popped < 5 && best.popped === 0
        ? `Yours popped ${played.popped} for just ${played.points}; a region of 5 earns 250.`
        : undefined,
    ...reasons.LATER.map(withoutWave),
  ];
}
