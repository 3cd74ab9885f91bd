import type { Game } from '../../engine/match/game';
import type { Options } from '../../engine/options/option';
import { tableKey } from '../../engine/options/score-tables';
import { hasEnded } from '../../store/entries';
import type { StoredGame } from '../../store/formats';

const DAY_MS = 86_400_000;

type Daily = Pick<StoredGame, 'daily' | 'late' | 'options' | 'status'>;

/** Whether a match is a day's puzzle, as opposed to a day's deal or no daily at all. */
export function isDailyPuzzle({ daily, options }: Pick<Daily, 'daily' | 'options'>): boolean {
  return daily !== undefined && options.grade !== undefined;
}

/** Whether a match is a day's deal with these options or, if they have a grade, that day's puzzle. */
export function isSameDaily({ setup }: Game, match: Daily, options: Options, day: string): boolean {
  if (match.daily !== day) return false;
  if (options.grade !== undefined) return isDailyPuzzle(match);
  return tableKey(setup, match.options) === tableKey(setup, options);
}

/** Whether a match has done its day's daily: a puzzle must be solved, and a deal only finished. */
export function isDailyDone(match: Daily): boolean {
  return isDailyPuzzle(match) ? match.status === 'won' : !!match.daily && hasEnded(match);
}

/** Days in a row with a daily that was begun on its day, and done. Today's may still be to come. */
export function streakOf(matches: readonly Daily[], today: string): number {
  const days = streakDays(matches);
  const now = Date.parse(today);
  return runUpTo(days, days.has(now) ? now : now - DAY_MS);
}

/** The longest streak that there has been. */
export function longestStreakOf(matches: readonly Daily[]): number {
  const days = streakDays(matches);
  const ends = [...days].filter((day) => !days.has(day + DAY_MS));
  return ends.reduce((longest, end) => Math.max(longest, runUpTo(days, end)), 0);
}

function streakDays(matches: readonly Daily[]): Set<number> {
  const counted = matches.filter((match) => isDailyDone(match) && !match.late);
  return new Set(counted.map(({ daily = '' }) => Date.parse(daily)).filter(Number.isFinite));
}

function runUpTo(days: ReadonlySet<number>, last: number): number {
  let length = 0;
  while (days.has(last - length * DAY_MS)) length++;
  return length;
}
