/** Without the letters and digits that are easily mistaken for each other. */
export const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** A fresh word that is easy to read out and to type. */
export function randomWord(length: number): string {
  const letter = (): string => ALPHABET[Math.floor(Math.random() * ALPHABET.length)];
  return Array.from({ length }, letter).join('');
}

/** A fresh name for a match or a line of the history. */
export function newId(): string {
  return randomWord(10);
}
