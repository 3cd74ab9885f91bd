import fc from 'fast-check';
import { codeOf, puzzleOfCode } from '../../../../src/games/balloons/puzzle/code';
import { formatPuzzle } from '../../../../src/games/balloons/puzzle/text';
import CODES from '../../../fixtures/puzzle-codes.json';
import { forAll } from '../../../support/property';
import { puzzles } from '../../../support/puzzles';

const CODE = 'AULVOT3HLJ3HWZYB2RB0PK';
const CHARACTERS = Array.from({ length: 36 }, (_, digit) => digit.toString(36).toUpperCase());

test.each(Object.entries(CODES))('%s opens for ever', (code, text) => {
  expect(formatPuzzle(puzzleOfCode(code))).toBe(text);
});

test('every puzzle comes back from its code', () => {
  forAll([fc.oneof(puzzles(8), puzzles(20))], (puzzle) => {
    expect(puzzleOfCode(codeOf(puzzle))).toEqual(puzzle);
  });
});

test.each([
  [8, 64],
  [20, 297],
])('the fullest puzzle of side %i takes %i letters and digits', (side, length) => {
  const board = Array(side).fill(Array(side).fill(11));
  const puzzle = { board, next: Array(20).fill(9), diagonal: true, items: true, chains: true };
  expect(codeOf(puzzle)).toMatch(new RegExp(`^[A-Z\\d]{${length}}$`));
  expect(puzzleOfCode(codeOf(puzzle))).toEqual(puzzle);
});

test('case and white space do not matter', () => {
  expect(puzzleOfCode(' aulvot3h\r\nLJ3H\u00a0wzyb\u200b2rb0pk\t')).toEqual(puzzleOfCode(CODE));
});

test('any wrong character, swap, gap or cut is refused as such', () => {
  const slips = [...CODE].flatMap((own, at) => {
    const [before, after] = [CODE.slice(0, at), CODE.slice(at + 1)];
    return [
      ...CHARACTERS.map((other) => before + other + after),
      before + after.slice(0, 1) + own + after.slice(1),
      ...[before + after, before, after].filter(Boolean),
    ];
  });
  for (const slip of slips.filter((code) => code !== CODE)) {
    expect(() => puzzleOfCode(slip)).toThrow('mistyped or cut');
  }
});

test.each([
  ['a later version', `C00${((12 * 36 * 36) % 46_649).toString(36)}`, 'later balloon-bash'],
  ['punctuation', `${CODE}!`, 'only letters and digits'],
  ['a million letters', 'A'.repeat(1e6), 'mistyped'],
])('%s is named', (_, code, cause) => {
  expect(() => puzzleOfCode(code)).toThrow(cause);
});
