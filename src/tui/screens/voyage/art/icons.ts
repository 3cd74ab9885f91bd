import { capitalize } from '../../../../engine/text/words';
import { colorFor } from '../../../art/pieces';
import type { Appearance } from '../../../paint/appearance';
import { drawPixels } from '../../../paint/big-text';
import type { Canvas } from '../../../paint/canvas';
import { type Color, isDark, mix } from '../../../paint/color';
import { centered, type Rect, type Size } from '../../../paint/geometry';
import { LARGE_ICONS, MEDIUM_ICONS, SMALL_ICONS } from './icon-sheets';
import { inksOf, readSheet } from './pixels';

/** The columns and lines that an icon usually takes. It needs only half of its last line. */
export const ICON_SIZE = { width: 7, height: 4 };

/** From the largest down. Pixels this few blur when they are scaled, so each size has its own. */
const SHEETS = [
  { width: 11, height: 6, icons: readSheet(LARGE_ICONS) },
  { icons: readSheet(MEDIUM_ICONS), ...ICON_SIZE },
  { width: 6, height: 3, icons: readSheet(SMALL_ICONS) },
];

/** For the icons whose first two letters are those of another. */
const INITIALS: Partial<Record<string, string>> = {
  anvil: 'Av',
  beanstalk: 'Bs',
  comet: 'Cm',
  glove: 'Gv',
  keg: 'Kg',
  kettle: 'Kt',
  ladder: 'Ld',
  magnet: 'Mg',
  snowball: 'Sb',
};

/** How an icon is drawn. */
export interface IconState {
  /** It brightens, and hops by half a line if it has room, as when it counts. */
  readonly isLit?: boolean;
  /** It has no colour, as when it is turned off or has never been held. */
  readonly isOff?: boolean;
}

/** The size of the largest picture that fits some room, if any does. */
export function iconSizeIn(room: Size, look: Appearance): Size | undefined {
  const sheet = sheetFor(room, look);
  return sheet && { width: sheet.width, height: sheet.height };
}

/** Draws an icon in the middle of a rectangle: the largest picture that fits, or else two letters. */
export function drawIcon(
  canvas: Canvas,
  rect: Rect,
  icon: string,
  color: number,
  { isLit = false, isOff = false }: IconState = {},
): void {
  const { look } = canvas;
  const sheet = sheetFor(rect, look);
  const pixels = sheet?.icons.get(icon);
  if (!sheet || !pixels) {
    const ink = isOff ? look.palette.dim : colorFor(color, look);
    const letters = INITIALS[icon] ?? capitalize(icon.slice(0, 2));
    const text = rect.width < 4 ? letters : isOff ? `-${letters}-` : `(${letters})`;
    return canvas.center(rect, rect.y + ((rect.height - 1) >> 1), text, {
      ink,
      bold: !isOff,
      inverse: isLit,
    });
  }
  const shine = isLit && look.depth === 'true' ? 0.15 : 0;
  const inks = inksOf(pixels, color, look, (ink) =>
    isOff ? greyed(ink, look) : isDark(ink) ? ink : mix(ink, look.palette.white, shine),
  );
  const isResting = !isLit && pixels.length % 2 === 1;
  drawPixels(canvas, centered(rect, sheet), isResting ? ['', ...pixels] : pixels, inks);
}

function sheetFor(room: Size, { isPainted }: Appearance): (typeof SHEETS)[number] | undefined {
  return SHEETS.find(
    ({ width, height }) => isPainted && width <= room.width && height <= room.height,
  );
}

/** Two greys keep the drawing readable. */
function greyed(color: Color, { depth, palette, theme }: Appearance): Color {
  if (depth === 16) return palette.raised;
  const standsOut = isDark(color) === (theme === 'light');
  return mix(palette.raised, palette.dim, standsOut ? 0.4 : 0.12);
}
