import { RIVAL_NAMES } from '../../../../games/voyage/tricks';
import { colorFor } from '../../../art/pieces';
import { characterOf } from '../../../art/rivals/characters';
import { EYES } from '../../../art/rivals/features';
import { drawPixels } from '../../../paint/big-text';
import type { Canvas } from '../../../paint/canvas';
import { mix } from '../../../paint/color';
import { centered, type Rect, type Size } from '../../../paint/geometry';
import { inksOf, readSheet } from './pixels';

/** The size of a rival's small face. */
export const BADGE: Size = { width: 9, height: 4 };

const BADGES = readSheet(`
Puff       Breeze     Gust       Nimbus     Tempest
.........  .........  .........  .........  .........
...+++...  ..+++....  ..+++.++.  ...+++...  .++.+.++.
.+++++++.  .+++++++.  .+++++++.  .+++++++.  +kk+++kk+
+kk+++kk+  ++k+++k++  +wk+++wk+  +kkk+kkk+  ++wk+kw++
+x+++++x+  +++++++++  ++++++++.  ++wk+wk++  +++++++++
++++k++++  x+k+++k+x  x+++++k++  x+++++++x  xx+kkk+xx
.xxxxxxx.  .xxkkkxx.  .xxkkkxx.  .xxkkkxx.  .xkxxxkx.
.........  .........  .........  .c.....c.  ..y...y..
`);

/** Draws the small face of the rival of some level in the middle of a rectangle. */
export function drawBadge(canvas: Canvas, rect: Rect, level: number, isBeaten: boolean): void {
  const { look } = canvas;
  const { color, calm } = characterOf({ level });
  const pixels = BADGES.get(RIVAL_NAMES[level - 1]);
  if (pixels && look.isPainted && rect.width >= BADGE.width && rect.height >= BADGE.height) {
    const fade = isBeaten && look.depth === 'true' ? 0.4 : 0;
    const inks = inksOf(pixels, color, look, (ink) => mix(ink, look.palette.raised, fade));
    drawPixels(canvas, centered(rect, BADGE), pixels, inks);
    return;
  }
  const eyes = EYES[isBeaten ? 'crying' : calm[0]][1];
  const ink = isBeaten ? look.palette.dim : colorFor(color, look);
  canvas.center(rect, rect.y + (rect.height >> 1), `(${eyes.replace('   ', '_')})`, {
    ink,
    bold: true,
  });
}
