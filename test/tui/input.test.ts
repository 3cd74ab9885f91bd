import fc from 'fast-check';
import { Display } from '../../src/tui/terminal/display';
import { inputDecoder } from '../../src/tui/terminal/input';
import { mouseInputOf } from '../../src/tui/terminal/mouse';
import { casesOf, forAll } from '../support/property';

beforeAll(() => void jest.useFakeTimers());

const RUNS = casesOf(500);

function show(input) {
  if (input.kind === 'key') return input.latin ? `${input.key}=${input.latin}` : input.key;
  return input.kind === 'paste' ? `paste ${input.text}` : `${input.kind} ${input.x},${input.y}`;
}

const display = new Display({ write: () => true });
let onMouse;
display.on('mouse', (event) => onMouse(mouseInputOf(event)));

/** The decoder with blessed behind it, joined as Terminal joins them. */
function decoderFor(onInput, onReply) {
  onMouse = (input) => input && onInput(input);
  return inputDecoder({ onInput, onReply, onMouseReport: (report) => display.decodeMouse(report) });
}

/** Decodes some reads; a number among them is a pause of that many milliseconds. */
function listen(reads) {
  const [inputs, answers] = [[], []];
  const decoder = decoderFor(
    (input) => inputs.push(show(input)),
    (answer) => answers.push(answer),
  );
  for (const read of reads) {
    if (typeof read === 'number') jest.advanceTimersByTime(read);
    else decoder.write(Buffer.from(read));
  }
  jest.runAllTimers();
  return { inputs, answers };
}

const decode = (...reads) => listen(reads).inputs;
const paste = (text) => `\x1b[200~${text}\x1b[201~`;

test.each([
  ['arrows of each kind', '\x1b[A\x1bOB\x1b[1;5C\x1b[d\x1bOa', 'up down right left up'],
  ['Enter, once', '\n\r\r\n', 'enter enter enter'],
  ['Tab and Delete', '\t\x1b[Z\x1b[3~\x1b[3;2~\x1b[3$x', 'tab shift-tab delete delete delete x'],
  [
    'Home, End and the pages',
    '\x1b[H\x1bOF\x1b[7~\x1b[5;5~\x1b[6^',
    'home end home pageup pagedown',
  ],
  ['Ctrl', '\x18\x03\x1b[99;5u\x1b[27;5;120~', 'ctrl-x ctrl-c ctrl-c ctrl-x'],
  ['Alt', '\x1bq\x1b\r\x1b[1;3D\x1b[113;3u\x1bé', 'alt-q alt-enter alt-left alt-q alt-é'],
  ['Alt in rxvt and PuTTY', '\x1b\x1b[D\x1b\x1bOA\x1b\x1b[5~', 'alt-left alt-up alt-pageup'],
  ['Esc, quickly repeated', '\x1b\x1b\x1b', 'escape escape escape'],
  ['Esc just before an answer', '\x1b\x1b[?1;2ca\x1b\x1b]11;\x07b', 'escape a escape b'],
  ['Ctrl-C straight after Esc', '\x1b\x03', 'ctrl-c'],
  ['the keypad as numbers', '07+-\r', '0 7 + - enter'],
  ['the keypad as an application', '\x1bOp\x1bOw\x1bOy\x1bOk\x1bOm\x1bOM', '0 7 9 + - enter'],
  ['the keypad with Shift', '\x1bO2M\x1bO1;2M\x1bO2k', 'enter enter +'],
  [
    "kitty's keypad, and its Caps Lock",
    '\x1b[57400u\x1b[57413u\x1b[57414u\x1b[57358u',
    '1 + enter',
  ],
  ['keys with Shift', '\x1b[13;2u\x1b[27;2;13~\x1b[9;2u\x1b[113;2u', 'enter enter shift-tab Q'],
  ['Russian and Ukrainian', 'йГіх', 'й=q Г=U і=s х=['],
  ['Greek, Hebrew, Arabic, Korean and Thai', 'θרضㅜะ', 'θ=u ר=r ض=q ㅜ=n ะ=t'],
  ['letters of no known layout', 'é日🎈', 'é 日 🎈'],
])('keys: %s', (_, bytes, expected) => {
  expect(decode(bytes)).toEqual(expected.split(' '));
});

test.each([
  [
    'a quick click with keys beside it',
    ['a\x1b[<0;3;4M\x1b[<0;3;4m\x03'],
    ['a', 'press 2,3', 'release 2,3', 'ctrl-c'],
  ],
  ['a report far to the right', ['\x1b[<0;300;4M'], ['press 299,3']],
  ['a report with a long pause inside', ['\x1b[<0;1', 5000, '2;4m'], ['release 11,3']],
  ['a report whose Esc [ comes early', ['\x1b[', 1500, '<0;2;4M'], ['press 1,3']],
  ['a report whose Esc comes early', ['\x1b', 300, '[<0;2;4M'], ['escape', 'press 1,3']],
  [
    'drag, hover, wheel and right button',
    ['\x1b[<32;1;1M\x1b[<35;1;1M\x1b[<65;1;1M\x1b[<2;1;1M\x1b[<2;1;1m'],
    ['drag 0,0', 'hover 0,0', 'wheel-down 0,0', 'cancel 0,0'],
  ],
  ['the middle button and button 8', ['\x1b[<1;1;1M\x1b[<128;1;1M\x1b[<128;1;1m'], []],
  [
    'old-style reports, with Ctrl too',
    ['\x1b[M ', [200, 36], '\x1b[M#', [200, 36], '\x1b[M3!!'],
    ['press 167,3', 'release 167,3', 'release 0,0'],
  ],
  [
    'a sideways wheel, and drags with other buttons',
    ['\x1b[<66;1;1M\x1b[<33;1;1M\x1b[<34;1;1M'],
    [],
  ],
  ['a hover with Shift and Ctrl', ['\x1b[<55;2;1M'], ['hover 1,0']],
  ["urxvt's hover before the first click", ['\x1b[<31;2;1M\x1b[M?#!'], ['hover 1,0', 'hover 2,0']],
  ['an old-style drag, far down', ['\x1b[M@!', [240], '\x1b[MC!!'], ['drag 0,207', 'hover 0,0']],
  ['an old-style report from beyond its reach', ['\x1b[M \0qu'], ['u']],
  [
    'Esc alone',
    ['\x1b', 100, 'O', '\x1b', 100, '\x1b[D', '\x1b', 900, '['],
    ['escape', 'O', 'escape', 'left', 'escape', '['],
  ],
  ['unknown keys', ['\x1b[15~\x1b[[A\x1bOP\x1b[I\x1b[1;2R\x1b[99999999u\x1b[55296u\x00\u009b'], []],
  ['a broken character, then a key', [[0xe6, 0x71, 0xed, 0xa0, 0x80, 0xff]], ['q']],
  ['a paste', [`a${paste('run quick')}b`], ['a', 'paste run quick', 'b']],
  ['a paste of lines and controls', [paste('a\r\nb\x03\x1b[20\n\x1b'), 'q'], ['paste a b[20', 'q']],
  ['a slow paste', ['\x1b[200~r', 1500, 'u', 1500, 'n\x1b', 1500, '[201~'], ['paste run']],
  [
    'a paste that stalls',
    ['\x1b[200~1', 3000, 'q', 60_000, '2\x1b', 3000, '[201~u'],
    ['paste 1q2', 'u'],
  ],
  ['a paste that stalls before a colour', ['\x1b[200~1', 3000, '\x1b[mq\x1b[201~'], ['paste 1[mq']],
  ['a paste that never ends, and Ctrl-C', ['\x1b[200~run', 3000, '\x03'], ['paste run', 'ctrl-c']],
  [
    'a paste that never ends, and an arrow',
    ['\x1b[200~run', 3000, '\x1b[Dq'],
    ['paste run', 'left', 'q'],
  ],
  [
    'Esc just before a click or a paste',
    ['\x1b\x1b[<0;1;1M\x1b', paste('a')],
    ['escape', 'press 0,0', 'escape', 'paste a'],
  ],
  ['Alt-] and Alt-[, then keys', ['\x1b]', 1500, 'a', 600, 'q\x1b[', 2100, 'u'], ['q', 'u']],
])('%s', (_, reads, expected) => {
  expect(decode(...reads)).toEqual(expected);
});

test.each([
  ['\x1b]11;rgb:ffff/0000/0000\x1b\\', ']11;rgb:ffff/0000/0000'],
  ['\x1b]11;rgb:ff/00/00\x07', ']11;rgb:ff/00/00'],
  ['\x1bP>|quick(379)\x1b\\', 'P>|quick(379)'],
  ['\x1b_Gi=1;OK\x1b\\', '_Gi=1;OK'],
  ['\x1b[?64;1;22c', '[?64;1;22c'],
  ['\x1b[?2026;2$y', '[?2026;2$y'],
  ['\x1b[2;3R', '[2;3R'],
])('the answer %j is no key, wherever it pauses', (bytes, answer) => {
  expect(listen([`a${bytes}b`])).toEqual({ inputs: ['a', 'b'], answers: [answer] });
  for (let cut = 2; cut < bytes.length; cut++) {
    expect(decode(bytes.slice(0, cut), 300, `${bytes.slice(cut)}b`)).toEqual(['b']);
  }
});

test.each(['\x1b[<0;1', '\x1b[M!', '\x1bO', '\x1b]11;', '\x1bPq\x1b'])(
  'Ctrl-C works after the unfinished %j',
  (start) => expect(decode(start, '\x03')).toEqual(['ctrl-c']),
);

test('an Esc that has waited through a long frame still meets the rest of its sequence', () => {
  const inputs = [];
  const decoder = decoderFor((input) => inputs.push(show(input)), jest.fn());
  decoder.write(Buffer.from('\x1b'));
  // The read that is ready comes after the timers that are due.
  setTimeout(() => decoder.write(Buffer.from('[A')), 60);
  jest.runAllTimers();
  expect(inputs).toEqual(['up']);
});

test.each([
  ['\x1b[', 'm', 0],
  ['\x1b]', '\x07', 0],
  ['\x1bP', '\x1b\\', 0],
  ['\x1b[200~', '\x1b[201~', 65_536],
])('a megabyte after %j is not kept', (start, end, pasted) => {
  const decoder = decoderFor(jest.fn(), jest.fn());
  const flood = start + '1'.repeat(1e6);
  decoder.write(Buffer.from(flood));
  expect(JSON.stringify(decoder).length).toBeLessThan(pasted + 1000);
  expect(listen([flood, end, 'q'])).toEqual({
    inputs: pasted ? [`paste ${'1'.repeat(pasted)}`, 'q'] : ['q'],
    answers: [],
  });
});

const PARTS = [
  ...['\x1b', '\x1b[', '\x1bO', '\x1b]', '\x1bP', '\x1b\\', '\x1b[M', '\x1b[<0;2;3', '\x1b[20'],
  ...['\x1b[200~', '\x1b[201~', '1'.repeat(70), ...'0;[~$MmuAq\r\n\x07\x03й日🎈'],
];
const noise = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PARTS), weight: 4 },
      { arbitrary: fc.uint8Array({ maxLength: 3 }), weight: 1 },
    ),
    { size: 'medium' },
  )
  .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));

test('any bytes, cut anywhere, give the same inputs as uncut, and no input holds a control', () => {
  forAll(
    [noise, fc.array(fc.nat())],
    (bytes, cuts) => {
      const ends = [0, ...cuts.map((cut) => cut % (bytes.length + 1)), bytes.length];
      ends.sort((a, b) => a - b);
      const whole = listen([bytes]);
      expect(listen(ends.slice(1).map((end, at) => bytes.subarray(ends[at], end)))).toEqual(whole);
      expect(listen(Array.from(bytes, (byte) => [byte]))).toEqual(whole);
      expect(whole.inputs.join()).not.toMatch(/\p{Cc}|NaN|undefined/u);
    },
    RUNS,
  );
});

test('after any bytes and a pause, Ctrl-C works', () => {
  forAll([noise], (bytes) => expect(decode(bytes, 3000, '\x03').at(-1)).toBe('ctrl-c'), RUNS);
});
