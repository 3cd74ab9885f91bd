import { InputError } from '../../engine/errors';
import { quote } from '../../engine/text/words';
import { today } from '../session/seeds';

const DAY_MS = 86_400_000;

/** The grade of the daily puzzle, from Monday to Sunday. */
export const WEEKDAY_GRADES: readonly number[] = [1, 2, 3, 3, 4, 5, 5];

/** A day's place in its week, from 0 for Monday. A day is a date in UTC, such as 2026-12-25. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The grade of a day's puzzle. */
export function gradeOfDay(day: string): number {
  return WEEKDAY_GRADES[weekdayOf(day)];
}

/** The day that comes so many days later. */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** The days of the month that a day is in, or of the month that comes so many months later. */
export function daysOfMonth(day: string, monthsLater = 0): string[] {
  const first = new Date(`${day.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + monthsLater);
  const start = first.toISOString().slice(0, 10);
  return Array.from({ length: 31 }, (_, index) => addDays(start, index)).filter((one) =>
    one.startsWith(start.slice(0, 7)),
  );
}

/** The same date in another month, or that month's last day if it is too short. */
export function addMonths(day: string, count: number): string {
  const days = daysOfMonth(day, count);
  return days[Math.min(dateOf(day), days.length) - 1];
}

/** A day's number in its month. */
export function dateOf(day: string): number {
  return Number(day.slice(8));
}

/** Reads a day that has a daily. Throws an `InputError` for an impossible day or a future one. */
export function readDay(text: string): string {
  const parts = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text.trim());
  if (!parts) throw new InputError(`a day is written like ${today()}, not ${quote(text)}`);
  const day = [parts[1], parts[2].padStart(2, '0'), parts[3].padStart(2, '0')].join('-');
  // A date such as 30 February is parsed as one in March.
  if (Number.isNaN(Date.parse(day)) || addDays(day, 0) !== day) {
    throw new InputError(`there is no such day as ${day}`);
  }
  if (day > today()) throw new InputError(`${day} has not come yet; it is ${today()} in UTC`);
  return day;
}
