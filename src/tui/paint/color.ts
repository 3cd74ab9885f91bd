import { clamp } from '../../engine/range';
import { TRUE_COLOR } from '../terminal/cell-grid';

/** The terminal's default, an index into its palette, or a true colour, as `CellGrid` holds them. */
export type Color = number;

/** The stops of a gradient, such as a sky's from the top or a balloon's from shadow to shine. */
export type Ramp = readonly Color[];

const CUBE = [0, 95, 135, 175, 215, 255];
const FIRST_CUBE = 16;
const FIRST_GREY = 232;

/** True colours, from 0xRRGGBB. */
export function trueColors(...hexes: number[]): Color[] {
  return hexes.map((hex) => TRUE_COLOR | hex);
}

/** Whether colours between this one and another exist. */
export function isTrueColor(color: Color): boolean {
  return color >= TRUE_COLOR;
}

/** The 0xRRGGBB of a true colour, or of a palette colour from 16 up, which every terminal shares. */
export function hexOf(color: Color): number {
  if (isTrueColor(color)) return color & 0xffffff;
  if (color >= FIRST_GREY) return 0x010101 * (8 + 10 * (color - FIRST_GREY));
  const level = (step: number): number => CUBE[Math.floor((color - FIRST_CUBE) / step) % 6];
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

/** Whether light writing reads better on a colour than dark. */
export function isDark(color: Color): boolean {
  const hex = hexOf(color);
  return 0.3 * (hex >> 16) + 0.59 * ((hex >> 8) & 255) + 0.11 * (hex & 255) < 115;
}

/** The colour that is a share of the way from one to another, as nearly as their depth allows. */
export function mix(from: Color, to: Color, share: number): Color {
  if (share <= 0 || from === to) return from;
  if (share >= 1) return to;
  if (from < FIRST_CUBE || to < FIRST_CUBE) return share < 0.5 ? from : to;
  const a = hexOf(from);
  const b = hexOf(to);
  const red = Math.round((a >> 16) + ((b >> 16) - (a >> 16)) * share);
  const green = Math.round(((a >> 8) & 255) + (((b >> 8) & 255) - ((a >> 8) & 255)) * share);
  const blue = Math.round((a & 255) + ((b & 255) - (a & 255)) * share);
  return isTrueColor(from)
    ? TRUE_COLOR | (red << 16) | (green << 8) | blue
    : nearestPaletteColor(red, green, blue);
}

/** The colour at a share of a ramp. Palette colours are chosen to suit, and never mixed. */
export function sampleRamp(ramp: Ramp, share: number): Color {
  const at = clamp(share) * (ramp.length - 1);
  if (!isTrueColor(ramp[0])) return ramp[Math.round(at)];
  return mix(ramp[Math.floor(at)], ramp[Math.ceil(at)], at % 1);
}

/** A true colour from deep shadow to shine. Shadows gain saturation, so yellow never turns olive. */
export function rampOf(hex: number): Ramp {
  const withGamma = (gamma: number, gain: number): number =>
    [16, 8, 0].reduce(
      (sum, shift) =>
        sum | (Math.round(255 * gain * (((hex >> shift) & 255) / 255) ** gamma) << shift),
      0,
    );
  const [deep, dark, base, light, white] = trueColors(
    withGamma(1.7, 0.56),
    withGamma(1.3, 0.8),
    hex,
    withGamma(0.66, 1),
    0xffffff,
  );
  return [deep, dark, base, mix(light, white, 0.12), mix(light, white, 0.8)];
}

/** The one of the 256 colours that is nearest to a true colour. */
export function toPaletteColor(color: Color): Color {
  const hex = hexOf(color);
  return nearestPaletteColor(hex >> 16, (hex >> 8) & 255, hex & 255);
}

function nearestPaletteColor(...channels: number[]): Color {
  const grey = channels.reduce((sum, value) => sum + value) / 3;
  if (channels.every((value) => Math.abs(value - grey) < 10) && grey < 243) {
    return FIRST_GREY + Math.max(0, Math.round((grey - 8) / 10));
  }
  const step = (value: number): number =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40));
  return FIRST_CUBE + channels.reduce((sum, value) => 6 * sum + step(value), 0);
}
