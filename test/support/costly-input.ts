const FILE = 4 * 1024 * 1024 - 200;
const LINE = 1_000_000;
/** Linux takes no longer argument. */
const ARGUMENT = 130_000;

const fill = (text: string, length = FILE) =>
  text.repeat(Math.floor(length / Buffer.byteLength(text)));
const BOARD = 'breaker --seed a --print-board --board -';
const REPLAY = '{"version":1,"game":"balloons","seed":"a","options":{},"moves":';

/** The longest game that there can be, with a colour given for each move. Every third one pops. */
export function longestReplay(moves = 100_000): string {
  const board = [[2], [0], [0], [0], [0], [0]];
  const ones = Array(moves).fill(1);
  const options = { rows: 6, cols: 1, colors: 2, board, next: ones };
  return JSON.stringify({
    version: 1,
    game: 'balloons',
    seed: 'a',
    options,
    moves: ones.join(' '),
  });
}

/** Input made to be slow or large: what it is, the arguments, standard input, and the answer. */
export const COSTLY_INPUT: [string, string | string[], () => string, RegExp][] = [
  ['A move of a million spaces', 'lines', () => `1${fill(' ', LINE)}x\n`, /"1" is not a move/],
  ['A move of a million digits', 'breaker', () => `${fill('1', LINE)}\n`, /is not a move/],
  ['Half a million moves on a line', 'breaker', () => `${fill('0 ', LINE)}\n`, /is not a move/],
  ['A line without end', 'lines', () => fill('1'), /limit of 1 MiB/],
  ['A name of accents', 'candy', () => `a${fill('\u0301\u0323', LINE)}\n`, /at most 20/],
  ['A long choice in the menu', 'menu', () => `${fill('a', LINE)} !\n`, /Type a number/],
  ['A flag of spaces', ['--theme', `a${fill(' ', ARGUMENT)}b`], () => '', /Allowed choices/],
  ['A flag of digits', ['solve', 'drop', '--time', `${fill('1', ARGUMENT)}x`], () => '', /--time/],
  ['A long seed', ['--print-board', '--seed', fill('é', ARGUMENT)], () => '', /^0 0 0/m],
  ['A board padded with newlines', BOARD, () => `12\n21${fill('\n')}`, /^1 2\n2 1\n$/],
  ['A board padded with spaces', BOARD, () => `1${fill(' ')}2\n2 1`, /^1 2\n2 1\n$/],
  ['A board padded with Ctrl-Z', BOARD, () => `12\n21${fill('\x1a')}`, /^1 2\n2 1\n$/],
  ['A board padded with fences', BOARD, () => `12\n21${fill('\n```')}`, /^1 2\n2 1\n$/],
  ['Two million lines of 1', BOARD, () => fill('1\n'), /too much for a board/],
  ['Two million cells on a line', BOARD, () => fill('1\u00a0'), /too much for a board/],
  ['A grid just within the limits', BOARD, () => fill(`${fill('1', 30)}\n`, 410_000), /13225 rows/],
  ['A row just within the limits', BOARD, () => fill('x', 390_000), /only words/],
  [
    'Letters just within the limits',
    BOARD,
    () => fill(`${fill('WK', 30)}\n`, 410_000),
    /13225 rows/,
  ],
  ['Tabs in a size line', BOARD, () => `1${fill('\t', 390_000)}x\n12\n21`, /line \d/],
  ['Thousands of boards', BOARD, () => fill('2x2\n12\n21\n', 60_000), /6000 boards/],
  ['Thousands of titles', BOARD, () => `12\n21\n${fill('Title\n', 110_000)}21`, /2 boards/],
  ['Open brackets', BOARD, () => fill('[', 390_000), /never closed/],
  [
    'A replay of brackets',
    'replay -',
    () => `${fill('[', FILE / 2)}${fill(']', FILE / 2)}`,
    /replay/,
  ],
  ['A replay of empty objects', 'replay -', () => `${REPLAY}[${fill('{},')}{}]}`, /replay/],
  [
    'A replay of many fields',
    'replay -',
    () => `${REPLAY}[]${Array.from({ length: 300_000 }, (_, at) => `,"a${at}":1`).join('')}}`,
    /replay/,
  ],
  ['A replay of two million moves', 'replay -', () => `${REPLAY}"${fill('1 ')}"}`, /100,000/],
  ['100,000 moves with their colours given', 'replay - --json', longestReplay, /"score":999990/],
];
