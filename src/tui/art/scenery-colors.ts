import type { Appearance } from '../paint/appearance';
import { type Ramp, trueColors } from '../paint/color';

/** A ramp for the dark and the light theme, in true colour and in 256 colours. */
export type Variants = readonly [dark: Ramp, light: Ramp, dark256: Ramp, light256: Ramp];

const SCENERY = {
  sky: [
    trueColors(0x0e1238, 0x181b4e, 0x2a2566, 0x47307c, 0x753c86, 0xb85182, 0xf08370, 0xffb877),
    trueColors(0x79b8f0, 0x8cc6f5, 0xa3d5f9, 0xbde3fb, 0xd6eefb, 0xeef6ee),
    [17, 17, 17, 17, 17, 17, 17, 54, 54, 54, 97, 96, 132, 168, 210, 216, 216],
    [117, 117, 117, 153, 153, 153, 195, 195, 195],
  ],
  storm: [
    trueColors(0x0b1020, 0x151d33, 0x22304a, 0x35485f, 0x566c7a, 0x8a9a8e),
    trueColors(0x8494ab, 0x9dacc0, 0xb9c5d2, 0xdbe0dc),
    [233, 234, 235, 236, 237, 238, 60, 66],
    [109, 109, 146, 146, 152, 188],
  ],
  stormCloud: [trueColors(0x0a0e1a), trueColors(0x6a7890), [232], [103]],
  stormHills: [trueColors(0x27394a, 0x1c2a3c), trueColors(0x8db09a, 0x7aa589), [236], [108]],
  sun: [
    trueColors(0xffb060, 0xffd98a, 0xfff3c4),
    trueColors(0xfff6c8, 0xfffbe2),
    [222, 223, 230],
    [229, 230],
  ],
  farHills: [trueColors(0x6b3672, 0x4a2a62), trueColors(0xa5d6a7, 0x8cc896), [53], [151]],
  nearHills: [trueColors(0x241a48, 0x161232), trueColors(0x6cbf6e, 0x4fa85c), [234], [114]],
  lagoon: [
    trueColors(0x0f5f78, 0x0a4260, 0x072b48, 0x061c34),
    trueColors(0xd2f6f4, 0xa9e6ec, 0x86cfe4),
    [24, 24, 17, 17, 17],
    [195, 195, 159, 153],
  ],
  deep: [
    trueColors(0x17357e, 0x11215a, 0x0b1238, 0x070a22),
    trueColors(0xdceeff, 0xb9d8f8, 0x9dbcee),
    [18, 17, 17, 17, 16],
    [195, 189, 153, 153],
  ],
  sand: [trueColors(0x6d6250, 0x3e3a38), trueColors(0xf6e7bd, 0xe6d09a), [239], [223]],
  weed: [trueColors(0x14705c), trueColors(0x5cbf96), [23], [72]],
  tiles: [trueColors(0x1d2436, 0x10131f), trueColors(0xf0e7d6, 0xdccfb6), [234], [230]],
  tilesBoard: [
    trueColors(0x2c354d, 0x36415d, 0x0a0c14),
    trueColors(0xfffaf0, 0xeadfca, 0x9c8662),
    [236, 237, 232],
    [231, 254, 137],
  ],
  sweetshop: [trueColors(0x4a1a4e, 0x28102f), trueColors(0xffe3ee, 0xffcfe0), [53], [225]],
  sweetshopBoard: [
    trueColors(0x24112f, 0x2f183c, 0xd85c9c),
    trueColors(0xfffafc, 0xfdeaf2, 0xe86aa6),
    [233, 234, 169],
    [231, 255, 205],
  ],
  vault: [trueColors(0x123c44, 0x0a1e28), trueColors(0xd9f5e6, 0xbde8da), [23], [194]],
  vaultBoard: [
    trueColors(0x0c1c26, 0x122733, 0xd9a840),
    trueColors(0xfbfffd, 0xe9f7f0, 0xc89020),
    [233, 234, 178],
    [231, 255, 136],
  ],
} satisfies Record<string, Variants>;

/** The colours of some scenery in the present theme and colour depth. */
export function sceneryColors(name: keyof typeof SCENERY, look: Appearance): Ramp {
  return rampOfVariants(SCENERY[name], look);
}

/** The ramp for the present theme and colour depth. */
export function rampOfVariants(variants: Variants, { theme, depth }: Appearance): Ramp {
  return variants[(depth === 'true' ? 0 : 2) + (theme === 'light' ? 1 : 0)];
}
