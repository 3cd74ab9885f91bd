// The pictures of the page that starts a voyage.
import { RED } from '../../../../games/voyage/pieces';
import { ALTITUDES, BAGS } from '../../../../games/voyage/starts';
import { cutTo } from '../../../../layout/columns';
import { colorFor } from '../../../art/pieces';
import { drawPixels } from '../../../paint/big-text';
import type { Canvas } from '../../../paint/canvas';
import { type Color, mix, sampleRamp, toPaletteColor, trueColors } from '../../../paint/color';
import { centered, type Rect } from '../../../paint/geometry';
import { drawBalloon } from '../art/balloons';
import { drawIcon } from '../art/icons';

/** One of the things that can be chosen in a row. */
export interface Card {
  readonly label: string;
  readonly isOpen: boolean;
  readonly isChosen: boolean;
  /** Whether the arrows are in its row. */
  readonly hasFocus: boolean;
  drawPicture(rect: Rect): void;
  onClick(): void;
}

/** The balloon colour of each bag. */
const BAG_COLORS = [2, 3, 4, 1, 5];

/** The view from each altitude: the sky at its top and bottom, and the colours of `#` and `+` in its land. */
const VIEWS: readonly (readonly [colors: readonly number[], land: string])[] = [
  [[0x3f96dc, 0xcdeef6, 0x4aa35e, 0x7cc46a], '/////++++......+++/###++++++++##/#############'],
  [
    [0x2c76c0, 0xa8d8e8, 0x35855a, 0x62ae6c],
    '////..+++......../.+++++...###./++++++++#####/++++#########',
  ],
  [
    [0x1d4f96, 0x9cb8e0, 0x5a6490, 0xffffff],
    '//..+/.+++......+/+++++....+++/######..#####/#############/#############',
  ],
  [[0x3a2c78, 0xf2a7a0, 0xe2c4dc, 0xffffff], '/////..+++....++../++++++..+++++/##++##+++##++'],
  [[0x02030f, 0x1c3c72, 0x4aa0d8, 0xfff0b0], '/..+/.......+//+....+///...#######'],
];

const BALLOON = { width: 5, height: 2 };

/** Draws a picture with its label under it. */
export function drawCard(canvas: Canvas, rect: Rect, card: Card): void {
  const { accent, background, dim, raised, text } = canvas.look.palette;
  const { isChosen, hasFocus, isOpen } = card;
  const isHovered = canvas.onClick(rect, () => card.onClick());
  const label = { ...rect, y: rect.y + rect.height - 1, height: 1 };
  const picture = { ...rect, height: rect.height - 1 };
  // With few colours, a picture cannot look faded.
  if (picture.height > 0 && (isOpen || canvas.look.hasScenery)) card.drawPicture(picture);
  else if (picture.height > 0) canvas.center(picture, label.y - 2, 'locked', { ink: dim });
  const isLit = isChosen && hasFocus;
  if (isChosen || isHovered) canvas.fill(label, isLit ? accent : raised);
  canvas.center(label, label.y, cutTo(`${isChosen ? '» ' : ''}${card.label}`, rect.width), {
    ink: isLit ? background : !isOpen ? dim : isChosen ? accent : text,
    bold: isOpen,
    inverse: isLit && canvas.look.depth === 'none',
  });
}

/** Draws a bag, beside the first and the last of the balloons in it. */
export function drawBag(canvas: Canvas, rect: Rect, index: number, isOpen: boolean): void {
  const { balloons } = BAGS[index];
  const color = BAG_COLORS[index % BAG_COLORS.length];
  const { hasScenery, palette } = canvas.look;
  if (hasScenery) {
    canvas.fill(
      rect,
      isOpen ? colorFor(color, canvas.look) : palette.background,
      isOpen ? 0.16 : 0.5,
    );
  }
  if (!isOpen) return drawIcon(canvas, rect, 'bag', color, { isOff: true });
  drawIcon(canvas, { ...rect, width: 9 }, 'bag', color);
  [balloons[0], balloons[balloons.length - 1]].forEach((piece, at) =>
    drawBalloon(canvas, { x: rect.x + 8, y: rect.y + 2 * at, ...BALLOON }, piece),
  );
}

/** Draws the view from an altitude, with a balloon that is higher in each. */
export function drawAltitude(canvas: Canvas, rect: Rect, index: number, isOpen: boolean): void {
  const { depth, hasScenery, isPainted, palette } = canvas.look;
  if (hasScenery) {
    const [colors, land] = VIEWS[index % VIEWS.length];
    const fitted = (color: Color): Color => (depth === 'true' ? color : toPaletteColor(color));
    const [top, bottom, plain, light] = trueColors(...colors);
    for (let line = 0; line < rect.height; line++) {
      const color = sampleRamp([top, mix(top, bottom, 0.45), bottom], line / (rect.height - 1));
      canvas.fill({ ...rect, y: rect.y + line, height: 1 }, fitted(color));
    }
    if (isPainted) {
      drawPixels(canvas, rect, land.split('/'), { '#': fitted(plain), '+': fitted(light) });
    }
    if (!isOpen) canvas.tint(rect, palette.background, 0.68);
  }
  // It rises by half lines.
  const down = Math.floor(2 * (1 - index / (ALTITUDES.length - 1))) / 2;
  const balloon = { ...centered(rect, BALLOON), y: rect.y + (isPainted ? down : Math.ceil(down)) };
  if (isOpen) drawBalloon(canvas, balloon, RED);
}
