import { otherSeat, type Seat } from '../../../../engine/match/versus';
import { clamp } from '../../../../engine/range';
import { view } from '../../../../games/duel/view';
import { drawPiece } from '../../../art/pieces';
import { PAINTERS } from '../../../art/shapes';
import { drawLabel } from '../../../board/bursts';
import type { Viewport } from '../../../board/viewport';
import type { Canvas } from '../../../paint/canvas';
import { centerOf, noise, type Point } from '../../../paint/geometry';
import { Sprite } from '../../../paint/sprite';
import { type Crossing, CROSSING_MS } from './attacks';

/** No more than these cross together, however many are sent. */
const MOST_CROSSING = 9;
/** The share of a crossing over which its balloons set off, one after another. */
const STAGGER = 0.4;

/** The room for the number of waiting balloons. */
const TAG_WIDTH = 5;

const LARGE = { width: 5, height: 2 };
const SILVER = new Sprite(PAINTERS.balloon, LARGE);

/** Draws the balloons that wait under a sky, in a line from the panel outward. */
export function drawWaiting(canvas: Canvas, sky: Viewport, side: Seat, count: number): void {
  const { bad, background } = canvas.look.palette;
  if (count === 0) return;
  const { y } = slotOf(canvas, sky, side, 0);
  const tag = `↑${count}`;
  const shown = Math.min(count, Math.floor((sky.rect.width - TAG_WIDTH) / spacingIn(canvas, sky)));
  for (let index = 0; index < shown; index++) {
    drawWaitingBalloon(canvas, sky, slotOf(canvas, sky, side, index));
  }
  const at = { x: side === 'a' ? canvas.width : 0, y: Math.floor(y) };
  drawLabel(canvas, sky.rect, at, tag, { ink: background, paper: bad });
}

/** Draws an attack some milliseconds after it set off: to the other sky, or down to cancel. */
export function drawCrossing(
  canvas: Canvas,
  skies: Readonly<Record<Seat, Viewport>>,
  crossing: Crossing,
  age: number,
): void {
  const { side, canceled, sent, isClearSky } = crossing;
  const { accent, good, background } = canvas.look.palette;
  const from = centerOf(skies[side].rectOf(crossing.from));
  for (const target of [side, otherSeat(side)]) {
    const isSent = target !== side;
    const count = Math.min(isSent ? sent : canceled, MOST_CROSSING);
    for (let index = 0; index < count; index++) {
      const share = (age / CROSSING_MS - (STAGGER * index) / count) / (1 - STAGGER);
      const to = slotOf(canvas, skies[target], target, index);
      const lift = isSent ? (0.3 + 0.25 * noise(index, 1)) * (to.y - from.y) : 0;
      if (share < 0) continue;
      if (share < 1) {
        drawFlying(canvas, skies[side], pointOnArc(from, to, lift, share), crossing.from.piece);
      } else if (isSent) drawWaitingBalloon(canvas, skies[target], to);
      else canvas.text(Math.floor(to.x) - 1, Math.floor(to.y), ' × ', { ink: good, bold: true });
    }
  }
  const { rect } = skies[side];
  const words = [
    { text: 'Clear sky!', paper: accent, isSo: isClearSky },
    { text: `Cancelled ${canceled}`, paper: good, isSo: canceled > 0 },
    { text: `Sent ${sent}!`, paper: accent, isSo: sent > 1 },
  ].filter(({ isSo }) => isSo);
  words.forEach(({ text, paper }, line) => {
    const at = { x: centerOf(rect).x, y: rect.y + Math.floor(0.6 * rect.height) + line };
    drawLabel(canvas, rect, at, text, { ink: background, paper });
  });
}

/** What crosses has the colour of the pop that sent it. */
function drawFlying(canvas: Canvas, { cell }: Viewport, { x, y }: Point, piece: number): void {
  const size = cell.height < 2 ? cell : LARGE;
  const corner = { x: Math.round(x - size.width / 2), y: y - size.height / 2 };
  drawPiece(
    canvas,
    { x: corner.x, y: corner.y, width: size.width, height: size.height },
    { piece },
    view.art,
  );
}

/** A waiting balloon is silver, since its colour is not known until it rises. */
function drawWaitingBalloon(canvas: Canvas, sky: Viewport, { x, y }: Point): void {
  const { iron, snow, text, background } = canvas.look.palette;
  if (!hasRoomUnder(canvas, sky)) {
    canvas.text(Math.floor(x) - 1, Math.floor(y), ' ●', {
      ink: text,
      paper: background,
      bold: true,
    });
    return;
  }
  const corner = { x: x - LARGE.width / 2, y: y - LARGE.height / 2 };
  SILVER.draw(canvas, corner, [[...iron.slice(2, 4), ...snow.slice(0, 3)]]);
}

/** The middle of a waiting balloon: under the sky, on one line or on two. */
function slotOf(canvas: Canvas, sky: Viewport, side: Seat, index: number): Point {
  const { x, y, width, height } = sky.rect;
  const out = Math.min(width - 1.5, TAG_WIDTH + (index + 0.5) * spacingIn(canvas, sky));
  return {
    x: side === 'a' ? x + width - out : x + out,
    y: hasRoomUnder(canvas, sky) ? y + height + 1 : y + height + 0.5,
  };
}

function spacingIn(canvas: Canvas, sky: Viewport): number {
  return hasRoomUnder(canvas, sky) ? LARGE.width : 2;
}

function hasRoomUnder(canvas: Canvas, { rect }: Viewport): boolean {
  return canvas.look.isPainted && rect.width > 36 && rect.y + rect.height + 2 <= canvas.height;
}

function pointOnArc(from: Point, to: Point, lift: number, share: number): Point {
  const along = clamp(share * share * (3 - 2 * share));
  return {
    x: from.x + (to.x - from.x) * along,
    y: from.y + (to.y - from.y) * share ** 2 - lift * share * (1 - share),
  };
}
