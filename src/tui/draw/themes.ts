import type { ThemeName } from '../../store/preferences';

/** A theme's colours, as numbers of the terminal's palette. */
export interface Palette {
  readonly background: number;
  readonly text: number;
  readonly dim: number;
  readonly accent: number;
  readonly good: number;
  readonly bad: number;
  readonly button: number;
  /** The two backgrounds that alternate on each kind of board. */
  readonly plain: readonly [number, number];
  readonly checked: readonly [number, number];
  readonly festive: readonly [number, number];
  readonly locked: number;
  readonly gap: number;
  readonly lane: number;
  readonly cursor: number;
  /** Behind pieces that would pop, or that are turning white. */
  readonly lit: number;
  readonly white: number;
  readonly black: number;
  readonly item: number;
  /** Red, green, blue, yellow, violet, cyan, orange, pink and teal. */
  readonly pieces: readonly number[];
  /** The pieces that are dark enough to carry a white mark. */
  readonly darkPieces: readonly number[];
}

// The pieces differ in lightness as well as in hue, which keeps them apart for colour-blind eyes.
const dark: Palette = {
  ...{ background: 233, text: 254, dim: 245, accent: 222, good: 120, bad: 210, button: 237 },
  ...{ plain: [234, 234], checked: [235, 236], festive: [17, 18], locked: 238, gap: 233 },
  ...{ lane: 236, cursor: 240, lit: 245, white: 231, black: 16, item: 252 },
  pieces: [196, 41, 69, 226, 165, 51, 208, 217, 30],
  darkPieces: [],
};

const light: Palette = {
  ...{ background: 255, text: 235, dim: 241, accent: 25, good: 22, bad: 124, button: 252 },
  ...{ plain: [231, 231], checked: [231, 254], festive: [230, 224], locked: 250, gap: 248 },
  ...{ lane: 254, cursor: 250, lit: 240, white: 231, black: 16, item: 238 },
  pieces: [124, 35, 27, 178, 91, 45, 166, 205, 23],
  darkPieces: [124, 27, 91, 23, 238],
};

const highContrast: Palette = {
  ...{ background: 16, text: 231, dim: 252, accent: 226, good: 46, bad: 217, button: 238 },
  ...{ plain: [16, 16], checked: [16, 234], festive: [16, 17], locked: 239, gap: 16 },
  ...{ lane: 235, cursor: 241, lit: 246, white: 231, black: 16, item: 231 },
  pieces: dark.pieces,
  darkPieces: [],
};

// Some 16-colour consoles have only the first eight as backgrounds, so none is needed to play.
const dark16: Palette = {
  ...{ background: 0, text: 15, dim: 7, accent: 11, good: 10, bad: 9, button: 4 },
  ...{ plain: [0, 0], checked: [0, 0], festive: [4, 4], locked: 8, gap: 0 },
  ...{ lane: 0, cursor: 8, lit: 8, white: 15, black: 0, item: 7 },
  pieces: [9, 10, 12, 11, 5, 14, 3, 13, 6],
  darkPieces: [5],
};

const light16: Palette = {
  ...{ background: 15, text: 0, dim: 8, accent: 4, good: 2, bad: 1, button: 7 },
  ...{ plain: [15, 15], checked: [15, 15], festive: [11, 11], locked: 7, gap: 7 },
  ...{ lane: 15, cursor: 7, lit: 8, white: 15, black: 0, item: 0 },
  pieces: [1, 2, 4, 3, 5, 12, 9, 13, 6],
  darkPieces: [0, 1, 4, 5],
};

/** The palette of a theme at a colour depth; none where there is to be no colour. */
export function paletteOf(theme: ThemeName, colors: 0 | 16 | 256): Palette | undefined {
  if (colors === 0 || theme === 'no-color') return undefined;
  if (colors === 16) return theme === 'light' ? light16 : dark16;
  return { dark, light, 'high-contrast': highContrast, classic: dark }[theme];
}
