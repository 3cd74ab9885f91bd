import { dropControls } from '../engine/text/words';

/** The most characters in a name. */
export const NAME_LIMIT = 20;

/** Who scored, until they say. */
export const NO_NAME = 'Anonymous';

/** The characters of a text as a reader counts them: a letter with its accents is one. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** A name without control characters or outer spaces. */
export function cleanName(text: string): string {
  return dropControls(text).normalize().trim();
}

/** Whether a name is within the limit. No script needs more than ten code units a character. */
export function fitsNameLimit(name: string): boolean {
  if (name.length <= NAME_LIMIT) return true;
  return name.length <= 10 * NAME_LIMIT && charactersOf(name).length <= NAME_LIMIT;
}
