import type { Board } from '../../engine/board';
import { cutTo, wrap } from '../../play/columns';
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

/** Room for the count of rows that are out of view. */
const GAP_TO_PANEL = 2;
const PANEL_HEIGHT = 22;
const BOARD_TRIM = { width: ROW_LABEL_WIDTH + 2 + GAP_TO_PANEL, height: 2 };
/** The least window that gets the panel beside the board. */
const WIDE = { width: 62, height: 20 };

/** Places the board, and draws the panel and the message around it. */
export function layOut(
  canvas: Canvas,
  viewport: Viewport,
  board: Board,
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
    canvas.center(canvas, y, cutTo(message.text, canvas.width), style);
  }
}

/** In a small window the fields go above the board and all else below. Returns the room between. */
function drawBars(canvas: Canvas, { panel, message }: Surroundings): Rect {
  const { width, height } = canvas;
  const fields = fieldRows(panel.fields, width);
  fields.forEach((row, y) => drawFieldRow(canvas, y, row));
  drawButtonBar(canvas, canvas, panel.commands);

  const note = panel.notes.length > 0 && message.tone === undefined ? joined(panel.notes) : message;
  const lines = wrap(note.text, width).slice(0, 2);
  const bottom = height - buttonRows(panel.commands, width).length - 2;
  if (panel.nameField)
    panel.nameField.draw(canvas, { x: 0, y: bottom }, Math.min(width, PANEL_WIDTH));
  else
    lines.forEach((line, index) =>
      canvas.center(canvas, bottom + index, line, styleOf(canvas, note)),
    );
  return { x: 0, y: fields.length, width, height: bottom - fields.length };
}

function joined(notes: readonly Note[]): Note {
  return { text: notes.map(({ text }) => text).join(' ') };
}
