// The lines of a puzzle file that hold its queue and switches.
import { faultAt, type TextLine } from '../../../engine/text/reader/rows';
import { listOf, quote } from '../../../engine/text/words';
import { type Puzzle, SWITCHES } from './rules';

/** Hyphens, or the dash that a word processor makes of them, before a letter. */
const DASHES = /^\p{Pd}+(?=\p{L})/u;
/** The name of a flag, or nearly. */
const NAME = /^(?:next\d*|(?:diagonal|item|chain)s?)$/;
/** What may stand beside a name that has lost its dashes. */
const FILLER = /^(?:[\d\p{Pd}]+|with|and|yes|true|on)$/u;
/** A word after dashes, unless it is a row of colours' initials that begins with empty cells. */
const MISSPELT = /^\p{Pd}+(?![bcgoprtvy]+$)\p{L}{3,}$/u;

function wordsOf(text: string): string[] {
  const visible = text.replace(/\p{Cf}/gu, '').replaceAll('−', '-');
  const parted = visible.toLowerCase().replace(/(?<=\d)(?=\p{Pd}{1,2}\p{L})/gu, ' ');
  return parted.split(/[\s,;:="'`“”]+/).filter(Boolean);
}

/** Whether a line may be meant as flags. Such a line is read as flags or refused. */
export function mayBeFlags(text: string): boolean {
  const isJson = /"\s*:/.test(text);
  const words = isJson ? [] : wordsOf(text);
  const names = words.filter((word) => NAME.test(word.replace(DASHES, '')));
  if (names.some((name) => DASHES.test(name))) return true;
  if (words.some((word, at) => (at === 0 || word.startsWith('--')) && MISSPELT.test(word))) {
    return true;
  }
  return names.length > 0 && words.every((word) => NAME.test(word) || FILLER.test(word));
}

/** Whether a line of flags has `--next`. */
export function hasQueue(text: string): boolean {
  return wordsOf(text).some((word) => word.replace(DASHES, '').startsWith('next'));
}

/** The queue and the switches on some lines. Or throws an `InputError` that names the line. */
export function readFlags(lines: readonly TextLine[]): Omit<Puzzle, 'board'> {
  let next: number[] | undefined;
  const switches: Record<string, true> = {};
  for (const line of lines) {
    let isInQueue = false;
    for (const word of wordsOf(line.text)) {
      const name = DASHES.test(word) ? word.replace(DASHES, '') : undefined;
      if (name === 'next' && next) throw faultAt(line, 'a second --next, with no board between');
      if (name === 'next') next = [];
      else if (name && SWITCHES.some((known) => known === name)) switches[name] = true;
      else if (isInQueue && /^[1-9]$/.test(word)) next?.push(Number(word));
      else throw faultAt(line, describeBadWord(word, isInQueue && !name));
      if (name) isInQueue = name === 'next';
    }
  }
  if (!next) throw faultAt(lines[0], 'a puzzle needs a queue, as in --next 2,1,4');
  return { ...switches, next };
}

function describeBadWord(word: string, isInQueue: boolean): string {
  if (isInQueue && !NAME.test(word)) {
    return `--next takes colours from 1 to 9, as in 2,1,4, not ${quote(word)}`;
  }
  const known = ['next', ...SWITCHES].map((flag) => `--${flag}`);
  return `a puzzle has ${listOf(known, 'and')}, not ${quote(word)}; put # before a title or a note`;
}
