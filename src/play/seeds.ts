/** Without the letters and digits that are easily mistaken for each other. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** A fresh seed that is easy to read out and to type. */
export function randomSeed(length = 6): string {
  return Array.from({ length }, () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)]).join(
    '',
  );
}

/** The date in UTC, such as 2026-12-25, so that everyone has the same day. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** The seed of a day's deal. */
export function dailySeed(day: string): string {
  return `daily-${day}`;
}
