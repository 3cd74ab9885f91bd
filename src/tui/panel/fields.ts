import { EMPTY } from '../../engine/board/board';
import { formatNumber } from '../../engine/text/words';
import type { Art } from '../../engine/view/art';
import type { Field } from '../../engine/view/view';
import { cutTo, widthOf } from '../../layout/columns';
import { flow } from '../../layout/flow';
import { drawPiece } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import type { Point, Rect, Size } from '../paint/geometry';
import { drawBar } from '../widgets/bar';
import { type Block, gap } from '../widgets/stack';

/** A field at the size at which it will be drawn. */
interface Tile extends Size {
  draw(at: Point): void;
}

const MOST_PIPS = 8;
/** A longer list of pieces is drawn small, and any list on two rows at most. */
const MOST_LARGE = 8;
const MOST_ROWS = 2;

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
  // A bar takes a whole row, so it comes last.
  tiles.sort((a, b) => Number(a.width === area.width) - Number(b.width === area.width));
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
    return [{ height, draw }, gap(rows.at(-1) === row ? 6 : 9)];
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

function tileOf(canvas: Canvas, { label, value, meter }: Field, room: number, art: Art): Tile {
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
    const width = value.length <= MOST_LARGE ? 5 : 3 * value.length <= room ? 3 : 2;
    const cell = { width, height: width === 5 ? 2 : 1 };
    const rows = chunks(value, Math.floor(room / width)).slice(0, MOST_ROWS);
    return labelled(width * rows[0].length, rows.length * cell.height, (x, y) =>
      rows.forEach((row, down) =>
        drawPieces(canvas, { x, y: y + down * cell.height }, row, cell, art),
      ),
    );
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
  if (!meter) return labelled(widthOf(text), 1, (x, y) => canvas.text(x, y, text, { bold: true }));
  return labelled(room, 1, (x, y) => {
    canvas.text(x + room - widthOf(text), y - 1, text, { bold: true });
    drawBar(canvas, { x, y, width: room, height: 1 }, meter.value / meter.of);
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

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
