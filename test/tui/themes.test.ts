import * as culori from 'culori';
import { COLORS } from '../../src/engine/board/board';
import { colorFor, symbolFor, symbolInkFor } from '../../src/tui/art/pieces';
import { hexOf } from '../../src/tui/paint/color';
import { appearanceOf } from '../../src/tui/paint/appearance';

const EYES = {
  'full colour vision': (color) => color,
  protanopia: culori.filterDeficiencyProt(1),
  deuteranopia: culori.filterDeficiencyDeuter(1),
  tritanopia: culori.filterDeficiencyTrit(1),
};
const rgbOf = (color) => culori.rgb(`#${hexOf(color).toString(16).padStart(6, '0')}`);
const lookAt = (theme, depth, hasUnicode = true) =>
  appearanceOf(theme, { depth, hasUnicode, isLight: false });

describe.each(
  ['dark', 'light', 'high-contrast'].flatMap((theme) =>
    ['true', 256].map((depth) => [theme, depth]),
  ),
)('the %s theme in %s colour', (theme, depth) => {
  const look = lookAt(theme, depth);
  const { palette } = look;

  test.each(Object.keys(EYES))(
    'keeps its pieces apart, and their marks in view, with %s',
    (eyes) => {
      const see = (color) => culori.clampRgb(EYES[eyes](rgbOf(color)));
      const seen = COLORS.map((color) => see(colorFor(color, look)));
      const distance = culori.differenceCiede2000();
      const closest = (colors) =>
        Math.min(...colors.flatMap((a, at) => colors.slice(0, at).map((b) => distance(a, b))));
      expect(closest(seen.slice(0, 4))).toBeGreaterThan(15);
      expect(closest(seen)).toBeGreaterThan(11);
      expect(
        Math.min(...seen.map((color, at) => distance(color, see(symbolInkFor(at + 1, look))))),
      ).toBeGreaterThan(15);
    },
  );

  test('has readable text', () => {
    for (const role of ['text', 'dim', 'accent', 'good', 'bad']) {
      expect(culori.wcagContrast(rgbOf(palette[role]), rgbOf(palette.background))).toBeGreaterThan(
        theme === 'high-contrast' ? 7 : 4.5,
      );
    }
  });
});

test('a light terminal gets the light theme, unless another was chosen', () => {
  const light = { depth: 256, hasUnicode: true, isLight: true };
  expect([undefined, 'dark'].map((theme) => appearanceOf(theme, light).theme)).toEqual([
    'light',
    'dark',
  ]);
});

test.each([
  ['dark', 'true', true, 9],
  ['dark', 16, false, 9],
  ['classic', 256, true, 1],
  ['classic', 'none', true, 9],
])(
  'the %s theme in %s colour, with Unicode %s, has %i marks',
  (theme, depth, hasUnicode, count) => {
    expect(
      new Set(COLORS.map((color) => symbolFor(color, lookAt(theme, depth, hasUnicode)))).size,
    ).toBe(count);
  },
);

test.each(
  ['dark', 'light', 'high-contrast'].flatMap((theme) =>
    ['true', 256, 16].map((depth) => [theme, depth]),
  ),
)('the %s theme in %s colour paints nothing wholly in its background', (theme, depth) => {
  const { background, pieces, iron, snow } = lookAt(theme, depth).palette;
  const isLost = (ramp) => ramp.every((color) => color === background);
  expect([...pieces, iron, snow].filter(isLost)).toEqual([]);
});
