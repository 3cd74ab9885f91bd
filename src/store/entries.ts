import { isVisible, NO_NAME } from '../engine/text/names';
import { type HistoryLine, type MatchMeta, moveCountOf, movesIn, type StoredGame } from './formats';

/** A match in the history, however often it ended: its best ending, under its latest name. */
export interface HistoryEntry extends HistoryLine {
  /** Its lines, oldest first. */
  readonly lines: readonly HistoryLine[];
}

/**
 * An entry for each match. Two terminals may end one match at the same instant, under one id.
 * Both lines then have the same previous line, and the second begins an entry of its own.
 */
export function matchesIn(history: readonly HistoryLine[]): HistoryEntry[] {
  const matches = new Map<string, HistoryLine[]>();
  const entryIdOf = new Map<string, string>();
  const hasSuccessor = new Set<string>();
  for (const line of history) {
    let entryId = line.id;
    if (line.key !== undefined) {
      const [self, previous] = [`${line.id} ${line.key}`, `${line.id} ${line.after ?? ''}`];
      entryId =
        entryIdOf.get(self) ??
        (hasSuccessor.has(previous) ? line.key : (entryIdOf.get(previous) ?? entryId));
      entryIdOf.set(self, entryId);
      hasSuccessor.add(previous);
    }
    if (!matches.get(entryId)?.push(line)) matches.set(entryId, [line]);
  }
  return Array.from(matches, ([id, lines]) => merge(id, lines));
}

/** The ranked matches of a game. */
export function entriesOf(history: readonly HistoryLine[], game: string): HistoryEntry[] {
  return matchesIn(history.filter((line) => line.game === game)).filter(({ ranked }) => ranked);
}

/**
 * A win, the use of undo or a tip, and a level's best score count whichever line has them. A line
 * that repeats an earlier key adds only its par.
 */
function merge(id: string, all: readonly HistoryLine[]): HistoryEntry {
  // Most matches have one line, and a history may have many thousands of them.
  if (all.length === 1 && isVisible(all[0].name)) return { lines: all, ...all[0], id };
  const seen = new Set<string>();
  const lines = all.filter(({ key }) => key === undefined || (!seen.has(key) && seen.add(key)));
  const { name } = lines[lines.length - 1];
  const best = lines.reduce((earlier, later) =>
    hasEnded(later) && (!hasEnded(earlier) || later.score > earlier.score) ? later : earlier,
  );
  // A daily puzzle's result is its first win, or else its last try, whatever came after.
  const counted = lines.find(({ status }) => status === 'won') ?? lines[lines.length - 1];
  const shownName = isVisible(name) ? name : NO_NAME;
  if (counted.tries !== undefined) return { ...counted, id, lines: all, name: shownName };
  return {
    ...best,
    id,
    lines: all,
    name: shownName,
    status: lines.some(({ status }) => status === 'won') ? 'won' : best.status,
    ranked: lines[0].ranked,
    usedUndo: lines.some(({ usedUndo }) => usedUndo),
    usedTip: lines.some(({ usedTip }) => usedTip),
    biggestPop: lines.reduce((most, { biggestPop }) => Math.max(most, biggestPop), 0),
    levels: lines.map(({ levels }) => levels).reduce(bestLevels),
    par: all.findLast(({ par }) => par !== undefined)?.par,
  };
}

/** Whether the game or a level had ended, as opposed to a game that was put aside in mid-play. */
export function hasEnded({ status, duel }: Pick<StoredGame, 'status' | 'duel'>): boolean {
  return status !== 'playing' || duel?.cause !== undefined;
}

/** The higher score for each level. */
export function bestLevels(a: MatchMeta['levels'], b: MatchMeta['levels']): MatchMeta['levels'] {
  const best = new Map(Object.entries(a));
  for (const [level, score] of Object.entries(b)) {
    best.set(level, Math.max(score, best.get(level) ?? score));
  }
  return Object.fromEntries(best);
}

/** The ending that won in the fewest moves, which need not be the one with the most points. */
export function quickestWin({ lines }: HistoryEntry): HistoryLine | undefined {
  return lines
    .filter(({ status }) => status === 'won')
    .sort((a, b) => moveCountOf(a) - moveCountOf(b))
    .at(0);
}

/** All the moves of a line; undefined if an earlier line that holds some of them is lost. */
export function wholeMoves(
  history: readonly HistoryLine[],
  last: HistoryLine,
): string[] | undefined {
  const byKey = new Map(history.flatMap((line) => (line.key ? [[line.key, line] as const] : [])));
  const chain = [last];
  for (let line = last; line.kept;) {
    const before = byKey.get(line.after ?? '');
    if (!before) return undefined;
    // Taken out, so that lines which refer to each other cannot cause an endless loop.
    byKey.delete(line.after ?? '');
    chain.push((line = before));
  }
  const moves: string[] = [];
  for (const line of chain.reverse()) {
    moves.splice(line.kept ?? 0);
    for (const move of movesIn(line.moves)) moves.push(move);
  }
  return moves;
}
