import { colorName, colorsOnBoard, pieceAt } from '../../../engine/board/board';
import { countColor } from '../review-words';
import { openColumns } from './columns';
import type { Release } from './release';

/** One way in which a release can be worse than the best; undefined if it is not worse so. */
export type Reason = (played: Release, best: Release) => string | undefined;

/** What the best release achieves, such as "Column 4 pops 6 for 300." */
export function describeBest(best: Release, tipReason: string): string {
  let reason = tipReason;
  if (best.isPair) reason = `makes a pair of ${best.colorName}s`;
  else if (best.stop.row === 0 && best.isAlone) {
    reason = `parks the ${best.colorName} in an empty column`;
  }
  return `Column ${best.col + 1} ${reason}.`;
}

export const fillsBottomRow: Reason = ({ board }) =>
  openColumns(board).length === 0 ? 'Yours filled the bottom row.' : undefined;

export const buries: Reason = (played, best) => {
  const buried = played.buried();
  if (buried.length <= best.buried().length) return undefined;
  return `Yours buried ${countColor(buried.length, pieceAt(played.board, buried[0]))}.`;
};

export const achievesLess: Reason = (played, best) => {
  if (played.progress >= best.progress) return undefined;
  if (played.popped > 0) return `Yours popped only ${played.popped}.`;
  return best.popped > 0
    ? 'Yours popped nothing.'
    : `Yours left the ${played.colorName} without a partner.`;
};

/** Compares what a following balloon of one colour could do. */
export function servesWorse(color: number, balloon = `the next ${colorName(color)}`): Reason {
  return (played, best) => {
    const [worse, better] = [played.bestNext(color), best.bestNext(color)];
    if (!worse || !better || better.progress <= worse.progress) return undefined;
    const could = better.popped > 0 ? `pop ${better.popped}` : 'make a pair';
    let instead = `only ${worse.popped}`;
    if (worse.popped === 0) instead = better.popped > 0 ? 'it pops nothing' : 'it has no partner';
    return `Then ${balloon} can ${could} in column ${better.col + 1}; after yours, ${instead}.`;
  };
}

/** The same for any colour that may come, the one that loses most. */
export const servesAColorWorse: Reason = (played, best) => {
  const gapOf = (color: number): number =>
    (best.bestNext(color)?.progress ?? 0) - (played.bestNext(color)?.progress ?? Infinity);
  const gaps = colorsOnBoard(best.board).map((color) => ({ color, gap: gapOf(color) }));
  const widest = gaps.sort((a, b) => b.gap - a.gap).at(0);
  return widest && servesWorse(widest.color)(played, best);
};

export const leavesMoreToClear: Reason = (played, best) => {
  const [more, fewer] = [played.regions(), best.regions()];
  const [singles, fewerSingles] = [more, fewer].map(
    (regions) => regions.filter(({ length }) => length === 1).length,
  );
  if (singles > fewerSingles) {
    return `Yours left more single balloons: ${singles} against ${fewerSingles}.`;
  }
  if (more.length <= fewer.length) return undefined;
  return `Yours left more regions to clear: ${more.length} against ${fewer.length}.`;
};

export const covers: Reason = (played, best) => {
  const covered = played.covered();
  if (covered.length === 0 || best.covered().length > 0) return undefined;
  const balloons = countColor(covered.length, pieceAt(played.board, covered[0]));
  return `Yours put the ${played.colorName} in the way of ${balloons}.`;
};

export const hangsLower: Reason = (played, best) => {
  const { col, height } = played.longestColumn();
  if (height <= best.longestColumn().height) return undefined;
  return `After yours, column ${col + 1} hung down to row ${height}.`;
};

/** The first of the reasons that holds. */
export function firstReason(
  reasons: readonly Reason[],
  played: Release,
  best: Release,
): string | undefined {
  for (const reason of reasons) {
    const sentence = reason(played, best);
    if (sentence) return sentence;
  }
  return undefined;
}

/** What can be wrong with a release at once, the plainest first. */
export const AT_ONCE = [fillsBottomRow, buries, achievesLess];
/** What can be wrong with the sky that it leaves. */
export const LATER = [servesAColorWorse, leavesMoreToClear, covers, hangsLower];
