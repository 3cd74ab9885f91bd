import fc from 'fast-check';
import { formatBoard, InputError, parseBoard } from '../../src';
import { boards, forAll } from '../support/property';

test.each([
  ['as written', '1 2 0 3\n4 0 1 1\n'],
  ['commas', '1,2,0,3\n4, 0, 1, 1'],
  ['semicolons', '1;2;0;3\n4;0;1;1'],
  ['tabs', '1\t2\t0\t3\n4\t0\t1\t1'],
  ['several spaces and indentation', '   1   2  0  3\n\t4 0\u00a01 1  '],
  ['nothing between cells', '1203\n4011'],
  ['dots and initials', 'R g . B\ny.rR'],
  ['an array a line', '[1, 2, 0, 3]\n[4, 0, 1, 1]'],
  ['JSON', '[[1,2,0,3],[4,0,1,1]]'],
  [
    'indented JSON',
    JSON.stringify(
      [
        [1, 2, 0, 3],
        [4, 0, 1, 1],
      ],
      null,
      2,
    ),
  ],
  ['braces', '{ {1, 2, 0, 3}, {4, 0, 1, 1} };'],
  ['an assignment', "board = [\n  ['R', 'G', '.', 'B'], // top\n  [4, 0, 1, 1],\n];"],
  ['an assignment on its own line', 'board =\n[[1,2,0,3],[4,0,1,1]]'],
  ['a declaration', 'int board[2][4] = {{1,2,0,3},\n{4,0,1,1}};'],
  ['Java', 'int[][] board = new int[][] {{1,2,0,3},{4,0,1,1}};'],
  ['Windows', '\uFEFF1 2 0 3\r\n\r\n4 0 1 1\r\n\r\n'],
  ['old Macs', '1 2 0 3\r4 0 1 1\r'],
  ['a title', 'My favourite board\n========\n1 2 0 3\n4 0 1 1'],
  ['a title with a number', 'Level 1\n1 2 0 3\n4 0 1 1'],
  ['a title of mostly initials', 'Board\nRG.B\nY.RR'],
  ['a title in brackets', '[Level 1]\n1203\n4011'],
  ['a comment', '# level 1\n1203\n4011'],
  ['a size line', '2 4 5\n1 2 0 3\n4 0 1 1'],
  ['a title and a size line', 'Puzzle one\n2x4\n1203\n4011'],
  ['a spreadsheet', 'sep=;\nMy board;;;\n;;;\n"1";"2";"0";"3";\n"4";"0";"1";"1";\n;;;'],
  ['a Markdown fence', '```text\n1203\n4011\n```'],
  ['exponents', '1.00e+00 2.00e+00 0.00e+00 3.00e+00\n4E+00 0 1 1'],
  ['decimals', '1.0,2.0,0.0,3.0\n4.0,0.0,1.0,1.0'],
])('reads %s', (_, text) => {
  expect(parseBoard(text).board).toEqual([
    [1, 2, 0, 3],
    [4, 0, 1, 1],
  ]);
});

test('a title as wide as the board is still a title', () => {
  expect(parseBoard('Level 1\n1 2\n2 1').board).toHaveLength(2);
});

test('a first line that could be a row is one', () => {
  expect(parseBoard('2 3 5\n1 1 1\n2 2 2').board).toHaveLength(3);
});

test.each([
  ['nothing', ' \n\n', /empty/],
  ['only words', 'hello there', /line 1/],
  ['a short row', '1 2 3\n\n1 2\n1 2 3', /line 3: uneven rows, 2 cells where other rows have 3/],
  ['a short first row', '1 2\n1 2 3\n1 2 3\n1 2 3', /line 1: uneven/],
  ['a word that reads as cells', 'Top\n1203\n4011', /line 1: uneven/],
  ['an unknown cell', '1 2 3\n1 x 3', /line 2: unknown cell "x"/],
  ['a bad cell in the first row', '1 2 oops\n1 2 3', /line 1: unknown cell "oops"/],
  ['a bad initial in the first row', 'RGXB\nRGBB', /line 1: unknown cell "X"/],
  ['two bad initials in the first row', 'rgxxb\nrgbbb', /line 1: unknown cell "x"/],
  ['a bad digit in the first row', '1 2 10\n1 2 3\n1 2 3', /line 1: unknown cell "10"/],
  ['a negative cell', '1 2\n-1 2', /line 2: negative cell "-1"/],
  ['a blank cell', '1,,3\n1,,3', /line 1: a cell is blank/],
  ['words below the grid', '1 2\n3 4\nthe end', /line 3: unknown cell "the"/],
  ['a size that is wrong', '15 15 5\n1203\n4011', /line 1: the size says 15 by 15/],
  ['a cut-off array', '[[1,2],\n[3,4', /line 2: a bracket is opened/],
  ['a cell outside the rows', '[[1,2],\n3,4]', /line 2: "3,4" stands outside/],
  ['an escape code', '1 2\n1 \x1b[31m', /line 2: unknown cell "\[31m"/],
])('refuses %s', (_, text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});

test('written board text reads back the same', () => {
  const pieces = Array.from({ length: 13 }, (_, piece) => piece);
  forAll(
    [boards(pieces)],
    (board) => expect(parseBoard(formatBoard(board)).board).toEqual(board),
    1000,
  );
});

test('any text gives a board or a named error', () => {
  const likely = fc.string({
    unit: fc.constantFrom(...'0129rRx.*#-=,; \t\n\n[]{}"/'),
    maxLength: 40,
  });
  const read = (text) => {
    try {
      return parseBoard(text).board;
    } catch (error) {
      return error;
    }
  };
  forAll(
    [fc.oneof(likely, fc.string({ unit: 'binary' }))],
    (text) => {
      const result = read(text);
      if (result instanceof InputError) return expect(result.message).toMatch(/^\P{Cc}+$/u);
      expect(new Set(result.map((row) => row.length)).size).toBe(1);
      expect(result.flat().every((piece) => piece >= 0 && piece <= 12)).toBe(true);
    },
    3000,
  );
});
