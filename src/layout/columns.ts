import isFullwidth from 'is-fullwidth-code-point';
import { flow } from './flow';

/** How many terminal columns a code point takes: none for an accent, two for CJK and emoji. */
export function columnsOf(char: string): number {
  const code = char.codePointAt(0) ?? 0;
  // Latin text, arrows, borders and blocks need no look-up, which spares the first frame.
  if (code < 0x300 || (code >= 0x2190 && code < 0x2200) || (code >= 0x2500 && code < 0x25fd)) {
    return 1;
  }
  if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(char)) return 0;
  return isFullwidth(code) || /\p{Emoji_Presentation}/u.test(char) ? 2 : 1;
}

/** How many terminal columns a text takes. */
export function widthOf(text: string): number {
  let width = 0;
  for (const char of text) width += columnsOf(char);
  return width;
}

/** The text, with spaces after it up to a width. */
export function padTo(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** The text, cut with an ellipsis if it is wider than `width`. */
export function cutTo(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const chars = Array.from(text).slice(0, 10 * width);
  while (chars.length > 0 && widthOf(chars.join('')) > width - 1) chars.pop();
  return `${chars.join('')}…`;
}

/** The text as lines no wider than `width`, broken between words. */
export function wrap(text: string, width: number): string[] {
  return flow(text.split(' '), width, widthOf).map((words) => words.join(' '));
}
