import { type Cell, EMPTY, isColor, pieceAt } from '../../engine/board/board';
import { accepted } from '../../engine/errors';
import type { Choice, Judge } from '../../engine/review/judge';
import { sentences } from '../../engine/text/sentences';
import { capitalize, formatNumber } from '../../engine/text/words';
import { charmOf } from './charms';
import { balloonName } from './pieces';
import { legalReleases, release, resultOfRelease, sumOf } from './release';
import { shop } from './shop';
import type { ReleaseMove, VoyageMove, VoyageState } from './state';
import type { Sum } from './sum';
import { SKIES } from './terms';
import { describeGain, describeHaul, describeMove } from './words';

/** The shares of a sky's target that make a loss a mistake, and a blunder. */
const MISTAKE = 0.2;
const BLUNDER = 0.4;
/** How many more balloons of the hand a reason follows, as the tips do. */
const FOLLOWED = 2;

/** Only releases are judged, so only they come to a choice. */
type Releases = Choice<VoyageState, ReleaseMove>;

/** Counts the points towards the target that a release gives away. */
export const judge: Judge<VoyageState, VoyageMove> = {
  unit: 'points',
  thresholds: ({ target }) => ({ mistake: MISTAKE * target, blunder: BLUNDER * target }),
  leavesOut(state, move) {
    if (move.kind === 'release') return undefined;
    const story = describeMove(state, move, accepted(shop(state, move, undefined)));
    return `${story} The shop is not judged.`;
  },
  fields(state) {
    if (state.phase === 'shop') return [{ label: 'Coins', value: state.coins }];
    const progress = `${formatNumber(state.skyScore)} of ${formatNumber(state.target)}`;
    return [
      { label: `Sky ${state.sky}/${SKIES}`, value: progress },
      { label: 'Releases left', value: state.releasesLeft },
      // A panel has pictures only of plain balloons.
      {
        label: 'Hand',
        value: state.hand.every(isColor) ? state.hand : state.hand.map(balloonName).join(', '),
      },
    ];
  },
  loss: (choice) => lossOf(choice as Releases),
  chance: (choice) => chanceOf(choice as Releases),
  explain: (choice) => explain(choice as Releases),
};

/** Points beyond the target are no loss, and a release that throws the sky away loses all of it. */
function lossOf(choice: Releases): number {
  const { state, bestValue, playedValue } = choice;
  const need = needOf(state);
  if (throwsSkyAway(choice)) return state.target;
  return Math.min(bestValue, need) - Math.min(playedValue, need);
}

/** The balloons that the best release would pop at once. Losing the sky is never the same miss again. */
function chanceOf(choice: Releases): Cell[] {
  const { state, best } = choice;
  const { bursts } = resultOfRelease(state, best.move).flight;
  const cells = throwsSkyAway(choice) ? [] : (bursts.at(0)?.cells ?? []);
  return cells.filter((cell) => pieceAt(state.board, cell) !== EMPTY);
}

function throwsSkyAway({ state, played, best }: Releases): boolean {
  return state.releasesLeft === 1 && reaches(state, best.move) && !reaches(state, played);
}

function explain(choice: Releases): string {
  const { state, played, best } = choice;
  const [ours, yours] = [sumOf(state, best.move), sumOf(state, played)];
  const lead = `${capitalize(nameOf(state, best.move))} scores ${pointsOf(ours.total)}`;
  const reply = `Yours, ${nameOf(state, played)}, scored`;
  if (ours.total > yours.total) {
    return sentences(
      `${lead}${reaches(state, best.move) ? ', and reaches the target' : ''}.`,
      yours.total > 0
        ? `${reply} only ${pointsOf(yours.total)}${shortfallOf(choice, ours, yours)}.`
        : `${reply} nothing.`,
      throwsSkyAway(choice) && 'That ended the voyage.',
    );
  }
  // With nothing to draw, only the balloons that were in view are followed.
  const seen = { ...state, drawOrder: [] };
  const [more, less] = [best.move, played].map((move) => sequelOf(seen, move, FOLLOWED));
  if (more <= less) {
    return `${lead}. ${reply} ${pointsOf(yours.total)}, but with the rest of your hand it does less for the target.`;
  }
  return sentences(
    `${lead}, and sets up ${pointsOf(more)} for the rest of your hand.`,
    `${reply} ${pointsOf(yours.total)}, and set up ${less > 0 ? 'only ' : ''}${pointsOf(less)}.`,
  );
}

/** Why a release that scored something scored less: a charm that it missed, or what it popped. */
function shortfallOf({ state, played, best }: Releases, ours: Sum, yours: Sum): string {
  const counted = yours.steps.flatMap((step) => (step.kind === 'charm' ? step.id : []));
  const missed = ours.steps.findLast(
    (step) => step.kind === 'charm' && !step.coins && !counted.includes(step.id),
  );
  if (missed?.kind === 'charm') {
    return `, without ${describeGain(missed)} from ${charmOf(missed.id).name}`;
  }
  const [fewer, more] = [describeHaul(state, played), describeHaul(state, best.move)];
  return fewer === more ? '' : `: it popped ${fewer}, against ${more}`;
}

/** The most that some further releases of the hand can score after a move. */
function sequelOf(state: VoyageState, move: ReleaseMove, count: number): number {
  if (count === 0) return 0;
  const after = accepted(release(state, move, undefined));
  if (after.phase !== 'sky' || after.status !== 'playing') return 0;
  const totals = legalReleases(after).map(
    (next) => sumOf(after, next).total + sequelOf(after, next, count - 1),
  );
  return Math.max(0, ...totals);
}

function pointsOf(total: number): string {
  return total > 0 ? formatNumber(total) : 'nothing';
}

function needOf({ target, skyScore }: VoyageState): number {
  return target - skyScore;
}

function reaches(state: VoyageState, move: ReleaseMove): boolean {
  return sumOf(state, move).total >= needOf(state);
}

function nameOf({ hand }: VoyageState, { slot, col }: ReleaseMove): string {
  return `${balloonName(hand[slot])} in column ${col + 1}`;
}
