import isFullwidth from 'is-fullwidth-code-point';
import { dropControls } from '../engine/text/words';
import { flow } from './flow';

/**
 * Anything but Latin text, punctuation, arrows, borders, blocks, shapes, stars, suits and ticks.
 * Those take one column each and need no look-up, which spares the first frame.
 */
const NEEDS_LOOKUP =
  /[^ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc\u2605\u2606\u2660-\u266f\u2713-\u2727\u2729-\u274b\u2768\u2769\u2800-\u28ff]/;

/** Latin text and symbols never join, so they can do without the segmenter, which is slow to start. */
const MAY_JOIN = /[^ -\u02ff\u2010-\u205f\u2100-\u2bff]/;

let segmenter: Intl.Segmenter | undefined;

function graphemesOf(text: string): string[] {
  if (!MAY_JOIN.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/**
 * How many columns a grapheme takes: none if it is invisible, two for CJK, emoji and flags.
 * The library string-width would do this, but takes longer to load than Node takes to start.
 */
function columnsOf(grapheme: string): number {
  if (/^\p{Emoji_Presentation}|^\p{Emoji}.*[\ufe0f\p{Emoji_Modifier}]/u.test(grapheme)) return 2;
  const spacing = Array.from(grapheme.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, ''));
  if (spacing.length !== 1) return Math.min(2, spacing.length);
  return isFullwidth(spacing[0].codePointAt(0) ?? 0) ? 2 : 1;
}

/** The text as a terminal's cells: a grapheme in each, and '' after a wide one. No controls. */
export function cellsOf(text: string): string[] {
  if (!NEEDS_LOOKUP.test(text)) return text.split('');
  return graphemesOf(dropControls(text)).flatMap((grapheme) =>
    [grapheme, ''].slice(0, columnsOf(grapheme)),
  );
}

/** How many terminal columns a text takes. */
export function widthOf(text: string): number {
  return NEEDS_LOOKUP.test(text) ? cellsOf(text).length : text.length;
}

/** The text, with spaces after it up to a width. */
export function padTo(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** The text, cut between graphemes and with an ellipsis if it is wider than `width`. */
export function cutTo(text: string, width: number): string {
  // Segmenting takes quadratic time, and no real grapheme needs this much for a column.
  const head = text.slice(0, 16 * (width + 1));
  const cells = cellsOf(head);
  if (head === text && cells.length <= width) return text;
  const end = cells[width - 1] === '' ? width - 2 : width - 1;
  return `${cells.slice(0, Math.max(0, end)).join('')}…`;
}

/** The text as lines no wider than `width`, broken between words. */
export function wrap(text: string, width: number): string[] {
  return flow(text.split(' '), width, widthOf).map((words) => words.join(' '));
}

/** Breaks a line wherever it is full, since a command or a row of squares may be one long word. */
export function breakLine(line: string, width: number): string[] {
  const cells = cellsOf(line);
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(''),
  );
}
