import { clamp } from '../../engine/range';
import type { Canvas } from './canvas';
import { type Color, isTrueColor, mix, type Ramp, sampleRamp } from './color';
import { type Bitmap, fitGlyph, type FittedGlyph, type GlyphPart, SAMPLES } from './fit';
import type { Point, Size } from './geometry';

/** What a picture shows at a point: a material, counted from 1, and a tone from -1 to 1. */
export type Sample = readonly [material: number, tone: number];

/** Gives a picture's sample at each point. `y` runs from -1 at the top to 1, and `x` at the same scale. */
export type ShapePainter = (x: number, y: number, lines: number) => Sample | undefined;

/** A picture at one size. It is sampled once, and fitted once for each offset at which it is drawn. */
export class Sprite {
  private readonly bitmap: Bitmap;
  private readonly fits = new Map<number, (FittedGlyph | undefined)[]>();

  constructor(
    paint: ShapePainter,
    readonly size: Size,
    scale = 1,
  ) {
    const [width, height] = [size.width * SAMPLES, size.height * SAMPLES];
    const [materials, tones] = [new Uint8Array(width * height), new Float32Array(width * height)];
    for (let index = 0; index < materials.length; index++) {
      // A character is twice as high as it is wide.
      const x = ((index % width) + 0.5 - width / 2) / height;
      const y = (2 * Math.floor(index / width) + 1 - height) / height;
      const sample = paint(x / scale, y / scale, size.height * scale);
      if (!sample) continue;
      materials[index] = sample[0];
      tones[index] = sample[1];
    }
    this.bitmap = { width, height, materials, tones };
  }

  /** Draws it to the nearest eighth of a line and quarter of a column, with a ramp for each material. */
  draw(canvas: Canvas, at: Point, ramps: readonly Ramp[], opacity = 1): void {
    const [left, top] = [2 * Math.round((at.x * SAMPLES) / 2), Math.round(at.y * SAMPLES)];
    const [x, y] = [Math.floor(left / SAMPLES), Math.floor(top / SAMPLES)];
    const glyphs = this.fitAt(left - x * SAMPLES, top - y * SAMPLES);
    const across = this.size.width + 1;
    for (let place = 0; place < glyphs.length; place++) {
      const glyph = glyphs[place];
      const index = glyph
        ? canvas.indexOf(x + (place % across), y + Math.floor(place / across))
        : -1;
      if (!glyph || index < 0) continue;
      const ground = canvas.ground[index];
      const ink = colorOf(glyph.ink, ground, ramps, opacity);
      const paper = colorOf(glyph.paper, ground, ramps, opacity);
      if (paper === ground && ink === ground) continue;
      canvas.put(
        index,
        ink === paper ? ' ' : glyph.char,
        ink,
        paper,
        glyph.inked > 0.5 ? ink : paper,
      );
    }
  }

  private fitAt(right: number, down: number): (FittedGlyph | undefined)[] {
    const across = this.size.width + 1;
    const key = down * SAMPLES + right;
    const glyphs =
      this.fits.get(key) ??
      Array.from({ length: across * (this.size.height + 1) }, (_, place) =>
        fitGlyph(
          this.bitmap,
          (place % across) * SAMPLES - right,
          Math.floor(place / across) * SAMPLES - down,
        ),
      );
    this.fits.set(key, glyphs);
    return glyphs;
  }
}

/** A part that is barely covered counts as clear, and one mostly covered as solid: edges stay crisp. */
function colorOf(
  { cover, material, tone }: GlyphPart,
  ground: Color,
  ramps: readonly Ramp[],
  opacity: number,
): Color {
  const share = isTrueColor(ground) ? clamp((cover - 0.27) / 0.45) : Math.round(cover);
  return share === 0
    ? ground
    : mix(ground, sampleRamp(ramps[material - 1], (tone + 1) / 2), share * opacity);
}
