import { colorName, colorsOnBoard, type ReadonlyBoard, STAR } from '../../engine/board/board';
import { accepted } from '../../engine/errors';
import { sentences } from '../../engine/text/sentences';
import { deadEnd } from '../../games/balloons/classic/dead-end';
import { type PuzzleState, queueOf } from '../../games/balloons/puzzle/rules';
import type { BalloonsState } from '../../games/balloons/state';
import { inView, type StormState } from '../../games/balloons/storm/rules';
import { release } from '../../games/balloons/turn';
import { SMALLEST_POP } from '../../games/shared/sky/rules';
import { type Choice, type Judge, WIN_OR_LOSE } from '../judge';
import { countColor, countOf } from '../words';
import * as reasons from './balloon-reasons';
import { Release } from './release';

/**
 * A search overrates the move that it chose, having picked the one that its estimates flatter most.
 * These shares of a difference in value are what players really lose, measured over whole games.
 */
const REAL_SHARE = { moves: 0.68, points: 0.6 };
/** The searches count a lost game as all but infinitely bad. A review counts it as this much. */
const LOST_GAME = { moves: 7, points: 600 };
/** In a storm, a gap in value this wide comes from a lost game somewhere in the search. */
const RISK_OF_LOSING = 5000;

/** What can be wrong with a release in any mode, the plainest first. */
const AT_ONCE = [reasons.fillsBottomRow, reasons.buries, reasons.achievesLess];
const LATER = [
  reasons.servesAColorWorse,
  reasons.leavesMoreToClear,
  reasons.covers,
  reasons.hangsLower,
];

/** Balloon Bash, classic. */
export const classic: Judge<BalloonsState, number> = {
  unit: 'moves',
  thresholds: () => ({ mistake: 0.6, blunder: 2 }),
  loss: (choice) => lossIn('moves', choice),
  explain(choice) {
    const [played, best] = releasesOf(choice);
    return sentences(
      reasons.describeBest(best, choice.best.why),
      deadEnd(stateAfter(choice)) ??
        reasons.firstReason([...AT_ONCE, ...LATER], played, best) ??
        'Over the colours that may come, it wins sooner than yours.',
    );
  },
};

/** Balloon Bash, storm. */
export const storm: Judge<StormState, number> = {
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

/** Balloon Bash, puzzles. */
export const puzzle: Judge<PuzzleState, number> = {
  ...WIN_OR_LOSE,
  explain(choice) {
    const [played, best] = releasesOf(choice);
    const fault =
      describeStranded(played.board, choice.state) ?? reasons.firstReason(AT_ONCE, played, best);
    return sentences(
      `Column ${best.col + 1} ${choice.best.why}.`,
      fault,
      `${fault ? 'That' : 'Yours'} left no solution.`,
    );
  },
};

function lossIn(unit: 'moves' | 'points', choice: Choice<BalloonsState, number>): number {
  return Math.min(LOST_GAME[unit], REAL_SHARE[unit] * (choice.bestValue - choice.playedValue));
}

function releasesOf({ state, played, best }: Choice<BalloonsState, number>): [Release, Release] {
  return [Release.of(state, played), Release.of(state, best.move)];
}

function stateAfter({ state, played }: Choice<BalloonsState, number>): BalloonsState {
  return accepted(release(state, played, undefined));
}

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
    ...AT_ONCE,
    (played, best) =>
      played.popped > 0 && played.popped < 5 && best.popped === 0
        ? `Yours popped ${played.popped} for just ${played.points}; a region of 5 earns 250.`
        : undefined,
    ...LATER.map(withoutWave),
  ];
}

/** Names a colour that has too few balloons, on the board and in the queue, ever to pop. */
function describeStranded(board: ReadonlyBoard, before: PuzzleState): string | undefined {
  const queue = queueOf(before).slice(1);
  if (countOf(board, STAR) > 0) return undefined;
  for (const color of colorsOnBoard(board)) {
    const [count, coming] = [countOf(board, color), queue.filter((next) => next === color).length];
    if (count + coming < SMALLEST_POP || (coming === 0 && !before.options.chains)) {
      return `Yours left ${countColor(count, color)} with ${countColor(coming, color)} to come.`;
    }
  }
  return undefined;
}
