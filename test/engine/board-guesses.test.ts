import { readBoard } from '../../src/engine/text/board-reader';

function read(text, hints = {}) {
  const { board, notes } = readBoard(text, hints);
  return [board.map((row) => row.join('')).join('/'), ...notes];
}

describe.each([
  ['a blank line', 'RGB\nGGB\n\nBBR\nRGG'],
  ['a wider gap between double-spaced rows', 'RGB\n\nGGB\n\n\n\nBBR\n\nRGG'],
  ['titles', 'Puzzle 1\n1 2 3\n2 2 3\nPuzzle 2\n3 3 1\n1 2 2'],
  ['a ruler', '1 2 3\n2 2 3\n-----\n3 3 1\n1 2 2'],
  ['size lines', '2 3\n1 2 3\n2 2 3\n2 3\n3 3 1\n1 2 2'],
  ['a count and size lines with colours', '2\n2 3 3\nRGB\nGGB\n2 3 3\nBBR\nRGG'],
  ['a row of separators', '1;2;3\n2;2;3\n;;\n3;3;1\n1;2;2'],
  ['brackets', '[[[1,2,3],[2,2,3]],[[3,3,1],[1,2,2]]]'],
  ['fences', '```\n123\n223\n```\n```\n331\n122\n```'],
  ['being game IDs', '3x2c3s2:1,2,3,2,2,3\n3x2c3s2:3,3,1,1,2,2'],
])('two boards parted by %s', (_, text) => {
  test('need --pick', () => {
    expect(() => read(text)).toThrow('it holds 2 boards; choose one with --pick N');
    expect(() => read(text, { pick: 3 })).toThrow('none for --pick 3');
  });

  test('can each be picked', () => {
    expect([1, 2].flatMap((pick) => read(text, { pick }))).toEqual(['123/223', '331/122']);
  });
});

test.each([
  ['of unlike widths', '12\n21\n\n123\n321\n111'],
  ['of unlike heights under a count', '2\n\n123\n321\n\n123\n321\n111'],
])('boards %s are several too', (_, text) => {
  expect(() => read(text)).toThrow('2 boards');
  expect(read(text, { pick: 2 })).toEqual(['123/321/111']);
});

test.each([
  ['double spacing', '12\n\n21\n\n11\n\n22', {}, '12/21/11/22'],
  ['a stray blank line', '12\n21\n11\n\n22\n33', {}, '12/21/11/22/33'],
  ['halves that --rows joins', '12\n21\n\n11\n22', { rows: 4 }, '12/21/11/22'],
  ['halves that a size line joins', '4x2\n12\n21\n\n11\n22', {}, '12/21/11/22'],
  ['a single column that starts with 1', '1\n2\n3', {}, '1/2/3'],
  ['a size line as wide as its letters', '2 3 3\nRGB\nGGB', {}, '123/223'],
  ['rows of dashes', '---\n-R-\n---', {}, '000/010/000'],
  ['dashes under a title', 'Easy\n---\nRGB\nGGB', {}, '123/223'],
  ['blanks at the ends of rows', '1,2,3\n,2,\n1,,\n,,\n,,', {}, '123/020/100/000/000'],
  ['blanks at the start, with tabs', '\t\t\n\t\t1\n3\t2\t1', {}, '000/001/321'],
  ['a blank last column, with --cols', '1;2;\n2;1;', { cols: 3 }, '120/210'],
  ['a stray separator, with --cols', '1;2;\n2;1;', { cols: 2 }, '12/21'],
  ['a blank first column, with --cols', '\t1\t2\n\t2\t1', { cols: 3 }, '012/021'],
  ['rows of blanks, with --rows', '1,2\n,\n,', { rows: 3 }, '12/00/00'],
  ['colours from zero', '. 0 .\n0 3 R', { colorsFromZero: true }, '010/141'],
])('%s: one board, and nothing to say', (_, text, hints, board) => {
  expect(read(text, hints)).toEqual([board]);
});

test.each([
  ['a blank last column', '1;2;\n2;1;', '12/21', '--cols 3'],
  ['rows of blanks under full rows', '1,2\n2,1\n,\n,', '12/21', '--rows 4'],
  ['a row of blanks under a title', 'Mine,\n,\n,1\n2,1', '01/21', '--rows 3'],
  ['strange letters', 'WWKK\nRGKw', '4433/1234', '"k" as blue and "w" as yellow'],
  ['the alphabet', 'ABCD\nDCBA', '1362/2631', '"a" as red and "d" as green'],
  ['labels', ',0,1,2\n0,3,3,1\n1,2,2,1\n2,1,2,3', '331/221/123', 'labels'],
])('%s: the guess is told', (_, text, board, note) => {
  expect(read(text)).toEqual([board, expect.stringContaining(note)]);
});

test('colours from zero leave no room for a 9', () => {
  expect(() => read('01\n89', { colorsFromZero: true })).toThrow('line 2: colours that count');
});

test.each([
  ['1 2 3 # top\n3 2 1', {}],
  ['1 2 3 // top\n3 2 1 // 2', {}],
  ['123 # 1\n321 # 2', { hasGaps: false }],
  ['1\t2\t3\t# top\n3\t2\t1', { hasGaps: false }],
  ['[1, 2, 3], # top\n[3, 2, 1]', {}],
  ['## Level #2\n123\n321', { hasGaps: false }],
  ['# 3 colours 2 3\n1 2 3\n3 2 1', {}],
  ['* * * My board * * *\n123\n321', {}],
  ['| A | B | C |\n| - | - | - |\n| 1 | 2 | 3 |\n| 3 | 2 | 1 |', {}],
  ['| one | two | three |\n|:-|:-|:-|\n| 1 | 2 | 3 |\n| 3 | 2 | 1 |', {}],
  ['1 2 3\n3 2 1\n---', {}],
])('notes, titles and rulers cost and add no row: %j', (text, hints) => {
  expect(read(text, hints)).toEqual(['123/321']);
});

test('where # is a cell, only words after it make it a comment', () => {
  const { board } = readBoard('1 # 3 # # top\n# 2 # 1', {});
  expect(board).toEqual(readBoard('1#3#\n#2#1', {}).board);
});

test.each([
  ['1 2 3 1 2 top row here\n1 2 3 1 2\n2 1 2 1 2', /^line 1: unknown cell "top"/],
  ['1 2 and so on\n1 2 3 1 2\n2 1 2 1 2', /^line 1: unknown cell "and"/],
  ['12312 the top\n12312\n21212', /^line 1: unknown cell/],
  ['RGBRG (top)\nRGBRG\nGGBRG', /^line 1: unknown cell/],
  ['123\n321\n123 the middle\n123\n321', /^line 3: unknown cell/],
  ['12312\n21212\n-----\n12312\n21212', /^line 3: these dashes may be a ruler/],
  ['| 1 | 2 |\n| - | - |\n| 2 | 1 |', /^line 2: these dashes may be a ruler/],
  ['1 O 3\n3 2 1', /^line 1: the letter O among digits/],
  ['123\nooo', /^line 2: the letter O among digits/],
  ['Bob\nRGB\nGGB', /^line 1: "Bob" may be a title or a row/],
  ['top\nRGB\nGGB', /^line 1: "top" may be a title or a row/],
  ['TRY\n123\n321', /^line 1: "TRY" may be a title or a row/],
])('a line that could be read in two ways is refused: %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
