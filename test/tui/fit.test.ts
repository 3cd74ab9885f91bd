import fc from 'fast-check';
import { Canvas } from '../../src/tui/paint/canvas';
import { sampleRamp, hexOf, trueColors, mix } from '../../src/tui/paint/color';
import { fitGlyph } from '../../src/tui/paint/fit';
import { appearanceOf } from '../../src/tui/paint/appearance';
import { Sprite } from '../../src/tui/paint/sprite';
import { forAll } from '../support/property';

/** One character of samples, from a function that gives a material and a tone. */
function fit(sampleAt) {
  const samples = Array.from({ length: 64 }, (_, at) => sampleAt(at % 8, at >> 3) || [0, 0]);
  const [materials, tones] = [
    Uint8Array.from(samples, ([material]) => material),
    Float32Array.from(samples, ([, tone]) => tone),
  ];
  return fitGlyph({ width: 8, height: 8, materials, tones }, 0, 0);
}

test.each([
  ...Array.from('▁▂▃▄▅▆▇', (char, at) => [char, (x, y) => y >= 7 - at]),
  ...Array.from('▏▎▍▌▋▊▉', (char, at) => [char, (x) => x <= at]),
  ...Array.from('▘▝▖▗', (char, at) => [char, (x, y) => x >> 2 === at % 2 && y >> 2 === at >> 1]),
  ['▀', (x, y) => y < 4],
  ['▐', (x) => x >= 4],
])('a picture of %s is fitted with it', (char, isInked) => {
  expect(fit((x, y) => isInked(x, y) && [1, 0])).toMatchObject({
    char,
    ink: { cover: 1 },
    paper: { cover: 0 },
  });
});

test.each([
  ['nothing', () => false, undefined],
  ['an even colour', () => [1, 0.5], { char: ' ', paper: { cover: 1, tone: 0.5 } }],
  ['faint shading', (x) => [1, x / 100], { char: ' ' }],
  [
    'the top eighths',
    (x, y) => y < 3 && [1, 0],
    { char: '▅', ink: { cover: 0 }, paper: { cover: 1 } },
  ],
  [
    'a highlight',
    (x, y) => [1, +(x < 4 && y < 4)],
    { char: '▘', ink: { tone: 1 }, paper: { tone: 0 } },
  ],
  [
    'two materials',
    (x) => [x < 3 ? 2 : 1, 0],
    { char: '▍', ink: { material: 2 }, paper: { material: 1 } },
  ],
  ['a ragged edge', (x, y) => (y >= 6 || (y === 5 && x === 0)) && [1, 0], { char: '▂' }],
])('%s', (_, sampleAt, expected) => {
  expect({ fitted: fit(sampleAt) }).toMatchObject({ fitted: expected });
});

test('a sprite moves by eighths of a line, and keeps its area', () => {
  const [red] = trueColors(0xff0000);
  const square = new Sprite(() => [1, 0], { width: 1, height: 1 });
  const shown = Array.from({ length: 9 }, (_, eighths) => {
    const canvas = new Canvas(1, 2, appearanceOf('dark', { depth: 'true', hasUnicode: true }));
    square.draw(canvas, { x: 0, y: eighths / 8 }, [[red]]);
    const covered = (line) => {
      const inked = canvas.chars[line] === '▀' ? 4 : ' ▁▂▃▄▅▆▇'.indexOf(canvas.chars[line]);
      return (canvas.ink[line] === red ? inked : 0) + (canvas.paper[line] === red ? 8 - inked : 0);
    };
    return [covered(0), covered(1)];
  });
  expect(shown).toEqual(Array.from({ length: 9 }, (_, eighths) => [8 - eighths, eighths]));
});

test('mixing never leaves the depth of its colours', () => {
  const [index, share] = [
    fc.integer({ min: 16, max: 255 }),
    fc.double({ min: 0, max: 1, noNaN: true }),
  ];
  forAll(
    [index, index, share],
    (a, b, t) => {
      expect(mix(a, b, t)).toBeGreaterThanOrEqual(16);
      expect(mix(a, b, t)).toBeLessThanOrEqual(255);
      expect([a % 16, b % 16]).toContain(mix(a % 16, b % 16, t));
      expect([a, b]).toContain(sampleRamp([a, b], t));
    },
    500,
  );
  expect(hexOf(mix(...trueColors(0x000000, 0xfe8040), 0.5))).toBe(0x7f4020);
  expect([196, 69, 244].map(hexOf)).toEqual([0xff0000, 0x5f87ff, 0x808080]);
});
