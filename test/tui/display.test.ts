import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { cellsOf } from '../../src/layout/columns';
import { Display } from '../../src/tui/terminal/display';
import { BOLD, INVERSE, TRUE_COLOR } from '../../src/tui/terminal/cell-grid';
import { blankGrid } from '../support/blank-grid';

const [WIDTH, HEIGHT] = [14, 3];
const RED = TRUE_COLOR | 0xff0001;

/** A display on an emulator, which gives `emojiWidth` columns to each code point of an emoji. */
function open(emojiWidth = 2) {
  const term = new Terminal({ cols: WIDTH, rows: HEIGHT, allowProposedApi: true });
  const wcwidth = (code) => {
    if (code === 0x200d || code === 0xfe0f || code === 0x301) return 0;
    return code > 0xffff || code === 0x65e5 ? emojiWidth : 1;
  };
  // The width, and whether it joins the last cell, packed as the emulator wants them.
  const charProperties = (code, last) => (wcwidth(code) ? wcwidth(code) << 1 : (last & 6) | 1);
  term.unicode.register({ version: 'test', wcwidth, charProperties });
  term.unicode.activeVersion = 'test';
  let sent = '';
  const display = new Display({ write: (text) => term.write((sent = text)) });
  const glyphs = blankGrid(WIDTH, HEIGHT);
  return {
    display,
    glyphs,
    put(x, y, text, ink = -1, paper = -1, flags = 0) {
      const cells = cellsOf(text).slice(0, WIDTH - x);
      const [from, to] = [y * WIDTH + x, y * WIDTH + x + cells.length];
      glyphs.chars.splice(from, cells.length, ...cells);
      glyphs.ink.fill(ink, from, to);
      glyphs.paper.fill(paper, from, to);
      glyphs.flags.fill(flags, from, to);
    },
    /** What one paint sends between the marks of synchronised output, with ^ for each CSI. */
    paint() {
      sent = '';
      expect(display.paint(glyphs)).toBe(sent !== '');
      return sent && /^\^\?2026h(.+)\^\?2026l$/.exec(sent.replaceAll('\x1b[', '^'))[1];
    },
    async shown() {
      await new Promise<void>((resolve) => term.write('', resolve));
      return glyphs.chars.map((_, at) => {
        const cell = term.buffer.active.getLine(Math.floor(at / WIDTH)).getCell(at % WIDTH);
        const ink = cell.getFgColor() | (cell.isFgRGB() ? TRUE_COLOR : 0);
        const paper = cell.getBgColor() | (cell.isBgRGB() ? TRUE_COLOR : 0);
        const flags = (cell.isBold() ? BOLD : 0) | (cell.isInverse() ? INVERSE : 0);
        return look(cell.getChars() || ' ', ink, paper, flags);
      });
    },
    wanted: () =>
      glyphs.chars.map((char, at) =>
        look(char, glyphs.ink[at], glyphs.paper[at], glyphs.flags[at]),
      ),
  };
}

/** What can be seen of a cell. */
const look = (char, ink, paper, flags) =>
  char === ' ' && !(flags & INVERSE) ? { paper } : { char, ink, paper, flags };

test('only the cells that look different are sent', () => {
  const { put, paint } = open();
  put(0, 0, 'ab', RED, 4);
  put(2, 0, ' ', 3, 4, BOLD);
  put(4, 0, 'c', RED, 12);
  put(9, 0, 'd', 200, 12, BOLD);
  put(3, 2, 'e', 9);
  expect(paint()).toBe(
    '^m^H^2J^1H^0;38;2;255;0;1;48;5;4mab^m^44m ^1C^0;38;2;255;0;1;48;5;12mc^4C^m^1;104;38;5;200md^m^3H^3;4H^91me^m',
  );
  expect(paint()).toBe('');
  put(2, 0, ' ', 5, 4, BOLD);
  expect(paint()).toBe('');
  put(1, 0, 'x');
  expect(paint()).toBe('^1H^1Cx');
});

test('a row is wiped when an emoji comes or goes, but not for a change beside one', () => {
  const { put, paint } = open();
  paint();
  put(0, 1, '👩‍💻');
  expect(paint()).toBe(`^2H^K^2H  ^1G👩‍💻^2G^C${' '.repeat(WIDTH - 2)}`);
  put(5, 1, 'a');
  expect(paint()).toBe('^2H^5Ca');
  put(0, 1, 'bc');
  expect(paint()).toBe('^2H^K^2Hbc   a        ');
});

test('all is sent again after a clear, and at another size', () => {
  const { display, put, paint } = open();
  put(0, 1, 'a');
  const first = paint();
  display.clear();
  expect(paint()).toBe(first);
  display.paint(blankGrid(2, 2));
  expect(paint()).toBe(first);
});

const color = fc.constantFrom(-1, 0, 1, 7, 8, 15, 16, 27, 255, TRUE_COLOR, RED, TRUE_COLOR | 0x1b);
const stroke = fc.tuple(
  ...[
    fc.nat(WIDTH - 1),
    fc.nat(HEIGHT - 1),
    fc.constantFrom('a', '   ', '▄▄ ─', '[1;2H', '48;5;300;38;5;300m'),
  ],
  ...[color, color, fc.constantFrom(0, BOLD, INVERSE, BOLD | INVERSE)],
);

test('after any frames, the terminal shows the last one', async () => {
  const property = fc.asyncProperty(fc.array(fc.array(stroke)), async (frames) => {
    const { put, paint, shown, wanted } = open();
    for (const strokes of frames) {
      for (const args of strokes) put(...args);
      paint();
    }
    expect(await shown()).toEqual(wanted());
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

describe.each([1, 2])('where each code point of an emoji takes %d columns', (emojiWidth) => {
  test.each(['👩‍💻', '👨‍👩‍👧‍👦', '🇩🇪', '❤️', '日', 'e\u0301'])('%s leaves no marks', async (name) => {
    for (const x of [3, WIDTH - 2]) {
      const { glyphs, put, paint, shown, wanted } = open(emojiWidth);
      const start = (HEIGHT - 1) * WIDTH + x;
      const around = (cells) => cells.toSpliced(start, cellsOf(name).length);
      put(0, HEIGHT - 1, 'abcxx  fg  hij', 2, 4);
      paint();
      put(x, HEIGHT - 1, name, 3, RED);
      put(0, HEIGHT - 1, 'A', 2, 4);
      paint();
      expect(around(await shown())).toEqual(around(wanted()));
      expect((await shown()).map(({ paper }) => paper)).toEqual(
        glyphs.chars.map((_, at) => glyphs.paper[at]),
      );
      put(x, HEIGHT - 1, '  ');
      paint();
      expect(await shown()).toEqual(wanted());
    }
  });
});

test('when a quarter block goes, the cells that it may have reached into are sent again', () => {
  const { put, paint } = open();
  put(2, 0, 'a▝b c');
  paint();
  put(3, 0, '-');
  expect(paint()).toBe('^1H^2Ca-b');
});

test('a true colour that is set already is not sent again', () => {
  const { put, paint } = open();
  paint();
  put(0, 0, 'a b', RED, TRUE_COLOR | 1);
  put(3, 0, 'c', RED, TRUE_COLOR | 2);
  expect(paint()).toBe('^1H^0;38;2;255;0;1;48;2;0;0;1ma b^48;2;0;0;2mc^m');
});

test('colours stay right after more of them than blessed can number', async () => {
  const { glyphs, put, paint, shown, wanted } = open();
  put(0, 0, 'a', RED, RED);
  for (let color = 0; color < 70_000;) {
    for (let at = 1; at < WIDTH * HEIGHT; at++) glyphs.paper[at] = TRUE_COLOR | color++;
    paint();
  }
  expect(await shown()).toEqual(wanted());
});
