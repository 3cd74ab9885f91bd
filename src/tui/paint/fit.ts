/** The samples along each side of a character. No block glyph is finer than an eighth. */
export const GRAIN = 8;

/** A picture as samples, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** What each sample is made of, counted from 1; 0 where the picture is clear. */
  readonly materials: Uint8Array;
  /** From -1 in deep shadow to 1 in a highlight. */
  readonly tones: Float32Array;
}

/** What one of a character's two colours has to stand for. */
export interface Part {
  /** The share of it that is not clear. */
  readonly cover: number;
  readonly material: number;
  readonly tone: number;
}

/** The glyph that comes closest to one character of a picture. */
export interface Fitted {
  readonly char: string;
  readonly ink: Part;
  readonly paper: Part;
  /** The share of the character that the glyph inks. */
  readonly inked: number;
}

/** A glyph inks one rectangle of samples: left, top, right, bottom. */
type Block = readonly [char: string, left: number, top: number, right: number, bottom: number];

// With ink and paper exchanged these also give the upper, right and three-quarter blocks.
const BLOCKS: readonly Block[] = [
  ...Array.from('▁▂▃▄▅▆▇', (char, index): Block => [char, 0, 7 - index, 8, 8]),
  ...Array.from('▏▎▍▌▋▊▉', (char, index): Block => [char, 0, 0, index + 1, 8]),
  ['▀', 0, 0, 8, 4],
  ['▐', 4, 0, 8, 8],
  ['▘', 0, 0, 4, 4],
  ['▝', 4, 0, 8, 4],
  ['▖', 0, 4, 4, 8],
  ['▗', 4, 4, 8, 8],
];
const BLANK: Block = [' ', 0, 0, 0, 0];

/** A sample is judged by its cover, its tone, and its material as a point on a circle. */
const FEATURES = 4;
const TONE_WEIGHT = 0.6;
const MATERIAL_WEIGHT = 0.45;
/** An edge must gain this much error to be worth a glyph; shading alone stays smooth. */
const LEAST_GAIN = 0.12;

/** A glyph that inks the clear part lets the picture's colour through wherever a font leaves a hairline. */
const INVERTED_WORTH = 0.8;

const SIDE = GRAIN + 1;
/** For each corner between samples, the features of all samples above and left of it. */
const sums = new Float32Array(SIDE * SIDE * FEATURES);

/** Fits the character whose top left sample is at (left, top); nothing if it is all clear. */
export function fitGlyph(bitmap: Bitmap, left: number, top: number): Fitted | undefined {
  const sampleAt = (x: number, y: number): number => {
    const isInside =
      left + x >= 0 && left + x < bitmap.width && top + y >= 0 && top + y < bitmap.height;
    const index = (top + y) * bitmap.width + left + x;
    return isInside && bitmap.materials[index] > 0 ? index : -1;
  };
  sumUp(bitmap, sampleAt);
  if (sums[(SIDE * SIDE - 1) * FEATURES] === 0) return undefined;

  let best = { block: BLANK, gain: LEAST_GAIN };
  for (const block of BLOCKS) {
    const gain = gainOf(block);
    if (gain > best.gain) best = { block, gain };
  }
  const [char, x0, y0, x1, y1] = best.block;
  const partOf = (isInk: boolean): Part => {
    const votes: number[] = [];
    let [count, covered, tone, material] = [0, 0, 0, 0];
    for (let at = 0; at < GRAIN * GRAIN; at++) {
      const [x, y] = [at % GRAIN, Math.floor(at / GRAIN)];
      if ((x >= x0 && x < x1 && y >= y0 && y < y1) !== isInk) continue;
      count++;
      const index = sampleAt(x, y);
      if (index < 0) continue;
      covered++;
      tone += bitmap.tones[index];
      const own = bitmap.materials[index];
      votes[own] = (votes[own] || 0) + 1;
      if (material === 0 || votes[own] > votes[material]) material = own;
    }
    return { cover: covered && covered / count, material, tone: covered && tone / covered };
  };
  return {
    char,
    ink: partOf(true),
    paper: partOf(false),
    inked: ((x1 - x0) * (y1 - y0)) / GRAIN ** 2,
  };
}

function sumUp({ materials, tones }: Bitmap, sampleAt: (x: number, y: number) => number): void {
  for (let y = 0; y < GRAIN; y++) {
    for (let x = 0; x < GRAIN; x++) {
      const index = sampleAt(x, y);
      const at = ((y + 1) * SIDE + x + 1) * FEATURES;
      const angle = index < 0 ? 0 : 2.4 * materials[index];
      sums[at] = index < 0 ? 0 : 1;
      sums[at + 1] = index < 0 ? 0 : TONE_WEIGHT * tones[index];
      sums[at + 2] = index < 0 ? 0 : MATERIAL_WEIGHT * Math.cos(angle);
      sums[at + 3] = index < 0 ? 0 : MATERIAL_WEIGHT * Math.sin(angle);
      for (let cell = at; cell < at + FEATURES; cell++) {
        sums[cell] +=
          sums[cell - FEATURES] + sums[cell - SIDE * FEATURES] - sums[cell - (SIDE + 1) * FEATURES];
      }
    }
  }
}

/** By how much the squared error falls when a block and the rest each get their own mean. */
function gainOf([, left, top, right, bottom]: Block): number {
  const all = GRAIN * GRAIN;
  const inked = (right - left) * (bottom - top);
  let [gain, worth] = [0, 1];
  for (let feature = 0; feature < FEATURES; feature++) {
    const upTo = (x: number, y: number): number => sums[(y * SIDE + x) * FEATURES + feature];
    const ink = upTo(right, bottom) - upTo(left, bottom) - upTo(right, top) + upTo(left, top);
    const total = upTo(GRAIN, GRAIN);
    if (feature === 0 && ink / inked < total / all - 0.1) worth = INVERTED_WORTH;
    gain += ink ** 2 / inked + (total - ink) ** 2 / (all - inked) - total ** 2 / all;
  }
  return gain * worth;
}
