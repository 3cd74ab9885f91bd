import * as culori from 'culori';
import { cssColor } from '../../scripts/xterm-colors';
import { lookOf } from '../../src/tui/draw/look';
import { paletteOf } from '../../src/tui/draw/themes';

const EYES = {
  'full colour vision': (color) => color,
  protanopia: culori.filterDeficiencyProt(1),
  deuteranopia: culori.filterDeficiencyDeuter(1),
  tritanopia: culori.filterDeficiencyTrit(1),
};
const contrast = (a, b) => culori.wcagContrast(cssColor(a), cssColor(b));

describe.each(['dark', 'light', 'high-contrast'])('the %s theme', (theme) => {
  const palette = paletteOf(theme, 256);

  test.each(Object.keys(EYES))('keeps its pieces apart with %s', (eyes) => {
    const seen = palette.pieces.map((piece) =>
      culori.clampRgb(EYES[eyes](culori.rgb(cssColor(piece)))),
    );
    const closest = (colors) =>
      Math.min(
        ...colors.flatMap((a, at) =>
          colors.slice(0, at).map((b) => culori.differenceCiede2000()(a, b)),
        ),
      );
    expect(closest(seen.slice(0, 4))).toBeGreaterThan(15);
    expect(closest(seen)).toBeGreaterThan(11);
  });

  test('has readable text and marks', () => {
    for (const role of ['text', 'dim', 'accent', 'good', 'bad']) {
      expect(contrast(palette[role], palette.background)).toBeGreaterThan(
        theme === 'high-contrast' ? 7 : 4.5,
      );
    }
    for (const piece of palette.pieces) {
      expect(
        contrast(piece, palette.darkPieces.includes(piece) ? palette.white : palette.black),
      ).toBeGreaterThan(4.5);
    }
  });
});

test.each([
  [{ TERM: 'tmux-256color', LANG: 'en_GB.UTF-8' }, 196, false],
  [{ TERM: 'alacritty', LANG: 'C.utf8', LC_ALL: 'C' }, 196, true],
  [{ TERM: 'xterm', LANG: 'C', LC_CTYPE: 'UTF-8' }, 9, false],
  [{ TERM: 'linux', LANG: 'C.UTF-8' }, 9, true],
  [{ TERM: 'vt100' }, undefined, true],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, undefined, true],
  [{ TERM: 'xterm-256color', NO_COLOR: '', COLORFGBG: '0;15' }, 124, true],
])('under %j, red is %s and ASCII is %s', (env, red, isAscii) => {
  const look = lookOf(undefined, { color: true }, env);
  expect([look.palette.pieces?.[0], look.isAscii]).toEqual([red, isAscii]);
});

test('without colour, even the classic theme has marks', () => {
  expect([true, false].map((color) => lookOf('classic', { color }, {}).hasMarks)).toEqual([
    false,
    true,
  ]);
});
