import type { ReadonlyBoard } from '../../engine/board/board';
import { cutTo, widthOf, wrap } from '../../layout/columns';
import { frameOf, ROW_LABEL_WIDTH } from './board';
import { buttonRows, drawButtonBar } from './buttons';
import type { Canvas, Rect } from './canvas';
import {
  drawFieldRow,
  drawPanel,
  fieldRows,
  type Note,
  type Panel,
  PANEL_WIDTH,
  styleOf,
} from './panel';
import type { Viewport } from './viewport';

/** What stands around the board. */
export interface Surroundings {
  readonly panel: Panel;
  /** The line under the board. */
  readonly message: Note;
}

const GAP_TO_PANEL = 2;
const PANEL_HEIGHT = 22;
const BOARD_TRIM = { width: ROW_LABEL_WIDTH + 2 + GAP_TO_PANEL, height: 2 };
/** The lines that a board keeps, however much there is to say. */
const LEAST_BOARD = 4;
/** The least window that gets the panel beside the board. */
const WIDE = { width: 62, height: 20 };

/** Places the board, and draws the panel and the message around it. */
export function layOut(
  canvas: Canvas,
  viewport: Viewport,
  board: ReadonlyBoard,
  pinsBottomRow: boolean,
  around: Surroundings,
): void {
  const fitInto = (area: Rect): void => {
    const room = { width: area.width - BOARD_TRIM.width, height: area.height - BOARD_TRIM.height };
    viewport.fit(board, room, pinsBottomRow);
    const { width, height } = viewport.rect;
    // In the middle of the window, as far as the area allows.
    const x = Math.min((canvas.width - width) >> 1, area.width - width - 1 - GAP_TO_PANEL);
    viewport.origin = {
      x: Math.max(ROW_LABEL_WIDTH + 1, x),
      y: area.y + ((area.height - height) >> 1),
    };
  };
  const isWide = canvas.width >= WIDE.width && canvas.height >= WIDE.height;
  if (!isWide) return fitInto(drawBars(canvas, around));

  fitInto({ x: 0, y: 0, width: canvas.width - PANEL_WIDTH - 1, height: canvas.height - 1 });
  const frame = frameOf(viewport);
  const height = Math.min(canvas.height - 1, Math.max(PANEL_HEIGHT, Math.min(frame.height, 30)));
  const x = Math.min(frame.x + frame.width + GAP_TO_PANEL + 1, canvas.width - PANEL_WIDTH - 1);
  const y = (canvas.height - height) >> 1;
  drawPanel(canvas, { x, y, width: PANEL_WIDTH, height }, around.panel);
  drawMessage(canvas, frame, y + height, around.message);
}

/** Right under the board where it fits beside the panel, and else on the line below both. */
function drawMessage(canvas: Canvas, frame: Rect, panelBottom: number, message: Note): void {
  const top = frame.y + frame.height;
  const lines = wrap(message.text, frame.width + 2);
  const style = styleOf(canvas, message);
  const y = Math.max(top, panelBottom);
  if (top + lines.length <= Math.min(canvas.height, y + 1) && frame.width >= 24) {
    lines.forEach((line, index) =>
      canvas.center({ x: frame.x - 1, width: frame.width + 2 }, top + index, line, style),
    );
  } else {
    canvas.center(canvas, y, shorten(message.text, canvas.width), style);
  }
}

/** In a small window the fields go above the board and all else below. Returns the room between. */
function drawBars(canvas: Canvas, { panel, message }: Surroundings): Rect {
  const { width, height } = canvas;
  const fields = fieldRows(panel.fields, width);
  fields.forEach((row, y) => drawFieldRow(canvas, y, row));
  drawButtonBar(canvas, canvas, panel.commands);
  let bottom = height - buttonRows(panel.commands, width).length;
  if (panel.nameField) panel.nameField.draw(canvas, { x: 0, y: (bottom -= 2) }, PANEL_WIDTH);

  // During play the lines keep their number, so that the board never moves under the pointer.
  const notes = wrap(panel.notes.map(({ text }) => text.replace(/\w$/, '$&.')).join(' '), width);
  const room = Math.max(1, bottom - fields.length - LEAST_BOARD);
  const count = Math.min(room, panel.hasEnded ? notes.length + 1 : height < WIDE.height ? 2 : 3);
  const said = { ...message, text: shorten(message.text, width) };
  const others = notes.map((text) => ({ text, tone: panel.notes.at(0)?.tone }));
  const lines = panel.hasEnded ? [...others, said] : [said, ...others];
  lines
    .slice(0, count)
    .forEach((line, index) =>
      canvas.center(canvas, bottom - count + index, line.text, styleOf(canvas, line)),
    );
  return { x: 0, y: fields.length, width, height: bottom - count - fields.length };
}

/** A text on one line. The first sentences go first, since a move's result comes last. */
function shorten(text: string, width: number): string {
  const rest = text.replace(/^.*?\. /, '');
  return widthOf(text) <= width || rest === text ? cutTo(text, width) : shorten(rest, width);
}
