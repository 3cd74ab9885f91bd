import { colorName } from '../../engine/board/board';
import { accepted } from '../../engine/errors';
import { sentences } from '../../engine/text/sentences';
import { deadEnd } from '../../games/balloons/classic/dead-end';
import { type PuzzleState, queueOf } from '../../games/balloons/puzzle/rules';
import type { BalloonsState } from '../../games/balloons/state';
import { inView, type StormState } from '../../games/balloons/storm/rules';
import { release } from '../../games/balloons/turn';
import { type Choice, type Judge, WIN_OR_LOSE } from '../judge';
import {
  compareBoards,
  describeBest,
  describeFault,
  describeStranded,
  Release,
} from './balloon-reasons';

/**
 * A search overrates the move that it chose, having picked the one that its estimates flatter most.
 * These shares of a difference in value are what players really lose, measured over whole games.
 */
const REAL_SHARE = { moves: 0.68, points: 0.6 };
/** The searches count a lost game as all but infinitely bad. A review counts it as this much. */
const LOST_GAME = { moves: 7, points: 600 };

/** Balloon Bash, classic. */
export const classic: Judge<BalloonsState, number> = {
  unit: 'moves',
  thresholds: () => ({ mistake: 0.6, blunder: 2 }),
  loss: (choice) => lossIn('moves', choice),
  explain(choice) {
    const [played, best] = releasesOf(choice);
    return sentences(
      describeBest(best, choice.best.why),
      deadEnd(accepted(release(choice.state, choice.played, undefined))) ??
        describeFault(played, best) ??
        compareBoards(played, best) ??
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
    const { state } = choice;
    const [played, best] = releasesOf(choice);
    const isOver = (col: number): boolean =>
      accepted(release(state, col, undefined)).status === 'over';
    return sentences(
      describeBest(best, choice.best.why),
      (isOver(played.col) ? 'Yours ended the game.' : undefined) ??
        compareFollowUps(played, best, inView(state)[1]) ??
        describeFault(played, best) ??
        compareBoards(played, best) ??
        'Over the balloons that may come, it earns more than yours.',
    );
  },
};

/** Balloon Bash, puzzles. */
export const puzzle: Judge<PuzzleState, number> = {
  ...WIN_OR_LOSE,
  explain(choice) {
    const [played] = releasesOf(choice);
    return sentences(
      `Column ${choice.best.move + 1} ${choice.best.why}.`,
      'After yours, no solution was left.',
      describeStranded(played.flight.board, queueOf(choice.state).slice(1)),
    );
  },
};

function lossIn(unit: 'moves' | 'points', choice: Choice<BalloonsState, number>): number {
  return Math.min(LOST_GAME[unit], REAL_SHARE[unit] * (choice.bestValue - choice.playedValue));
}

function releasesOf({ state, played, best }: Choice<BalloonsState, number>): [Release, Release] {
  return [new Release(state, played), new Release(state, best.move)];
}

/** Compares what the second balloon in view can pop, unless a wave would come between. */
function compareFollowUps(played: Release, best: Release, color: number): string | undefined {
  const isWaveDue = ({ state, flight }: Release): boolean =>
    (state as StormState).waveIn === 1 && flight.pops.length === 0;
  if (isWaveDue(best)) return undefined;
  if (isWaveDue(played)) return 'Yours was the miss that brought the wave.';
  const [few, many] = [played.nextPop(color), best.nextPop(color)];
  if (many <= few) return undefined;
  const instead = few === 0 ? 'nothing' : `only ${few}`;
  return `Then the ${colorName(color)} behind it pops ${many}; after yours, ${instead}.`;
}
