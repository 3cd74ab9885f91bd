import { courseLevelOf } from '../engine/match/course';
import type { Game } from '../engine/match/game';
import type { HistoryEntry } from './entries';
import { lacksPar, parTablesOf, tablesOf } from './scores';

/** A player's best may yet be given another name, and then their next best is needed. */
const RUNNERS_UP = 3;

/**
 * Those of a game's ranked entries that its tables, dailies, course and score sheet are made from.
 * The history's cache keeps these, so a change here must raise its version.
 */
export function notableEntriesOf(game: Game, entries: readonly HistoryEntry[]): HistoryEntry[] {
  const bestBy = new Map<string, HistoryEntry[]>();
  const add = (
    category: string,
    entry: HistoryEntry,
    isBetter: (other: HistoryEntry) => boolean,
  ): void => {
    const best = bestBy.get(category) ?? [];
    const place = best.findLastIndex((other) => !isBetter(other)) + 1;
    if (place < RUNNERS_UP) {
      bestBy.set(category, best.toSpliced(place, 0, entry).slice(0, RUNNERS_UP));
    }
  };
  for (const entry of entries) {
    const level = entry.status === 'won' && courseLevelOf(game, entry.options);
    if (level) add(`course ${level}`, entry, (other) => other.usedTip && !entry.usedTip);
    const grade = entry.status === 'won' && entry.options.grade;
    if (grade) add(`grade ${grade} ${entry.seed}`, entry, () => false);
    for (const [at, score] of game.scoreSheet ? Object.entries(entry.levels) : []) {
      add(`sheet ${at} ${entry.name}`, entry, (other) => score > other.levels[at]);
      // The sheet lists players in the order in which they first played.
      add(`first ${entry.name}`, entry, () => false);
    }
  }
  const tables = [...tablesOf(game, entries), ...parTablesOf(game, entries)];
  return [
    ...tables.flatMap((table) => [table.oldest, ...table.entries]),
    ...entries.filter((entry) => entry.daily !== undefined || lacksPar(entry)),
    ...[...bestBy.values()].flat(),
  ];
}
