import { tableKey } from '../../engine/options/score-tables';
import { plural } from '../../engine/text/words';
import { MAIN_GAME } from '../../games/index';
import { VOYAGE } from '../../games/voyage/setup';
import { entriesOf, type HistoryEntry } from '../../store/entries';
import type { History } from '../scores/history';
import { today } from '../session/seeds';
import type { Session } from '../session/session';
import { isDailyDone, isDailyPuzzle, longestStreakOf, streakOf } from './streaks';

/** The day's three, in the order in which they are offered. */
export const DAILY_KINDS = ['puzzle', 'voyage', 'deal'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

/** What each is called, and the game and options that ask for it. */
export const DAILIES = {
  puzzle: { title: 'Daily puzzle', game: MAIN_GAME.id, options: { mode: 'puzzle' } },
  voyage: { title: 'Daily voyage', game: VOYAGE.id, options: {} },
  deal: { title: 'Daily deal', game: MAIN_GAME.id, options: {} },
} as const;

/** How a player has done at one of the dailies. */
export interface DailyStanding {
  /** The result that counts, for each day that has been done. */
  readonly days: ReadonlyMap<string, HistoryEntry>;
  readonly streak: number;
  readonly longestStreak: number;
}

/** What the calendar shows. */
export type Calendar = Readonly<Record<DailyKind, DailyStanding>>;

/** Reads the calendar from the history. */
export function calendarOf(history: History): Calendar {
  const { id, setup } = MAIN_GAME;
  const lines = history.cachedLines();
  const done = entriesOf(lines, id).filter(isDailyDone);
  const deals = done.filter((entry) => !isDailyPuzzle(entry));
  const classic = tableKey(setup, {});
  return {
    puzzle: dailyStandingOf(done.filter(isDailyPuzzle)),
    voyage: dailyStandingOf(entriesOf(lines, VOYAGE.id).filter(isDailyDone)),
    // A deal of another size or mode keeps the streak, but it is not the one that everyone had.
    deal: dailyStandingOf(deals, ({ options }) => tableKey(setup, options) === classic),
  };
}

function dailyStandingOf(
  done: readonly HistoryEntry[],
  isShown: (entry: HistoryEntry) => boolean = () => true,
): DailyStanding {
  // Of two results for one day, the earlier is set last, and so is kept.
  const latestFirst = done.filter(isShown).reverse();
  return {
    days: new Map(latestFirst.map((entry) => [entry.daily ?? '', entry])),
    streak: streakOf(done, today()),
    longestStreak: longestStreakOf(done),
  };
}

/** The streak that a daily puzzle has just added to; empty for any other result. */
export function streakLine({ player, match, meta }: Session): string {
  if (!meta.tries || !meta.ranked || meta.late || match.state.status !== 'won') return '';
  const { streak } = calendarOf(player.history).puzzle;
  return streak > 0 ? `Your streak is ${plural(streak, 'day')}.` : '';
}

/** A day's result in a few phrases, such as "solved in 2 tries" and "with a tip". */
export function resultPhrases(entry: HistoryEntry): string[] {
  const { tries = 1, score, status, usedTip, late } = entry;
  const points = `${status === 'won' ? 'won, ' : ''}${plural(score, 'point')}`;
  return [
    isDailyPuzzle(entry) ? `solved in ${plural(tries, 'try')}` : points,
    ...(late ? [usedTip ? 'late, with a tip' : 'played late'] : usedTip ? ['with a tip'] : []),
  ];
}

/** "December 2026". */
export function monthName(day: string): string {
  return formatDay(day, { month: 'long', year: 'numeric' });
}

/** "Friday 25 December". */
export function dayName(day: string): string {
  const weekday = formatDay(day, { weekday: 'long' });
  return `${weekday} ${formatDay(day, { day: 'numeric', month: 'long' })}`;
}

function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}
