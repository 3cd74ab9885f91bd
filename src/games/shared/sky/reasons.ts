import { type Cell, colorName, colorsOnBoard, hasCell, pieceAt } from '../../../engine/board/board';
import { cellsAmong } from '../../../engine/review/follow';
import type { Explanation } from '../../../engine/review/judge';
import { listOf } from '../../../engine/text/words';
import { countColor } from '../review-words';
import { openColumns } from './columns';
import type { Release } from './release';

/** One way in which a release can be worse than the best; undefined if it is not worse so. */
export type Reason = (played: Release, best: Release) => Explanation | undefined;

export const HANGING_LOW = 'letting columns hang low';
const NO_SET_UP = 'not setting up the next pop';
const BURYING = 'covering other colours';
const SCATTERING = 'leaving balloons on their own';

/** What the best release achieves at once, or that the played one achieves just the same. */
export function describeBest(played: Release, best: Release, tipReason: string): string {
  let reason = tipReason;
  if (best.isPair) reason = `makes a pair of ${best.colorName}s`;
  else if (best.isAlone && best.stop.row === 0) {
    reason = `parks the ${best.colorName} in an empty column`;
  }
  const shared = whatBothDo(played, best);
  return shared ? `Both moves ${shared}.` : `Column ${best.col + 1} ${reason}.`;
}

function whatBothDo(played: Release, best: Release): string | undefined {
  if (best.isPair && played.isPair) return `make a pair of ${best.colorName}s`;
  if (best.isAlone && played.isAlone && (best.stop.row > 0 || played.stop.row === 0)) {
    return `leave the ${best.colorName} on its own`;
  }
  const isSamePop = best.popped === played.popped && best.points === played.points;
  return isSamePop && best.popped > 0 ? `pop ${best.popped} for ${best.points}` : undefined;
}

/** Begins a sentence about the best release, which `describeBest` may have named already. */
function afterBest(played: Release, best: Release): string {
  return whatBothDo(played, best) ? `After column ${best.col + 1},` : 'Then';
}

const fillsBottomRow: Reason = ({ board }) =>
  openColumns(board).length === 0
    ? { why: 'Yours filled the bottom row.', habit: HANGING_LOW }
    : undefined;

const achievesLess: Reason = (played, best) => {
  if (played.progress >= best.progress) return undefined;
  const lit = best.partners();
  if (best.popped === 0) {
    if (played.isHit) return undefined;
    return { why: `Yours left the ${played.colorName} without a partner.`, lit, habit: SCATTERING };
  }
  return played.popped > 0
    ? { why: `Yours popped only ${played.popped}.`, lit, habit: 'taking the smaller pop' }
    : { why: 'Yours popped nothing.', lit, habit: 'passing up pops' };
};

const buries: Reason = (played, best) => {
  const lit = played.buried();
  if (lit.length <= best.buried().length) return undefined;
  const balloons = countColor(lit.length, pieceAt(played.board, lit[0]));
  return { why: `Yours buried ${balloons}.`, lit, habit: BURYING };
};

/** Compares what a following balloon of one colour could do. */
export function servesWorse(color: number, balloon = `the next ${colorName(color)}`): Reason {
  return (played, best) => {
    const [worse, better] = [played.bestNext(color), best.bestNext(color)];
    if (!worse || !better || better.progress <= worse.progress) return undefined;
    // A pop that was taken at once is not one that was spoiled.
    if (color === played.color && played.popped >= better.progress) return undefined;
    const could = better.popped > 0 ? `pop ${better.popped}` : 'make a pair';
    let instead = `only ${worse.popped}`;
    if (worse.popped === 0) instead = better.popped > 0 ? 'it pops nothing' : 'it has no partner';
    return {
      why: `${afterBest(played, best)} ${balloon} can ${could} in column ${better.col + 1}; after yours, ${instead}.`,
      lit: best.originsOf(better.partners()),
      habit: NO_SET_UP,
    };
  };
}

/** The same for any colour that may come, the one that loses most. */
const servesAColorWorse: Reason = (played, best) => {
  const gapOf = (color: number): number =>
    (best.bestNext(color)?.progress ?? 0) - (played.bestNext(color)?.progress ?? Infinity);
  const gaps = colorsOnBoard(best.board).map((color) => ({ color, gap: gapOf(color) }));
  const widest = gaps.sort((a, b) => b.gap - a.gap).at(0);
  return widest && servesWorse(widest.color)(played, best);
};

/** Finds balloons that a following one can pop, or else join, only after the best release. */
const strands: Reason = (played, best) => {
  const left = played.originsOf(played.regions().flat());
  for (const verb of ['pop', 'join'] as const) {
    for (const color of colorsOnBoard(best.board)) {
      const [worse, better] = [played, best].map((release) => groupsInReach(release, color, verb));
      const lost = cellsAmong(left, better.flat()).filter((cell) => !hasCell(worse.flat(), cell));
      const gained = cellsAmong(left, worse.flat()).filter((cell) => !hasCell(better.flat(), cell));
      const lit = better.map((group) => cellsAmong(group, lost)).find(({ length }) => length > 0);
      if (!lit || lost.length <= gained.length) continue;
      const could = `the next ${colorName(color)} can ${verb} ${nameBalloons(lit, color)}`;
      const why = `${afterBest(played, best)} ${could}; after yours, it cannot.`;
      return { why, lit, habit: NO_SET_UP };
    }
  }
  return undefined;
};

/** The balloons that each release of a following one would pop or join, where they hang now. */
function groupsInReach(release: Release, color: number, verb: 'pop' | 'join'): Cell[][] {
  return release
    .nextReleases(color)
    .filter(({ popped, isPair }) => popped > 0 || (verb === 'join' && isPair))
    .map((next) => release.originsOf(next.partners()));
}

/** "the red in column 4", or "the two reds in columns 4 and 6". */
function nameBalloons(cells: readonly Cell[], color: number): string {
  const columns = [...new Set(cells.map(({ col }) => col + 1))].sort((a, b) => a - b);
  const balloons = cells.length === 1 ? colorName(color) : countColor(cells.length, color);
  return `the ${balloons} in column${columns.length > 1 ? 's' : ''} ${listOf(columns.map(String), 'and')}`;
}

const leavesMoreToClear: Reason = (played, best) => {
  const [more, fewer] = [played.regions(), best.regions()];
  const [singles, fewerSingles] = [more, fewer].map((regions) =>
    regions.filter(({ length }) => length === 1).flat(),
  );
  if (singles.length > fewerSingles.length) {
    const anyway = best.originsOf(fewerSingles);
    return {
      why: `Yours left more single balloons: ${singles.length} against ${fewerSingles.length}.`,
      lit: played.originsOf(singles).filter((cell) => !hasCell(anyway, cell)),
      habit: SCATTERING,
    };
  }
  if (more.length <= fewer.length) return undefined;
  const why = `Yours left more regions to clear: ${more.length} against ${fewer.length}.`;
  return { why, habit: SCATTERING };
};

export const covers: Reason = (played, best) => {
  const lit = played.covered();
  if (lit.length === 0 || best.covered().length > 0) return undefined;
  const balloons = countColor(lit.length, pieceAt(played.board, lit[0]));
  const why = `Yours put the ${played.colorName} in the way of ${balloons}.`;
  return { why, lit, habit: BURYING };
};

const hangsLower: Reason = (played, best) => {
  const [{ col, height }, shorter] = [played.longestColumn(), best.longestColumn().height];
  if (height <= shorter) return undefined;
  return {
    why: `After yours, column ${col + 1} hung ${height} deep; after column ${best.col + 1}, none hangs more than ${shorter}.`,
    lit: played.originsOf(Array.from({ length: height }, (_, row) => ({ row, col }))),
    habit: HANGING_LOW,
  };
};

/** The first of the reasons that holds. */
export function firstReason(
  reasons: readonly Reason[],
  played: Release,
  best: Release,
): Explanation | undefined {
  for (const reason of reasons) {
    const explanation = reason(played, best);
    if (explanation) return explanation;
  }
  return undefined;
}

/** What can be wrong with a release at once, the plainest first. */
export const AT_ONCE = [fillsBottomRow, achievesLess, buries];
/** What can be wrong with the sky that it leaves. */
export const LATER = [servesAColorWorse, leavesMoreToClear, strands, covers, hangsLower];
