import { dropControls } from '../../engine/text/words';
import { MAIN_GAME } from '../../games';

/** Zero-width marks, and spaces that pass for the usual one. */
const UNSEEN = /[\xa0\xad\u2000-\u200f\u202f\u205f-\u206f\u3000\ufeff]/;

/** The text as one word that bash, zsh and fish all read alike. */
export function shellWord(text: string): string {
  if (/^[\w.,:+-]+$/.test(text)) return text;
  // fish takes a backslash in quotes for an escape, so it stands outside them, as a quote does.
  if (isPlain(text)) return `'${text.replace(/['\\]/g, `'\\$&'`)}'`;
  // fish lacks $'…'. Command substitution drops final newlines, so those are written as they are.
  const end = text.split('').findLastIndex((char) => char !== '\n') + 1;
  const octal = (byte: number): string => byte.toString(8).padStart(3, '0');
  const format = escapeBytes(text.slice(0, end), `'\\%-!`, octal);
  return `"$(printf '${format}')${text.slice(end)}"`;
}

/** A seed as it is; or, where some of it would not be seen, as bash and zsh take it. */
export function showSeed(seed: string): string {
  if (isPlain(seed)) return seed !== '' && seed === seed.trim() ? seed : shellWord(seed);
  return `$'${escapeBytes(seed, `'\\`, (byte) => `x${byte.toString(16).padStart(2, '0')}`)}'`;
}

/** Writes the unseen and the special characters of a text as a backslash and a code for each byte. */
function escapeBytes(text: string, special: string, codeOf: (byte: number) => string): string {
  return text.replace(/./gsu, (char) =>
    isPlain(char) && !special.includes(char)
      ? char
      : Array.from(Buffer.from(char), (byte) => `\\${codeOf(byte)}`).join(''),
  );
}

function isPlain(text: string): boolean {
  return dropControls(text) === text && !UNSEEN.test(text);
}

/**
 * A text whose commands are as this player must type them. Over ssh the arguments begin with a word,
 * which ssh would else take for its own option, and are quoted once more, since they are split twice.
 * A command that needs a shell at the far end stays one for an installed game.
 */
export function withOwnCommands(text: string, commandName: string): string {
  if (commandName === 'balloon-bash') return text;
  return text.replace(/^balloon-bash (.*)$/gm, (line, given: string) => {
    if (/[<$]\(/.test(given)) return line;
    const args = given.startsWith('-') ? `${MAIN_GAME.id} ${given}` : given;
    return `${commandName} ${args.includes("'") ? shellWord(args) : args}`;
  });
}
