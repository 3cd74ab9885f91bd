import fc from 'fast-check';
import { codeOf, namedCodeOf, puzzleOfCode, readCode } from '../../src/games/balloons/puzzle/code';
import { mirrored } from '../../src/games/balloons/puzzle/edits';
import { PuzzleDocument } from '../../src/play/editor/document';
import { commandOf, sharedPuzzle } from '../../src/play/editor/sharing';
import { MyPuzzles } from '../../src/store/my-puzzles';
import { contextIn, rights } from '../support/context';
import { playerIn } from '../support/players';
import { runJson } from '../support/process';
import { forAll } from '../support/property';
import { puzzles } from '../support/puzzles';

const context = contextIn(undefined, { rights });
const CODE = 'AULVOT3HLJ3HWZYB2RB0PK';
const NAMED = 'BNJCC3N2V0I4NBT6G6NXXOTQ8MB2DRMYWOV4';
const puzzle = puzzleOfCode(CODE);

test('a named code opens for ever, and is the same puzzle as the bare one', () => {
  expect(readCode(NAMED)).toEqual({ puzzle, name: 'Red Kite' });
  expect(runJson(`--puzzle ${NAMED} --seed a`)).toEqual(runJson(`--puzzle ${CODE} --seed a`));
});

test('every puzzle and name come back from their code', () => {
  forAll([puzzles(20), fc.string({ unit: 'grapheme', maxLength: 8 })], (any, name) => {
    expect(readCode(namedCodeOf({ puzzle: any, name }))).toEqual({ puzzle: any, name });
  });
});

test.each([
  ['Drachen 🪁', 'Drachen 🪁'],
  ['\x1b[2J\u202eKite\n', '[2JKite'],
  ['x'.repeat(255), 'x'.repeat(20)],
  ['x'.repeat(256), undefined],
  ['\u200b ', undefined],
])('the name %j arrives as %j', (sent, name) => {
  expect(sharedPuzzle(`Try ${commandOf({ puzzle, name: sent })}!`)).toEqual({ puzzle, name });
});

test("a friend's name is offered, but never that of one's own puzzle", () => {
  const store = new MyPuzzles(playerIn().folder);
  const opened = new PuzzleDocument(context, store, { code: CODE, name: 'Red Kite' });
  expect(opened.ownName).toBe('Red Kite');
  opened.save('Red Kite');
  expect(commandOf(opened)).toBe(`balloon-bash --puzzle ${NAMED}`);

  opened.begin(mirrored(puzzle), 'Red Kite');
  expect(opened.ownName).toBe('Red Kite 2');
  const other = new PuzzleDocument(context, store, {
    code: codeOf(mirrored(puzzle)),
    name: 'Red Kite',
  });
  expect(other.ownName).toBe('Red Kite 2');
});
