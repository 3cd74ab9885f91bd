import { dropControls } from './words';

/** The most characters in a name. */
export const NAME_LIMIT = 20;

/** The most bytes of UTF-8 in a name, since one character can have any number of accents. */
const NAME_BYTES = 200;

/** Who scored, until they say. */
export const NO_NAME = 'Anonymous';

/** A source, since a literal with Unicode properties costs start-up time even when unused. */
const INK = String.raw`[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{Cf}\u2800]`;

/** The characters of a text as a reader counts them: a letter with its accents is one. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Whether anything of a name can be seen. */
export function isVisible(name: string): boolean {
  return /[!-~]/.test(name) || (name !== '' && new RegExp(INK, 'u').test(name));
}

/** A name without control characters or outer spaces; empty if nothing of it could be seen. */
export function cleanName(text: string): string {
  // Normalising is quadratic in a run of accents, and so long a text is refused anyway.
  const bare = dropControls(text).trim();
  const name = bare.length > 100 * NAME_LIMIT ? bare : bare.normalize();
  return isVisible(name) ? name : '';
}

/** What is left of a name without its case, its spaces and all that cannot be seen. */
export function foldName(name: string): string {
  const folded = name.normalize('NFKC').toLowerCase();
  return folded.replace(
    new RegExp(String.raw`[\p{Default_Ignorable_Code_Point}\p{Z}\u2800]`, 'gu'),
    '',
  );
}

/** As much of someone's text as makes a name; empty if nothing does. */
export function nameFrom(text: string, most = NAME_LIMIT): string {
  const name = cleanName(
    charactersOf(cleanName(text.slice(0, 10 * NAME_BYTES)))
      .slice(0, most)
      .join(''),
  );
  return fitsNameLimit(name) ? name : '';
}

/** Whether a new name is within the limits. */
export function fitsNameLimit(name: string): boolean {
  return fitsStoredName(name) && byteCountOf(name) <= NAME_BYTES;
}

/** The limit to tell someone whose name does not fit, such as "20 characters". */
export function nameLimitFor(name: string): string {
  const isHeavy = byteCountOf(name) > NAME_BYTES;
  return `${NAME_LIMIT} characters${isHeavy ? ` and ${NAME_BYTES} bytes` : ''}`;
}

/** Whether a stored name can be read. Older ones may have up to 200 code units. */
export function fitsStoredName(name: string): boolean {
  if (name.length <= NAME_LIMIT) return true;
  return name.length <= 10 * NAME_LIMIT && charactersOf(name).length <= NAME_LIMIT;
}

function byteCountOf(text: string): number {
  return new TextEncoder().encode(text).length;
}
