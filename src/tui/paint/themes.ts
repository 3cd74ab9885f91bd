import type { ThemeName } from '../../layout/preferences';
import type { Capabilities } from '../terminal/capabilities';
import { DEFAULT_COLOR } from '../terminal/cell-grid';
import { type Color, trueColors, type Ramp, rampOf } from './color';

/** The colours of a theme at one colour depth. */
export interface Palette {
  readonly background: Color;
  readonly text: Color;
  readonly dim: Color;
  readonly accent: Color;
  readonly good: Color;
  readonly bad: Color;
  /** Under a button, and in the empty part of a bar. */
  readonly raised: Color;
  readonly white: Color;
  /** Red, green, blue, yellow, violet, cyan, orange, pink and teal, each from shadow to shine. */
  readonly pieces: readonly Ramp[];
  readonly iron: Ramp;
  readonly snow: Ramp;
}

type InterfaceColors = Omit<Palette, 'pieces' | 'iron' | 'snow'>;

function interfaceColors([
  background,
  text,
  dim,
  accent,
  good,
  bad,
  raised,
  white,
]: readonly Color[]): InterfaceColors {
  return { background, text, dim, accent, good, bad, raised, white };
}

// The pieces differ in lightness as well as in hue, which keeps them apart for colour-blind eyes.
const NIGHT_PIECES = [
  0xf42941, 0x2ac771, 0x558aff, 0xffd62a, 0xb131f6, 0x60e8fa, 0xff8b20, 0xfa9dc5, 0x018785,
];
const DAY_PIECES = [
  0xe30a34, 0x25b166, 0x3c63e9, 0xffcc1e, 0x9700e1, 0x4cd8ec, 0xf97e14, 0xff8cbe, 0x007579,
];

function trueColorPalette(hexes: number[], pieces: number[]): Palette {
  const iron = trueColors(0x0b0b12, 0x1b1c28, 0x33364a, 0x6c7290, 0xe4e8ff);
  const snow = trueColors(0xb8bcd8, 0xe6e8f8, 0xffffff, 0xffffff, 0xffffff);
  return { ...interfaceColors(trueColors(...hexes)), pieces: pieces.map(rampOf), iron, snow };
}

const IRON_AND_SNOW_256 = { iron: [232, 234, 237, 243, 254], snow: [250, 255, 231, 231, 231] };

const DARK_256: Palette = {
  ...interfaceColors([233, 255, 146, 221, 120, 210, 237, 231]),
  ...IRON_AND_SNOW_256,
  pieces: [
    [88, 160, 196, 203, 224],
    [22, 35, 41, 84, 194],
    [19, 27, 69, 111, 195],
    [136, 220, 226, 228, 231],
    [54, 129, 165, 171, 225],
    [30, 44, 51, 123, 231],
    [94, 202, 208, 215, 230],
    [131, 211, 217, 224, 231],
    [16, 23, 30, 37, 159],
  ],
};

const LIGHT_256: Palette = {
  ...interfaceColors([255, 235, 240, 25, 22, 124, 252, 231]),
  ...IRON_AND_SNOW_256,
  pieces: [
    [52, 124, 160, 203, 224],
    [22, 28, 35, 78, 194],
    [17, 20, 27, 69, 195],
    [130, 214, 220, 227, 231],
    [53, 54, 91, 134, 225],
    [24, 38, 45, 87, 231],
    [94, 166, 208, 215, 230],
    [125, 205, 211, 218, 231],
    [16, 23, 23, 30, 159],
  ],
};

/** Ramps without shading. The first entry, the shadow, holds the ink of the piece's symbol. */
function flatRamps(colors: Color[], inks: Color[]): Ramp[] {
  return colors.map((color, index) => [inks[index], ...Array<Color>(12).fill(color)]);
}

const HIGH_CONTRAST: Palette = {
  ...interfaceColors([16, 231, 252, 226, 46, 217, 238, 231]),
  pieces: flatRamps(
    DARK_256.pieces.map((ramp) => ramp[2]),
    [231, 16, 16, 16, 16, 16, 16, 16, 231],
  ),
  iron: [245],
  snow: [231],
};

const DARK_16: Palette = {
  ...interfaceColors([0, 15, 7, 11, 10, 9, 8, 15]),
  pieces: flatRamps([9, 10, 12, 11, 5, 14, 3, 13, 6], [0, 0, 15, 0, 15, 0, 0, 0, 0]),
  iron: [7],
  snow: [15],
};

const LIGHT_16: Palette = {
  ...interfaceColors([15, 0, 8, 4, 2, 1, 7, 15]),
  pieces: flatRamps([1, 2, 4, 3, 5, 12, 9, 13, 6], [15, 0, 15, 0, 15, 15, 0, 0, 0]),
  iron: [0],
  snow: [7],
};

const NO_COLOR: Palette = {
  ...interfaceColors(Array<Color>(8).fill(DEFAULT_COLOR)),
  pieces: flatRamps(Array<Color>(9).fill(DEFAULT_COLOR), Array<Color>(9).fill(DEFAULT_COLOR)),
  iron: [DEFAULT_COLOR],
  snow: [DEFAULT_COLOR],
};

/** The palette of a theme at a colour depth. */
export function paletteOf(theme: ThemeName, depth: Capabilities['depth']): Palette {
  const isLight = theme === 'light';
  if (depth === 'none') return NO_COLOR;
  if (depth === 16) return isLight ? LIGHT_16 : DARK_16;
  if (theme === 'high-contrast') return HIGH_CONTRAST;
  if (depth === 256) return isLight ? LIGHT_256 : DARK_256;
  return isLight
    ? trueColorPalette(
        [0xfbfcff, 0x1c2340, 0x535e80, 0xa8410a, 0x0c6b36, 0xb8122e, 0xd5deee, 0xffffff],
        DAY_PIECES,
      )
    : trueColorPalette(
        [0x0d0d24, 0xf4f2ff, 0xa4a6d2, 0xffd25a, 0x7cf0a8, 0xff8f9a, 0x34345e, 0xffffff],
        NIGHT_PIECES,
      );
}
