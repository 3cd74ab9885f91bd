import { undoTypography } from '../../../engine/text/chat';
import { isIntactCode } from './code';

/** Only so much of a text is searched. It is more than a chat takes as one message. */
const LONGEST_MESSAGE = 20_000;
/** The most pieces into which spaces and line breaks may have cut a code. */
const MOST_PIECES = 20;

/**
 * The puzzle code in a message, whatever stands around it. Where none is intact, it is the longest
 * word, so that reading that says what is wrong with it.
 */
export function findCode(message: string): string {
  const words = undoTypography(message.slice(0, LONGEST_MESSAGE)).match(/[a-z\d]+/gi) ?? [];
  return (
    [...words, words.join('')].find(isIntactCode) ??
    joinedCapitals(words).find(isIntactCode) ??
    words.reduce((longest, word) => (word.length > longest.length ? word : longest), '')
  );
}

/** Whether a text holds a code, or a long word in capitals that may be a mistyped one. */
export function holdsCode(text: string): boolean {
  const code = findCode(text);
  return isIntactCode(code) || /^[A-Z\d]{12,}$/.test(code);
}

/** Each run of words in capitals, as one word. Runs of prose would now and then pass the check. */
function joinedCapitals(words: readonly string[]): string[] {
  return words.flatMap((_, start) => {
    const pieces = words.slice(start, start + MOST_PIECES);
    const end = pieces.findIndex((piece) => /[a-z]/.test(piece));
    const run = end < 0 ? pieces : pieces.slice(0, end);
    return run.map((_piece, last) => run.slice(0, last + 1).join(''));
  });
}
