import type { SceneryName } from '../../engine/view/art';
import { cutTo } from '../../layout/columns';
import { paintScenery } from '../art/scenery';
import type { Canvas } from '../paint/canvas';
import { centered, inset, type Rect } from '../paint/geometry';
import { drawFrame, drawGlass } from '../paint/panes';
import { type Button, buttonRows, drawButtons, drawLink } from './buttons';
import type { ScrollRange } from './scroll-range';

const WIDEST = 76;
const TALLEST = 38;

/** The columns inside a page. */
export function pageWidth(canvas: Canvas, widest = WIDEST): number {
  return Math.min(canvas.width, widest) - 4;
}

/** Begins a frame with a place, by default the sky, and no board in it. */
export function drawBackdrop(canvas: Canvas, place: SceneryName = 'sky'): void {
  canvas.begin(`page ${place}`, (area) => {
    const board =
      place === 'sky' ? area : { x: 0, y: area.height + 1, width: area.width, height: 0 };
    if (area.look.hasScenery) paintScenery(area, place, { area, board, cell: area });
  });
}

/** What a page is made of. */
export interface Page {
  readonly title: string;
  readonly buttons: readonly Button[];
  /** The lines and columns that it would like inside. */
  readonly height: number;
  readonly width?: number;
  readonly place?: SceneryName;
}

/** Draws a titled pane with its buttons in the middle of the screen. Returns its inside. */
export function drawPage(canvas: Canvas, page: Page): Rect {
  const { accent, dim } = canvas.look.palette;
  const width = pageWidth(canvas, page.width) + 4;
  const keyLines = buttonRows(page.buttons, width - 2).length;
  const pane = centered(canvas, {
    width,
    height: Math.min(canvas.height, Math.min(page.height, TALLEST) + keyLines + 3),
  });
  drawBackdrop(canvas, page.place);
  drawGlass(canvas, pane);
  drawFrame(canvas, pane, { ink: dim });
  canvas.center(pane, pane.y, cutTo(` ${page.title} `, width - 2), { ink: accent, bold: true });
  drawButtons(canvas, inset(pane, 1, 1), page.buttons);
  return { ...inset(pane, 2, 1), height: pane.height - keyLines - 3 };
}

/** Shows that a list in a page goes on above or below; a click moves that way. */
export function drawMoreSigns(
  canvas: Canvas,
  inside: Rect,
  range: ScrollRange,
  move: (by: number) => void,
): void {
  const sign = (y: number, text: string, by: number): void =>
    drawLink(canvas, { x: inside.x + inside.width - text.length, y }, text, () => move(by));
  if (range.first > 0) sign(inside.y - 1, ' ↑ more ', -range.count);
  if (range.after > 0) sign(inside.y + inside.height, ' ↓ more ', range.count);
}
