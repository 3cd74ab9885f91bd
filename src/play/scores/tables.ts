import { courseLevelOf } from '../../engine/match/course';
import type { ScoredGame } from '../../engine/match/game';
import { Tally } from '../../engine/match/records';
import { resultRulesOf } from '../../engine/match/results';
import { tableKey, tableLabel } from '../../engine/options/score-tables';
import { GAMES } from '../../games';
import { hasEnded, type HistoryEntry, quickestWin } from '../../store/entries';
import { moveCountOf } from '../../store/formats';
import { streakOf } from '../daily/streaks';

/** How many scores a table holds. */
const TABLE_SIZE = 30;

/** The best entries of one game with one set of options, best first. */
export interface ScoreTable {
  readonly key: string;
  /** The options in words, such as "12x10, 4 colours". */
  readonly label: string;
  readonly entries: HistoryEntry[];
  /** The first entry that it ever had. Tables that tie are listed in the order of these. */
  readonly oldest: HistoryEntry;
}

/** A player's figures for one game. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  readonly best: number;
  readonly average: number;
  readonly biggestPop: number;
  readonly dailyStreak: number;
}

/** A game's tables by points, the one with the best score first. A course's level must be won. */
export function tablesOf(game: ScoredGame, entries: readonly HistoryEntry[]): ScoreTable[] {
  return rankBy(game, entries, (entry) => {
    if (!resultRulesOf({ game, options: entry.options }).hasScoreTable) return undefined;
    const counts = courseLevelOf(game, entry.options) ? entry.status === 'won' : hasEnded(entry);
    return counts && entry.score > 0 ? entry.score : undefined;
  }).sort((a, b) => b.entries[0].score - a.entries[0].score);
}

/** A game's tables of wins by moves against par, where its par counts moves. */
export function parTablesOf(game: ScoredGame, entries: readonly HistoryEntry[]): ScoreTable[] {
  if (game.par?.of !== 'moves') return [];
  return rankBy(game, entries, (entry) => {
    const win = quickestWin(entry);
    return win && typeof entry.par === 'number' ? entry.par - moveCountOf(win) : undefined;
  });
}

/** Sorts by value, highest first, and of equals the earlier. An entry without one is left out. */
function rankBy(
  { setup }: ScoredGame,
  entries: readonly HistoryEntry[],
  valueOf: (entry: HistoryEntry) => number | undefined,
): ScoreTable[] {
  const keys = new Map<string, string>();
  const tables = new Map<string, { entry: HistoryEntry; value: number }[]>();
  for (const entry of entries) {
    const value = valueOf(entry);
    if (value === undefined) continue;
    // Thousands of entries share a few sets of options, and a key takes some working out.
    const options = JSON.stringify(entry.options);
    const key = keys.get(options) ?? tableKey(setup, entry.options);
    keys.set(options, key);
    if (!tables.get(key)?.push({ entry, value })) tables.set(key, [{ entry, value }]);
  }
  return Array.from(tables, ([key, rows]) => {
    const best = rows.toSorted((a, b) => b.value - a.value).slice(0, TABLE_SIZE);
    const label = tableLabel(setup, best[0].entry.options);
    return { key, label, oldest: rows[0].entry, entries: best.map(({ entry }) => entry) };
  });
}

/** The figures that statistics are made from: those of some entries, on top of those of others. */
export function totalsOf(entries: readonly HistoryEntry[], others?: Record<string, number>): Tally {
  const tally = new Tally(others);
  for (const entry of entries) {
    tally.add('played');
    tally.raise('biggest pop', entry.biggestPop);
    if (!hasEnded(entry)) continue;
    tally.add('ended');
    tally.add('points', entry.score);
    tally.raise('best', entry.score);
    if (entry.status === 'won') tally.add('won');
  }
  return tally;
}

/** The statistics of one game's entries, and of `others` that are no dailies. */
export function statsOf(
  entries: readonly HistoryEntry[],
  today: string,
  others?: Record<string, number>,
): Stats {
  const totals = totalsOf(entries, others);
  return {
    played: totals.get('played'),
    won: totals.get('won'),
    best: totals.get('best'),
    average: Math.round(totals.get('points') / Math.max(1, totals.get('ended'))),
    biggestPop: totals.get('biggest pop'),
    dailyStreak: streakOf(entries, today),
  };
}

/** Whether a result was stored before its par was known, and has any use for it. */
export function lacksPar(entry: HistoryEntry): boolean {
  const rule = GAMES.find(({ id }) => id === entry.game)?.par;
  const isMeasured = rule?.of === 'moves' ? entry.status === 'won' : hasEnded(entry);
  return rule !== undefined && entry.par === undefined && isMeasured;
}
