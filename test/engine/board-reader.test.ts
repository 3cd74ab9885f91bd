import { parseBoard } from '../../src';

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
  ['a Markdown table', '| 1 | 2 |   | 3 |\n|---|---|---|---|\n| 4 | 0 | 1 | 1 |'],
  ['column names', 'A,B,C,D\n1,2,0,3\n4,0,1,1'],
  ['a dash for empty', 'RG-B\nY_RR'],
  ['a dash before a number', '12-3\n4-11'],
  ['blank cells', '1,2,,3\n4, ,1,1'],
  ['blank cells between tabs', '1\t2\t\t3\n4\t\t1\t1'],
  ['blank strings', '[["R","G","","B"],["Y","","R","R"]]'],
  ['a count', '1\n\n1203\n4011'],
  ['a count and a size line', '1\n2 4 4\n1 2 0 3\n4 0 1 1'],
  ['a size line above a title', '4 2\nMy board\n1203\n4011'],
  ['a game ID', '4x2c4s2:1,2,0,3,4,0,1,1'],
  ['a link to a game ID', 'https://example.com/samegame.html#4x2c4s2:1,2,0,3,4,0,1,1'],
  ['a game ID as a title', '4x2c4s2#seed\n1203\n4011'],
  ['much padding', `${'\n'.repeat(1e6)}1 2 0${' '.repeat(1e6)}3\n4 0 1 1`],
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
  ['a letter among compact numbers', '12xx3\n12333', /line 1: unknown cell "x"/],
  ['a word in the first row of a table', 'NaN,2,3,1\n2,,,\n1,,,', /line 1: unknown cell "NaN"/],
  ['words in the second row', '1 2 3\nno idea yet\n1 2 3\n1 2 3', /line 2: unknown cell "no"/],
  ['a short row of letters', 'WKW\nWKRK\nKWWR', /line 1: uneven/],
  ['more letters than colours', 'ADEFH\nIJKLM', /line 2: no colour is left for "M"/],
  ['a bad digit in the first row', '1 2 10\n1 2 3\n1 2 3', /line 1: unknown cell "10"/],
  ['a negative cell', '1 2\n-1 2', /line 2: negative cell "-1"/],
  ['a short row of a table', '1,,3\n1,2\n1,2,3', /line 2: uneven/],
  ['a short row among stray separators', '1,2,3,\n1,2,\n1,2,3,', /line 2: uneven/],
  ['a short row that is indented', '1 2 3\n\t1 2\n1 2 3', /line 2: uneven/],
  ['a count that is wrong', '3\n\n123\n123\n\n321\n321', /says 3 boards, but there are 2/],
  ['a game ID with a seed', '15x10c3s2#123456', /Same Game ID with a #seed/],
  ['a game ID that is cut short', '3x2c3s2:1,1,2,3', /says 3 by 2, but has 4 cells/],
  ['too many lines', '1\n'.repeat(20_001), /20,000 lines/],
  ['too long a line', '1'.repeat(400_001), /400,000 characters/],
  ['too many arrays', '[1]'.repeat(20_001), /too many rows/],
  ['words below the grid', '1 2\n3 4\nthe end', /line 3: unknown cell "the"/],
  ['a size that is wrong', '15 15 5\n1203\n4011', /line 1: the size says 15 by 15/],
  ['a cut-off array', '[[1,2],\n[3,4', /line 2: a bracket is opened/],
  ['a cell outside the rows', '[[1,2],\n3,4]', /line 2: "3,4" stands outside/],
  ['an escape code', '1 2\n1 \x1b[31m', /line 2: unknown cell "\[31m"/],
])('refuses %s', (_, text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});
