import { rampFor } from '../../../art/pieces';
import type { Appearance } from '../../../paint/appearance';
import { type Color, mix, sampleRamp, trueColors } from '../../../paint/color';

/**
 * Rows of pixels, each half a character. `.` is clear. `x` is the picture's own colour and `+` a
 * light shade of it. The other letters are those of `BALLOON_LETTERS` and `MATERIALS`, and a capital
 * is a darker shade.
 */
export type Pixels = readonly string[];

/** Red, green, blue, yellow, violet, cyan, orange, pink and teal. */
const BALLOON_LETTERS = 'rgbyvcopt';

/** A colour on a dark and a light background: as a true colour, then among 256, then among 16. */
const MATERIALS: Partial<Record<string, readonly Color[]>> = {
  /** White, which must still show on a white page. */
  w: [...trueColors(0xffffff, 0xccd6f0), 231, 189, 15, 7],
  /** Silver. */
  s: [...trueColors(0xb4bcdc, 0x8f9abd), 146, 103, 7, 8],
  /** Iron. */
  i: [...trueColors(0x6c7498, 0x4e5678), 60, 60, 8, 8],
  /** Black. */
  k: [...trueColors(0x141226, 0x141226), 16, 16, 0, 0],
  /** Brown. */
  n: [...trueColors(0xbd7c42, 0xa8672f), 137, 130, 3, 3],
  /** Beige. */
  e: [...trueColors(0xf8e4b4, 0xecce90), 223, 222, 15, 11],
};

/** Reads a sheet: bands of pictures side by side, each under its name, with empty lines between. */
export function readSheet(sheet: string): Map<string, Pixels> {
  return new Map(
    sheet
      .trim()
      .split('\n\n')
      .flatMap((band) => {
        const [names, ...rows] = band.split('\n').map((line) => line.split(/ +/));
        return names.map((name, index) => [name, rows.map((row) => row[index])] as const);
      }),
  );
}

/** The colour of a letter, in a picture whose own colour is that of some balloon. */
function colorOfLetter(letter: string, own: number, look: Appearance): Color {
  const { depth, theme, palette, hasScenery } = look;
  const plain = letter.toLowerCase();
  const material = MATERIALS[plain];
  const ramp = rampFor(BALLOON_LETTERS.indexOf(plain) + 1 || own, look);
  const column =
    (depth === 16 ? 4 : hasScenery && depth === 'true' ? 0 : 2) + Number(theme === 'light');
  const color = material?.[column] ?? sampleRamp(ramp, 0.5);
  if (letter === '+') return hasScenery ? sampleRamp(ramp, 0.8) : mix(color, palette.white, 0.45);
  if (letter === plain) return color;
  // Among 16 colours, each bright one is eight above its dark twin.
  if (depth === 16) return color > 8 ? color - 8 : color;
  return material || !hasScenery
    ? mix(color, colorOfLetter('k', own, look), 0.25)
    : sampleRamp(ramp, depth === 'true' ? 0.2 : 0.1);
}

/** The ink of each letter of a picture. `own` is a balloon colour, and `finish` changes each ink. */
export function inksOf(
  pixels: Pixels,
  own: number,
  look: Appearance,
  finish: (color: Color) => Color,
): Record<string, Color> {
  const letters = [...new Set(pixels.join(''))].filter((letter) => letter !== '.');
  return Object.fromEntries(
    letters.map((letter) => [letter, finish(colorOfLetter(letter, own, look))]),
  );
}
