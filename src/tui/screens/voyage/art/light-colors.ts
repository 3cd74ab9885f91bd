import type { Variants } from '../../../art/scenery-colors';
import { trueColors } from '../../../paint/color';

/**
 * For each of the ten skies: the air from the top down to the horizon, then the far and the near
 * hills. The dark theme stays deep enough for light text even at noon, and the light theme stays
 * pale enough for dark text even at night.
 */
export const LIGHT_COLORS: readonly Variants[] = [
  // Dawn
  [
    trueColors(0x10163c, 0x1c2452, 0x323468, 0x5a4880, 0x9c6490, 0xe89c9c, 0x4c4274, 0x1c1c42),
    trueColors(0xaab4ea, 0xbcbeee, 0xd4c8f0, 0xecd2ea, 0xfcdce0, 0xffe8d8, 0xb8b8dc, 0x8fb0b4),
    [17, 17, 17, 17, 60, 60, 96, 139, 181, 60, 235],
    [147, 147, 183, 189, 225, 224, 146, 109],
  ],
  // Sunrise
  [
    trueColors(0x12204e, 0x1c3464, 0x345078, 0x70688a, 0xd08c78, 0xffcc80, 0x6c5470, 0x242644),
    trueColors(0x9cc0f0, 0xb4d0f2, 0xd4dcf0, 0xf4e0dc, 0xffdcb8, 0xffd494, 0xccbca4, 0x90b47c),
    [17, 17, 17, 24, 24, 60, 138, 216, 222, 95, 235],
    [153, 153, 189, 224, 223, 222, 181, 108],
  ],
  // Morning
  [
    trueColors(0x0c2854, 0x123c6c, 0x1c5880, 0x347c94, 0x68a8a4, 0xc4dcb0, 0x34747c, 0x143c44),
    trueColors(0x8cc8f0, 0xa0d6f4, 0xb8e4f4, 0xd0f0f0, 0xe4f8e8, 0xf8fcdc, 0xa4d4bc, 0x6cbc84),
    [17, 17, 17, 17, 17, 24, 24, 73, 151, 30, 23],
    [117, 153, 153, 159, 195, 230, 151, 114],
  ],
  // Mid-morning
  [
    trueColors(0x0a2860, 0x0e3878, 0x144c90, 0x2068a8, 0x408cc0, 0x88c0dc, 0x40689c, 0x164048),
    trueColors(0x80bcf4, 0x90c8f8, 0xa4d4fa, 0xbce0fc, 0xd4ecfc, 0xecf8ff, 0xa8c0e0, 0x70b890),
    [18, 18, 18, 18, 18, 25, 25, 74, 110, 60, 23],
    [117, 117, 153, 153, 195, 195, 146, 108],
  ],
  // Noon
  [
    trueColors(0x083470, 0x0a4688, 0x0c5c9c, 0x1478b0, 0x2c9cc4, 0x70ccd8, 0x2c8868, 0x145034),
    trueColors(0x70c0f8, 0x80ccfc, 0x94d8fc, 0xace4fc, 0xc4f0fc, 0xe0fcfc, 0x98dc98, 0x60c068),
    [17, 17, 17, 24, 24, 24, 31, 38, 80, 29, 22],
    [117, 117, 117, 123, 159, 195, 114, 77],
  ],
  // Afternoon
  [
    trueColors(0x142c5c, 0x1c406c, 0x305878, 0x587880, 0x989c80, 0xe4c884, 0x84783c, 0x3c3c20),
    trueColors(0x94c0e8, 0xacd0e8, 0xc8dce4, 0xe4e8d8, 0xf8ecc4, 0xffecac, 0xdcd088, 0xb4b85c),
    [17, 17, 24, 24, 24, 66, 66, 144, 186, 101, 58],
    [153, 153, 152, 188, 230, 229, 186, 143],
  ],
  // Golden hour
  [
    trueColors(0x241c48, 0x402854, 0x6c3858, 0xa85450, 0xe08440, 0xffc058, 0x8c4438, 0x381c28),
    trueColors(0xc4c0e4, 0xe0ccd8, 0xf8d8c4, 0xffdcac, 0xffd490, 0xffc874, 0xe4ac80, 0xc09868),
    [235, 235, 53, 53, 95, 131, 173, 215, 221, 95, 235],
    [189, 189, 224, 223, 223, 222, 180, 137],
  ],
  // Sunset
  [
    trueColors(0x1c1040, 0x341454, 0x5c1c64, 0x982c68, 0xdc4c5c, 0xff9050, 0x64205c, 0x240e38),
    trueColors(0xc0a8e8, 0xd8b0e4, 0xf0b8d8, 0xffbcc4, 0xffbca8, 0xffc490, 0xd098b8, 0xa888b0),
    [17, 17, 53, 53, 53, 89, 125, 167, 209, 53, 234],
    [183, 183, 219, 218, 217, 216, 175, 139],
  ],
  // Dusk
  [
    trueColors(0x0a0c2c, 0x121440, 0x201c58, 0x34286c, 0x583880, 0x9c5488, 0x2c2058, 0x100e2c),
    trueColors(0x989ce0, 0xa4a4e4, 0xb4ace8, 0xc8b4e8, 0xdcbce4, 0xf0c8dc, 0xa098cc, 0x8888bc),
    [233, 233, 17, 17, 17, 54, 54, 97, 133, 236, 233],
    [147, 147, 147, 183, 183, 225, 140, 103],
  ],
  // Midnight
  [
    trueColors(0x040614, 0x060a20, 0x0a122c, 0x0e1c3c, 0x14284c, 0x20406c, 0x101c38, 0x060a18),
    trueColors(0x8090cc, 0x889cd4, 0x94a8dc, 0xa0b4e4, 0xb0c4ec, 0xc4d8f4, 0x8c9cc8, 0x7888b4),
    [232, 232, 233, 233, 233, 17, 17, 17, 24, 235, 232],
    [104, 104, 110, 111, 147, 153, 110, 103],
  ],
];
