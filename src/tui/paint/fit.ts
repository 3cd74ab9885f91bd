/** The samples along each side of a character. No block glyph is finer than an eighth. */
export const SAMPLES = 8;

/** A picture as samples, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** What each sample is made of, counted from 1; 0 where the picture is clear. */
  readonly materials: Uint8Array;
  /** From -1 in deep shadow to 1 in a highlight. */
  readonly tones: Float32Array;
}

/** The average of the samples under a glyph's ink, or of those under its paper. */
export interface GlyphPart {
  /** The share of it that is not clear. */
  readonly cover: number;
  readonly material: number;
  readonly tone: number;
}

/** The glyph that comes closest to one character of a picture. */
export interface FittedGlyph {
  readonly char: string;
  readonly ink: GlyphPart;
  readonly paper: GlyphPart;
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
const MIN_GAIN = 0.12;

/** Counts against a glyph that inks the clear part: its paper would show as a hairline in some fonts. */
const INVERTED_WEIGHT = 0.8;

const SIDE = SAMPLES + 1;
/** A summed-area table: for each corner, the features of all samples above and left of it. */
const sums = new Float32Array(SIDE * SIDE * FEATURES);

/** Where each sample of the character that is being fitted is in its bitmap; -1 where it is clear. */
const samples = new Int32Array(SAMPLES * SAMPLES);

/** Fits the character whose top left sample is at (left, top); nothing if it is all clear. */
export function fitGlyph(bitmap: Bitmap, left: number, top: number): FittedGlyph | undefined {
  if (left >= bitmap.width || top >= bitmap.height) return undefined;
  if (!takeSamples(bitmap, left, top)) return undefined;
  fillSums(bitmap);

  let best = { block: BLANK, gain: MIN_GAIN };
  for (const block of BLOCKS) {
    const gain = gainOf(block);
    if (gain > best.gain) best = { block, gain };
  }
  const [char, x0, y0, x1, y1] = best.block;
  const partOf = (isInk: boolean): GlyphPart => {
    const votes: number[] = [];
    let [count, covered, tone, material] = [0, 0, 0, 0];
    for (let at = 0; at < SAMPLES * SAMPLES; at++) {
      const x = at % SAMPLES;
      const y = (at - x) / SAMPLES;
      if ((x >= x0 && x < x1 && y >= y0 && y < y1) !== isInk) continue;
      count++;
      const index = samples[at];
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
    inked: ((x1 - x0) * (y1 - y0)) / SAMPLES ** 2,
  };
}

/** Fills `samples`; false if all are clear. */
function takeSamples({ width, height, materials }: Bitmap, left: number, top: number): boolean {
  samples.fill(-1);
  let hasInk = false;
  const right = Math.min(left + SAMPLES, width);
  for (let y = Math.max(top, 0); y < Math.min(top + SAMPLES, height); y++) {
    for (let x = Math.max(left, 0); x < right; x++) {
      if (materials[y * width + x] === 0) continue;
      samples[(y - top) * SAMPLES + x - left] = y * width + x;
      hasInk = true;
    }
  }
  return hasInk;
}

function fillSums({ materials, tones }: Bitmap): void {
  for (let y = 0; y < SAMPLES; y++) {
    for (let x = 0; x < SAMPLES; x++) {
      const index = samples[y * SAMPLES + x];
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
function gainOf(block: Block): number {
  const left = block[1];
  const top = block[2] * SIDE;
  const right = block[3];
  const bottom = block[4] * SIDE;
  const all = SAMPLES * SAMPLES;
  const inked = ((right - left) * (bottom - top)) / SIDE;
  let gain = 0;
  let weight = 1;
  for (let feature = 0; feature < FEATURES; feature++) {
    const ink =
      sums[(bottom + right) * FEATURES + feature] -
      sums[(bottom + left) * FEATURES + feature] -
      sums[(top + right) * FEATURES + feature] +
      sums[(top + left) * FEATURES + feature];
    const total = sums[(SIDE * SIDE - 1) * FEATURES + feature];
    if (feature === 0 && ink / inked < total / all - 0.1) weight = INVERTED_WEIGHT;
    gain += ink ** 2 / inked + (total - ink) ** 2 / (all - inked) - total ** 2 / all;
  }
  return gain * weight;
}
