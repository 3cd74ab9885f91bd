import { dropControls } from '../../engine/text/words';

/** Zero-width marks, and spaces that pass for the usual one. */
const UNSEEN = /[\xa0\xad\u2000-\u200f\u202f\u205f-\u206f\u3000\ufeff]/;

/** The text as one word for a shell. */
export function shellWord(text: string): string {
  if (/^[\w.,:+-]+$/.test(text)) return text;
  if (isPlain(text)) return `'${text.replaceAll("'", `'\\''`)}'`;
  const escaped = Array.from(text, (char) =>
    isPlain(char) && !`'\\`.includes(char)
      ? char
      : Buffer.from(char).toString('hex').replace(/../g, '\\x$&'),
  );
  return `$'${escaped.join('')}'`;
}

/** A seed as it is; or, where some of it would not be seen, as a shell takes it. */
export function showSeed(seed: string): string {
  return isPlain(seed) && seed !== '' && seed === seed.trim() ? seed : shellWord(seed);
}

function isPlain(text: string): boolean {
  return dropControls(text) === text && !UNSEEN.test(text);
}
