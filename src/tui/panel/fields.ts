import { EMPTY } from '../../engine/board/board';
import { formatNumber } from '../../engine/text/words';
import type { Art } from '../../engine/view/art';
import type { Field } from '../../engine/view/view';
import { cutTo, widthOf } from '../../layout/columns';
import { flow } from '../../layout/flow';
import { colorFor, drawPiece, symbolFor } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import type { Point, Rect, Size } from '../paint/geometry';
import { drawBar } from '../widgets/bar';
import { type Block, gap } from '../widgets/stack';

/** A field at the size at which it will be drawn. */
interface Tile extends Size {
  draw(at: Point): void;
}

const MOST_PIPS = 8;
/** The sizes of the pieces in a list. It takes the largest that keeps it on one line. */
const PIECE_SIZES = [
  { width: 5, height: 2 },
  { width: 4, height: 1.5 },
  { width: 3, height: 1.5 },
  { width: 2, height: 1 },
];
/** A longer list is a puzzle's queue, which has its row to itself. */
const SHORT_LIST = 2;

function textOf(value: string | number): string {
  return typeof value === 'number' ? formatNumber(value) : value;
}

/** The fields side by side, each a label over its value, in as many blocks as the width asks for. */
export function fieldBlocks(
  canvas: Canvas,
  area: Rect,
  fields: readonly Field[],
  art: Art,
): Block[] {
  const tiles = fields.map((field) => tileOf(canvas, field, area.width, art));
  const rows = flow(tiles, area.width + 1, ({ width }) => width + 1);
  return rows.flatMap((row) => {
    const height = Math.max(...row.map((tile) => tile.height));
    const spare = area.width - row.reduce((sum, { width }) => sum + width, 0);
    const between = Math.min(4, Math.floor(spare / Math.max(1, row.length - 1)));
    const draw = (y: number): void => {
      let { x } = area;
      for (const tile of row) {
        tile.draw({ x, y });
        x += tile.width + between;
      }
    };
    return rows.at(-1) === row ? [{ height, draw }] : [{ height, draw }, gap(7)];
  });
}

/** The fields on running lines, for a window with no room beside the board. */
export function fieldLines(
  canvas: Canvas,
  area: Rect,
  fields: readonly Field[],
  art: Art,
): Block[] {
  const valueWidth = ({ value }: Field): number =>
    typeof value === 'object' ? 3 * value.length : widthOf(textOf(value));
  return flow(fields, area.width + 1, (field) => field.label.length + valueWidth(field) + 2).map(
    (row, index) => ({
      height: 1,
      dropOrder: index > 1 ? 3 : 0,
      draw(y) {
        let { x } = area;
        for (const field of row) {
          const { label, value } = field;
          x = canvas.text(x, y, `${label} `, { ink: canvas.look.palette.dim });
          if (typeof value === 'object') {
            drawPieces(canvas, { x, y }, value, { width: 3, height: 1 }, art);
          } else canvas.text(x, y, textOf(value), { bold: true });
          x += valueWidth(field) + 2;
        }
      },
    }),
  );
}

function tileOf(canvas: Canvas, field: Field, room: number, art: Art): Tile {
  const { label, value, meter, byColor } = field;
  const { dim, accent, bad } = canvas.look.palette;
  const labelled = (width: number, height: number, draw: (x: number, y: number) => void): Tile => ({
    width: Math.max(width, label.length),
    height: 1 + height,
    draw({ x, y }) {
      canvas.text(x, y, label, { ink: dim });
      draw(x, y + 1);
    },
  });
  if (typeof value === 'object') {
    const width = value.length > SHORT_LIST ? room : PIECE_SIZES[0].width * value.length;
    return labelled(width, 2, (x, y) => drawQueue(canvas, { x, y, width, height: 2 }, value, art));
  }
  if (meter && meter.of <= MOST_PIPS) {
    const pips = '●'.repeat(meter.value).padEnd(meter.of, '○');
    return labelled(meter.of, 1, (x, y) =>
      canvas.text(x, y, pips, { ink: meter.value > 1 ? accent : bad }),
    );
  }
  const text = cutTo(
    textOf(value) + (meter && meter.value >= meter.of && typeof value === 'string' ? ' ✓' : ''),
    room,
  );
  if (byColor) {
    return labelled(room, 2, (x, y) => {
      canvas.text(x + room - widthOf(text), y - 1, text, { bold: true });
      drawCounts(canvas, { x, y, width: room, height: 2 }, byColor);
    });
  }
  if (!meter) return labelled(widthOf(text), 1, (x, y) => canvas.text(x, y, text, { bold: true }));
  return labelled(room, 1, (x, y) => {
    canvas.text(x + room - widthOf(text), y - 1, text, { bold: true });
    drawBar(canvas, { x, y, width: room, height: 1 }, meter.value / meter.of);
  });
}

/** Draws pieces on one line. If even the smallest do not fit, it says how many more follow. */
function drawQueue(canvas: Canvas, area: Rect, pieces: readonly number[], art: Art): void {
  const cell = PIECE_SIZES.find(({ width }) => width * pieces.length <= area.width);
  if (cell) return drawPieces(canvas, area, pieces, cell, art);
  const shown = pieces.slice(0, (area.width - 4) >> 1);
  drawPieces(canvas, area, shown, PIECE_SIZES[PIECE_SIZES.length - 1], art);
  canvas.text(area.x + 2 * shown.length, area.y, `+${pieces.length - shown.length}`);
}

/** Draws each colour over its count. Where they do not all fit, the rarest matter most. */
function drawCounts(canvas: Canvas, area: Rect, all: NonNullable<Field['byColor']>): void {
  const least = 1 + Math.max(2, ...all.map(({ count }) => String(count).length));
  const most = Math.floor(area.width / least);
  const shown = all.length > most ? all.toSorted((a, b) => a.count - b.count).slice(0, most) : all;
  const width = Math.min(5, Math.floor(area.width / shown.length));
  shown.forEach(({ piece, count }, index) => {
    const x = area.x + index * width;
    const ink = colorFor(piece, canvas.look);
    canvas.text(x, area.y, symbolFor(piece, canvas.look), { ink, bold: true });
    canvas.text(x, area.y + 1, String(count), { bold: true });
  });
}

function drawPieces(
  canvas: Canvas,
  { x, y }: Point,
  pieces: readonly number[],
  cell: Size,
  art: Art,
): void {
  pieces.forEach((piece, index) => {
    if (piece !== EMPTY) {
      drawPiece(canvas, { x: x + index * cell.width, y, ...cell }, { piece }, art);
    }
  });
}
