import type { StoredOptions } from '../engine/match/record';
import type { StoredGame } from './formats';

/** How many scores a table holds. */
export const TABLE_SIZE = 30;

const DAY_MS = 86_400_000;

/** The best scores of one game with one set of options, best first. */
export interface ScoreTable {
  /** The options in words, such as "12x10, 4 colours". */
  readonly label: string;
  readonly entries: StoredGame[];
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

/** One entry for each ranked match of a game, however often it ended. */
export function entriesOf(history: readonly StoredGame[], game: string): StoredGame[] {
  const entries = new Map<string, StoredGame>();
  for (const line of history) {
    if (line.game !== game || !line.ranked) continue;
    const earlier = entries.get(line.id);
    entries.set(line.id, earlier ? merge(earlier, line) : line);
  }
  return [...entries.values()];
}

/** The best ending stands, under the latest name. A win, a mark or a level's best never resets. */
function merge(earlier: StoredGame, later: StoredGame): StoredGame {
  const isBetter = hasEnded(later) && (!hasEnded(earlier) || later.score > earlier.score);
  return {
    ...(isBetter ? later : earlier),
    ...([earlier.status, later.status].includes('won') && { status: 'won' }),
    name: later.name,
    usedUndo: earlier.usedUndo || later.usedUndo,
    usedTip: earlier.usedTip || later.usedTip,
    biggestPop: Math.max(earlier.biggestPop, later.biggestPop),
    levels: bestLevels(earlier.levels, later.levels),
  };
}

/** Whether the game or a level had ended, as opposed to a save that was retired in mid-play. */
export function hasEnded({ status }: StoredGame): boolean {
  return status !== 'playing';
}

/** The higher score for each level. */
export function bestLevels(a: StoredGame['levels'], b: StoredGame['levels']): StoredGame['levels'] {
  const best = new Map(Object.entries(a));
  for (const [level, score] of Object.entries(b)) {
    best.set(level, Math.max(score, best.get(level) ?? score));
  }
  return Object.fromEntries(best);
}

/** The options that make a table of their own, in words. */
export function optionsLabel(options: StoredOptions): string {
  const { rows, cols, colors, mode, level, diagonal, items } = options;
  let label = rows && cols ? `, ${rows}x${cols}` : '';
  if (colors) label += `, ${colors} colours`;
  if (mode) label += `, ${mode}`;
  if (level) label += `, from level ${level}`;
  if (diagonal) label += ', diagonal';
  if (items) label += ', items';
  return label.slice(2);
}

/** The tables of one game's entries, the one with the best score first. Of equals, the earlier wins. */
export function tablesOf(entries: readonly StoredGame[]): ScoreTable[] {
  const tables = new Map<string, StoredGame[]>();
  for (const entry of entries) {
    if (!hasEnded(entry) || entry.score <= 0) continue;
    const label = optionsLabel(entry.options);
    const table = tables.get(label) ?? [];
    const place = 1 + table.findLastIndex(({ score }) => score >= entry.score);
    if (place < TABLE_SIZE) {
      tables.set(label, table.toSpliced(place, 0, entry).slice(0, TABLE_SIZE));
    }
  }
  return [...tables]
    .map(([label, best]) => ({ label, entries: best }))
    .sort((a, b) => b.entries[0].score - a.entries[0].score);
}

/** The statistics of one game's entries. `today` is a UTC date such as 2026-12-25. */
export function statsOf(entries: readonly StoredGame[], today: string): Stats {
  const ended = entries.filter(hasEnded);
  const total = ended.reduce((sum, { score }) => sum + score, 0);
  return {
    played: entries.length,
    won: ended.filter(({ status }) => status === 'won').length,
    best: ended.reduce((best, { score }) => Math.max(best, score), 0),
    average: ended.length > 0 ? Math.round(total / ended.length) : 0,
    biggestPop: entries.reduce((most, { biggestPop }) => Math.max(most, biggestPop), 0),
    dailyStreak: streakOf(ended, Date.parse(today)),
  };
}

/** Days in a row with a finished daily. Today's may still be to come. */
function streakOf(ended: readonly StoredGame[], today: number): number {
  const days = new Set(ended.flatMap(({ daily }) => (daily ? [Date.parse(daily)] : [])));
  const last = days.has(today) ? today : today - DAY_MS;
  let streak = 0;
  while (days.has(last - streak * DAY_MS)) streak++;
  return streak;
}
