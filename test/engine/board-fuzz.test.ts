import fc from 'fast-check';
import { formatBoard, InputError, parseBoard } from '../../src';
import { readBoard } from '../../src/engine/text/board-reader';
import { boards, forAll } from '../support/property';

const PIECES = Array.from({ length: 13 }, (_, piece) => piece);

const playable = boards([0, 1, 2, 3, 4], { minRows: 2 }).filter(
  (board) => board[0].length > 1 && board.flat().some(Boolean),
);

const styles = fc.record({
  signs: fc.constantFrom('01234', '.1234', '.RGBY', '0rgby', '-RGBY', '_1234'),
  between: fc.constantFrom('', ' ', '   ', ',', ', ', ';', '\t'),
  indent: fc.constantFrom('', '  ', '\t'),
  title: fc.constantFrom('Level 1', '# my board', 'A hard one'),
  end: fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \n'),
});

const write = (board, { signs, between, indent, title, end }) =>
  [title, ...board.map((row) => indent + row.map((piece) => signs[piece]).join(between))].join(end);

function attempt(text, hints = {}) {
  try {
    return readBoard(text, hints);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}+$/u);
    return undefined;
  }
}

test('written board text reads back the same', () => {
  forAll(
    [boards(PIECES)],
    (board) => expect(parseBoard(formatBoard(board)).board).toEqual(board),
    1000,
  );
});

test('each board of a file is found, in any style', () => {
  // Nothing tells these from a ruler.
  const isClear = (board) => board.every((row) => row.some(Boolean));
  forAll(
    [fc.array(playable.filter(isClear), { minLength: 1, maxLength: 3 }), styles],
    (all, style) => {
      const text = all.map((board) => write(board, style)).join(style.end);
      expect(all.map((_, at) => readBoard(text, { pick: at + 1 }).board)).toEqual(all);
    },
    300,
  );
});

test('a table with blanks for empty cells reads back, given its size', () => {
  forAll(
    [playable, fc.constantFrom(',', ';', '\t')],
    (board, between) => {
      const text = board.map((row) => row.map((piece) => piece || '').join(between)).join('\r\n');
      expect(readBoard(text, { rows: board.length, cols: board[0].length }).board).toEqual(board);
    },
    500,
  );
});

test('a slip in one cell never makes a row vanish', () => {
  const wide = playable.filter((board) => board[0].length > 2);
  const slips = fc.constantFrom('x', 'NaN', '#REF!', '1.5', '-1', '?');
  forAll(
    [wide, fc.nat(), fc.nat(), slips, fc.constantFrom(' ', ',')],
    (board, row, col, slip, between) => {
      const cells = board.map((pieces) => pieces.map((piece) => String(piece + 1)));
      cells[row % cells.length][col % cells[0].length] = slip;
      const text = cells.map((line) => line.join(between)).join('\n');
      expect(() => parseBoard(text)).toThrow(`line ${(row % cells.length) + 1}:`);
    },
    300,
  );
});

test('any text gives a board or a named error', () => {
  const bits = [
    ...'0129rRxW.*#-_=,;| \t\n\n\n[]{}"/',
    '2 2',
    '2x2',
    ':',
    'Title',
    '---',
    ',,',
    '```',
  ];
  const likely = fc.string({ unit: fc.constantFrom(...bits), maxLength: 40, size: 'max' });
  const number = fc.integer({ min: 1, max: 4 });
  const hints = fc.record(
    { pick: number, rows: number, cols: number, colorsFromZero: fc.boolean() },
    { requiredKeys: [] },
  );
  forAll(
    [fc.oneof({ arbitrary: likely, weight: 5 }, fc.string({ unit: 'binary' })), hints],
    (text, given) => {
      const reading = attempt(text, given);
      if (!reading) return;
      const { board, lines } = reading;
      expect([...new Set(board.map((row) => row.length))]).toEqual([board[0].length]);
      expect(board.flat().filter((piece) => !PIECES.includes(piece))).toEqual([]);
      expect(lines).toHaveLength(board.length);
    },
    3000,
  );
});
