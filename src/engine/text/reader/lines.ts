import { InputError } from '../../errors';
import { dropFences } from '../words';

/** A line with something on it. */
export interface TextLine {
  /** Its number, counted from 1. */
  readonly line: number;
  /** Its text with single spaces. Tabs stay, since they may part blank cells. */
  readonly text: string;
  /** How many blank lines stand above it. */
  readonly gap: number;
}

// Room for a thousand boards of 15 by 15, and a bound on all the work that follows.
const MAX_LINES = 20_000;
const MAX_CHARACTERS = 400_000;

/** The lines that are not blank. Padding costs no memory, however much of it there is. */
export function findLines(pasted: string): TextLine[] {
  const source = dropFences(pasted);
  const lines: TextLine[] = [];
  let [line, end, characters] = [1, 0, 0];
  for (const { 0: found, index } of source.matchAll(/[\S\t][^\r\n]*/g)) {
    const breaks = countBreaks(source, end, index);
    line += breaks;
    end = index + found.length;
    const text = found
      .split(/[^\S\t]+/, MAX_CHARACTERS)
      .join(' ')
      .replace(/ $/, '');
    characters += text.length;
    if (lines.length === MAX_LINES || characters > MAX_CHARACTERS) {
      throw new InputError(
        'too much for a board: the limits are 20,000 lines and 400,000 characters',
      );
    }
    lines.push({ line, text, gap: breaks - 1 });
  }
  return lines;
}

function countBreaks(source: string, from: number, to: number): number {
  let breaks = 0;
  for (let at = from; at < to; at++) {
    if (source[at] === '\n' || (source[at] === '\r' && source[at + 1] !== '\n')) breaks++;
  }
  return breaks;
}

/** A refusal that names its line. */
export function faultAt({ line }: Pick<TextLine, 'line'>, cause: string): InputError {
  return new InputError(`line ${line}: ${cause}`);
}
