// A puzzle as one word. The format is in docs/puzzles.md, and versions A and B never change.
import { makeBoard } from '../../../engine/board/board';
import { InputError } from '../../../engine/errors';
import { type Puzzle, SWITCHES } from './rules';

/** The versions: a puzzle alone, and one with a name. */
const [BARE, NAMED] = ['A', 'B'];
const BASE = 36;
const CHECK_LENGTH = 3;
/** The largest prime of three characters. It notices any one wrong character, and any two swapped. */
const CHECK_PRIME = 46_649;
/** The code of a full 20×20 sky has 297 characters, and the longest name adds 397. */
const LONGEST_CODE = 700;

/** How many values each field can have, and the least of them. */
const FIELDS = {
  nameLength: { count: 256, least: 0 },
  byte: { count: 256, least: 0 },
  rows: { count: 17, least: 4 },
  cols: { count: 20, least: 1 },
  switch: { count: 2, least: 0 },
  length: { count: 21, least: 0 },
  color: { count: 9, least: 1 },
  piece: { count: 12, least: 0 },
};
type Field = keyof typeof FIELDS;

/** A puzzle, and the name that it was shared under. */
export interface NamedPuzzle {
  readonly puzzle: Puzzle;
  readonly name?: string;
}

/** The code that identifies a puzzle within the limits, whatever its name. Its queue may be empty. */
export function codeOf(puzzle: Puzzle): string {
  return namedCodeOf({ puzzle });
}

/** A code that carries the name too, unless that has more than 255 bytes. */
export function namedCodeOf({ puzzle, name = '' }: NamedPuzzle): string {
  const bytes = new TextEncoder().encode(name);
  const isNamed = bytes.length > 0 && bytes.length < FIELDS.nameLength.count;
  const { board, next } = puzzle;
  let [number, place] = [0n, 1n];
  const write = (field: Field, value: number): void => {
    number += place * BigInt(value - FIELDS[field].least);
    place *= BigInt(FIELDS[field].count);
  };
  if (isNamed) {
    write('nameLength', bytes.length);
    for (const byte of bytes) write('byte', byte);
  }
  write('rows', board.length);
  write('cols', board[0].length);
  for (const rule of SWITCHES) write('switch', Number(puzzle[rule] ?? false));
  write('length', next.length);
  for (const color of next) write('color', color);
  // The cells come last, so the empty rows under a sky are leading zeros, and take no room.
  for (const piece of board.flat()) write('piece', piece);
  const body = (isNamed ? NAMED : BARE) + number.toString(BASE).toUpperCase();
  return body + checkOf(body);
}

/** The puzzle of a code in any case and with any white space, or throws an `InputError`. */
export function puzzleOfCode(text: string): Puzzle {
  return readCode(text).puzzle;
}

/** The same with its name, which is a stranger's text and has to be cleaned before it is shown. */
export function readCode(text: string): NamedPuzzle {
  const code = text.replaceAll(/[\s\p{Cf}]/gu, '').toUpperCase();
  if (!/^[\dA-Z]+$/.test(code)) throw new InputError('a puzzle code has only letters and digits');
  const body = code.slice(0, -CHECK_LENGTH);
  const mistyped = new InputError('the puzzle code is mistyped or cut short; copy all of it again');
  if (!passesCheck(code)) throw mistyped;
  if (!isKnownVersion(code)) {
    throw new InputError('the puzzle code is from a later balloon-bash; update to open it');
  }

  let number = numberOf(body.slice(1));
  const read = (field: Field): number => {
    const count = BigInt(FIELDS[field].count);
    const value = Number(number % count) + FIELDS[field].least;
    number /= count;
    return value;
  };
  const nameLength = code.startsWith(NAMED) ? read('nameLength') : 0;
  const name = new TextDecoder().decode(
    Uint8Array.from({ length: nameLength }, () => read('byte')),
  );
  const [rows, cols] = [read('rows'), read('cols')];
  const switches = SWITCHES.filter(() => read('switch') === 1);
  const next = Array.from({ length: read('length') }, () => read('color'));
  const board = makeBoard(rows, cols, () => read('piece'));
  if (number > 0n) throw mistyped;
  return {
    puzzle: { ...Object.fromEntries(switches.map((rule) => [rule, true])), next, board },
    name,
  };
}

/** Whether a word of letters and digits is a whole code, of a version that can be read. */
export function isIntactCode(word: string): boolean {
  const code = word.toUpperCase();
  return isKnownVersion(code) && passesCheck(code);
}

function isKnownVersion(code: string): boolean {
  return code.startsWith(BARE) || code.startsWith(NAMED);
}

function passesCheck(code: string): boolean {
  const body = code.slice(0, -CHECK_LENGTH);
  return body.length >= 2 && code.length <= LONGEST_CODE && body + checkOf(body) === code;
}

function checkOf(body: string): string {
  let check = 0;
  for (const character of body) check = (check * BASE + parseInt(character, BASE)) % CHECK_PRIME;
  return check.toString(BASE).toUpperCase().padStart(CHECK_LENGTH, '0');
}

function numberOf(characters: string): bigint {
  return Array.from(characters).reduce(
    (number, character) => number * BigInt(BASE) + BigInt(parseInt(character, BASE)),
    0n,
  );
}
