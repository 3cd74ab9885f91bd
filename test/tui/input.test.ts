import fc from 'fast-check';
import { inputDecoder } from '../../src/tui/terminal/input';
import { forAll } from '../support/property';

beforeAll(() => void jest.useFakeTimers());

/** Decodes some reads; a number among them is a pause of that many milliseconds. */
function decode(...reads) {
  const inputs = [];
  const decoder = inputDecoder(
    (input) => inputs.push(input.key ?? `${input.kind} ${input.x},${input.y}`),
    () => undefined,
  );
  for (const read of reads) {
    if (typeof read === 'number') jest.advanceTimersByTime(read);
    else decoder.write(Buffer.from(read));
  }
  jest.runAllTimers();
  return inputs;
}

test.each([
  ['both kinds of arrow, with modifiers too', ['\x1b[A\x1bOB\x1b[1;5C'], ['up', 'down', 'right']],
  ['Enter, once', ['\r', '\n', '\r\n'], ['enter', 'enter', 'enter']],
  [
    'a quick click with keys beside it',
    ['a\x1b[<0;3;4M\x1b[<0;3;4m\x03'],
    ['a', 'press 2,3', 'release 2,3', 'ctrl-c'],
  ],
  ['a report far to the right', ['\x1b[<0;300;4M'], ['press 299,3']],
  ['a report with a long pause inside', ['\x1b[<0;1', 5000, '2;4m'], ['release 11,3']],
  ['a report that never ends, then Ctrl-C', ['\x1b[<0;1', '\x03'], ['ctrl-c']],
  [
    'drag, hover, wheel and right button',
    ['\x1b[<32;1;1M\x1b[<35;1;1M\x1b[<65;1;1M\x1b[<2;1;1M\x1b[<2;1;1m'],
    ['drag 0,0', 'hover 0,0', 'wheel-down 0,0', 'cancel 0,0'],
  ],
  ['the middle button and button 8', ['\x1b[<1;1;1M\x1b[<128;1;1M\x1b[<128;1;1m'], []],
  [
    'an old-style report',
    [
      [27, 91, 77, 32, 200, 36],
      [27, 91, 77, 35, 200, 36],
    ],
    ['press 167,3', 'release 167,3'],
  ],
  [
    'Esc alone, and before a key',
    ['\x1b', 100, 'A', '\x1bq', '\x1b\x1b[D'],
    ['escape', 'A', 'escape', 'q', 'escape', 'left'],
  ],
  ['unknown keys and reports', ['\x1b[15~\x1b[[A\x1b[I\x1b[?1;2c\x05'], []],
  ['a broken character, then a key', [[0xe6, 0x71]], ['q']],
])('%s', (_, reads, expected) => {
  expect(decode(...reads)).toEqual(expected);
});

test('where the reads are split makes no difference', () => {
  const bytes = Buffer.from('é\x1b[<0;230;4M日\x1b[<0;230;4m\x1b[D🎈q');
  forAll([fc.uniqueArray(fc.nat(bytes.length))], (cuts) => {
    const ends = [0, ...cuts.sort((a, b) => a - b), bytes.length];
    const reads = ends.slice(1).map((end, index) => bytes.subarray(ends[index], end));
    expect(decode(...reads)).toEqual([
      'é',
      'press 229,3',
      '日',
      'release 229,3',
      'left',
      '🎈',
      'q',
    ]);
  });
});
