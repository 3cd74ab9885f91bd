import fc from 'fast-check';
import { painted, resized } from '../../../../src/games/balloons/puzzle/edits';
import { readPuzzle } from '../../../../src/games/balloons/puzzle/file';
import { replacePuzzle } from '../../../../src/games/balloons/puzzle/rewrite';
import { formatPuzzle } from '../../../../src/games/balloons/puzzle/text';
import { forAll } from '../../../support/property';

const SKY = '1 . . . 1\n. . . . .\n. . . . .\n. . . . .';
const TIGHT = SKY.replaceAll(' ', '');
const FULL = '12121\n21212\n12121\n21212';
const FLAGS = '--next 1,1,1 --diagonal';
const BRIDGE = `${FLAGS}\n${SKY}`;

test.each([
  ['a note after the first row', BRIDGE.replace('. 1', '. 1 # top')],
  ['a note after the flags', `${FLAGS} // no --chains\n${SKY}`],
  ['flags on two lines', `--next 1,1,1\n--diagonal\n${SKY}`],
  ['a switch above the queue', `--diagonal\n\n--next 1,1,1\n${SKY}`],
  ['one hyphen on a line of its own', `--next 1,1,1\n-diagonal\n${SKY}`],
  ['one hyphen before the queue', `-diagonal --next 1,1,1\n${SKY}`],
  ['a minus sign and an invisible character', `\u200b--next 1,1,1\n−diagonal\n${SKY}`],
  ['long dashes', `—next 1, 1, 1 –diagonal\n${SKY}`],
  ['a title with a long dash', `Bridge—easy\n${BRIDGE}`],
  ['such a title under the flags', `${FLAGS}\nThe bridge —easy\n${SKY}`],
  ['a title that begins as a flag does', `Next to nothing\n${BRIDGE}`],
  ['a comma after the queue', `--diagonal --next 1,1,1,\n${SKY}`],
  ['a row that begins with dashes', `${FLAGS}\nR---R\n-----\n-----\n-----`],
])('reads %s', (_, text) => {
  expect(formatPuzzle(readPuzzle(text))).toBe(BRIDGE);
});

test.each(['-----', '\n-----\n', '=====', '\nThe second one', 'Puzzle 2\n--------'])(
  '%j between two puzzles is part of neither',
  (between) => {
    const text = `${BRIDGE}\n${between}\n${BRIDGE}`;
    expect([1, 2].map((pick) => formatPuzzle(readPuzzle(text, pick)))).toEqual([BRIDGE, BRIDGE]);
  },
);

test.each([
  [`--next 1\nchains\n${SKY}`, /^line 2: .*not "chains"/],
  [`chains\n--next 1\n${SKY}`, /^line 1: .*not "chains"/],
  [`chains --next 1\n${SKY}`, /^line 1: .*not "chains"/],
  [`--next 1 chains\n${SKY}`, /^line 1: .*not "chains"/],
  [`--next 1\ndiagonal: yes\n${SKY}`, /^line 2: .*not "diagonal"/],
  [`--next 1\nwith chains\n${SKY}`, /^line 2: .*not "with"/],
  [`--next 1\nuse --bombs\n${SKY}`, /^line 2: .*not "use"/],
  [`--next 1\n-diagonl\n${SKY}`, /^line 2: .*not "-diagonl"/],
  [`--next 1\n${SKY}\n--chains`, /^line 6: flags go above/],
  [`--next 1\n${SKY}\n--chains\n\n${BRIDGE}`, /^line 6: flags go above/],
  [`--next 1\n--next 2\n${SKY}`, /^line 2: a second --next/],
  [`--next 1,1,\n1\n${SKY}`, /^line 2: this may be more of the queue/],
  [`--next 1,1\n1\n${SKY}`, /^line 2: this may be more of the queue/],
  [`--next 1,1,\n1,2,1,2,1\n${SKY}`, /^line 2: this may be more of the queue/],
  [`2 . . . 2\n${BRIDGE}`, /^line 1: a row above the flags/],
  [`2 . . . 2 ${BRIDGE}`, /^line 1: .*not "2"/],
  [BRIDGE.replace('. 1', '. 1 top'), /^line 2: unknown cell "top"/],
  [`--next 1\n${TIGHT}\n-----\n${BRIDGE}`, /^line 6: these dashes/],
  [`--next 1\n${FULL}\n-----\n${BRIDGE}`, /^line 6: these dashes/],
])('refuses %j', (text, message) => {
  expect(() => readPuzzle(text, 1)).toThrow(message);
});

const NOTED = `Bridge—easy
--next 1, 1 # two
--chains // or not
A hard one
4x3
  1,0,1  # top
# Room
  0,0,0
  0,0,0
  0,0,0 // floor

The next one
${BRIDGE}
`;

test.each(['\n', '\r\n', '\r'])('saving changes only cells and flags, with %j line ends', (end) => {
  const saved = (text) =>
    replacePuzzle(NOTED.replaceAll('\n', end), readPuzzle(text), 1).split(end).join('\n');
  expect(saved('--next 1,1 --chains\n121\n...\n...\n...')).toBe(NOTED.replace('1,0,1', '1,2,1'));
  expect(saved('--next 2,3,4 --diagonal\n1.\n..\n..\n..\n.5')).toBe(
    NOTED.replace('1, 1 #', '2, 3, 4 --diagonal #')
      .replace('--chains ', '')
      .replace('4x3', '5x2')
      .replace('1,0,1', '1,0')
      .replaceAll('0,0,0', '0,0')
      .replace('floor', 'floor\n  0,5'),
  );
});

test('the note of a row that is taken away stays', () => {
  expect(replacePuzzle(`${BRIDGE}\n. . . . . # floor\n`, readPuzzle(BRIDGE))).toBe(
    `${BRIDGE}\n# floor\n`,
  );
});

test('a board in any form takes any change, and keeps its title and note', () => {
  const rows = (row) => Array(4).fill(row).join('\n');
  const forms = [SKY, TIGHT, FULL, rows('R-G'), rows('WK.'), rows('1,,2'), rows('1.0 2.0')];
  const arrays = [rows('[1, 0]'), 'board = [[1,0],[0,0],[0,0],[0,0]]', rows('| 1 | . |')];
  const side = fc.integer({ min: -1, max: 2 });
  forAll(
    [
      fc.constantFrom(...forms, ...arrays),
      side,
      side,
      fc.nat(9),
      fc.array(fc.constant(2), { maxLength: 3 }),
    ],
    (form, row, col, piece, next) => {
      const text = `Mine\n--next 1\n${form} // note`;
      const sky = painted(resized(readPuzzle(text), { row, col }), [{ row: 0, col: 0 }], piece);
      const saved = replacePuzzle(text, { ...sky, next });
      expect(formatPuzzle(readPuzzle(saved))).toBe(formatPuzzle({ ...sky, next }));
      expect(saved).toMatch(/^Mine\n[^]*\/\/ note/);
    },
    400,
  );
});
