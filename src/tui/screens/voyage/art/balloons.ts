import { PLUS } from '../../../../engine/board/board';
import type { Art } from '../../../../engine/view/art';
import { SKY_ART } from '../../../../games/shared/sky/words';
import { colorOf, isGold, isRainbow, YELLOW } from '../../../../games/voyage/pieces';
import { colorFor, drawPiece, symbolFor, writingOn } from '../../../art/pieces';
import type { Canvas } from '../../../paint/canvas';
import { type Point, type Rect, symbolPoint } from '../../../paint/geometry';

/** A rainbow balloon is drawn as this art's `+`. */
const RAINBOW_ART: Art = {
  ...SKY_ART,
  items: { star: { name: 'bomb', shape: 'bomb' }, plus: { name: 'rainbow', shape: 'pinwheel' } },
};

/** Draws a balloon of the hand or the bag, which may be a rainbow, a gold one or a bomb. */
export function drawBalloon(canvas: Canvas, rect: Rect, piece: number): void {
  const { x, y } = symbolPoint(rect);
  const { look } = canvas;
  drawPiece(
    canvas,
    rect,
    { piece: isRainbow(piece) ? PLUS : colorOf(piece) || piece },
    RAINBOW_ART,
  );
  const paper = colorFor(YELLOW, look);
  const badge = { ink: writingOn(paper, look), paper, bold: true, inverse: look.depth === 'none' };
  if (isGold(piece)) canvas.text(x + 1, rect.height < 2 ? y : y + 1, '$', badge);
  if (isRainbow(piece) && (!look.isPainted || rect.height < 2)) canvas.text(x, y, '?', badge);
}

/** Counts some sorted balloons, kind by kind, in an area. */
export function drawBagCounts(canvas: Canvas, area: Rect, pieces: readonly number[]): void {
  const { look } = canvas;
  let at: Point = area;
  for (const piece of new Set(pieces)) {
    const color = colorOf(piece);
    const mark = isRainbow(piece)
      ? '?'
      : `${isGold(piece) ? '$' : ''}${symbolFor(color || piece, look)}`;
    const count = String(pieces.filter((one) => one === piece).length);
    if (at.x + mark.length + count.length > area.x + area.width) at = { x: area.x, y: at.y + 1 };
    const ink = isRainbow(piece) ? look.palette.text : colorFor(color || piece, look);
    const x = canvas.text(at.x, at.y, mark, { ink, bold: true });
    at = { x: canvas.text(x, at.y, count) + 1, y: at.y };
  }
}
