import { randomWord } from '../../store/ids';

/** A fresh seed. */
export function randomSeed(): string {
  return randomWord(6);
}

/** The date in UTC, such as 2026-12-25, so that everyone has the same day. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** The seed of a day's deal. */
export function dailySeed(day: string): string {
  return `daily-${day}`;
}
