import type { Field } from '../../engine/view/view';
import { cutTo, widthOf, wrap } from '../../layout/columns';
import { flow } from '../../layout/flow';
import { buttonWidth, type Command, drawButton } from './buttons';
import type { Canvas, Point, Rect, Style } from './canvas';
import type { NameField } from './name-field';
import { drawSmallPiece } from './piece';

export const PANEL_WIDTH = 23;

/** A sentence, and the colour of its news. */
export interface Note {
  readonly text: string;
  readonly tone?: 'good' | 'bad' | 'accent' | 'dim';
}

/** What is shown beside the board. */
export interface Panel {
  readonly title: string;
  readonly subtitle: string;
  readonly fields: readonly Field[];
  readonly notes: readonly Note[];
  /** Whether the notes tell of an ending, and so come before all else. */
  readonly hasEnded: boolean;
  readonly nameField?: NameField;
  readonly commands: readonly Command[];
}

/** The style of a note. */
export function styleOf(canvas: Canvas, { tone }: Note): Style {
  return { fg: tone && canvas.look.palette[tone], bold: tone !== undefined && tone !== 'dim' };
}

/** Draws the panel as a column: title and fields from the top, buttons from the bottom. */
export function drawPanel(canvas: Canvas, area: Rect, panel: Panel): void {
  const { x, width } = area;
  const { accent, dim } = canvas.look.palette;
  const buttonsTop = drawButtonGrid(canvas, area, panel.commands);
  const bottom = buttonsTop - (panel.nameField ? 2 : 0);
  panel.nameField?.draw(canvas, { x, y: bottom }, width);

  const notes = panel.notes.flatMap((note) =>
    wrap(note.text, width).map((text) => ({ ...note, text })),
  );
  // In a tight spot, the heading gives up its lines to the notes.
  const isRoomy = area.y + 4 + panel.fields.length + notes.length <= bottom;
  canvas.text(x, area.y, panel.title, { fg: accent, bold: true });
  if (isRoomy) canvas.text(x, area.y + 1, cutTo(panel.subtitle, width), { fg: dim });
  let y = area.y + (isRoomy ? 3 : 1);
  for (const field of panel.fields) {
    canvas.text(x, y, field.label, { fg: dim });
    const room = width - field.label.length - 1;
    drawValue(canvas, { x: x + width - Math.min(room, valueWidth(field)), y: y++ }, field, room);
  }
  for (const note of notes) {
    if (++y < bottom) canvas.text(x, y, note.text, styleOf(canvas, note));
  }
}

/** The fields in as few lines as fit the width, for a window with no room beside the board. */
export function fieldRows(fields: readonly Field[], width: number): Field[][] {
  return flow(fields, width, (field) => field.label.length + valueWidth(field) + 2);
}

/** Draws one of those lines. */
export function drawFieldRow(canvas: Canvas, y: number, row: readonly Field[]): void {
  let x = 0;
  for (const field of row) {
    x = canvas.text(x, y, `${field.label} `, { fg: canvas.look.palette.dim });
    drawValue(canvas, { x, y }, field, canvas.width - x);
    x += valueWidth(field) + 2;
  }
}

function valueWidth({ value }: Field): number {
  return typeof value === 'object' ? 3 * value.length : widthOf(String(value));
}

function drawValue(canvas: Canvas, { x, y }: Point, { value }: Field, room: number): void {
  if (typeof value !== 'object') canvas.text(x, y, cutTo(String(value), room), { bold: true });
  else value.forEach((piece, index) => drawSmallPiece(canvas, { x: x + 3 * index, y }, piece));
}

/** Two buttons to a line, and a whole line for a main or a long one. Returns the top line. */
function drawButtonGrid(canvas: Canvas, area: Rect, commands: readonly Command[]): number {
  const half = (area.width - 1) >> 1;
  const widthFor = (command: Command): number =>
    command.isMain || buttonWidth(command) > half ? area.width : half;
  const rows = flow(commands, area.width, (command) =>
    command.standsAlone ? area.width : widthFor(command),
  );
  const top = area.y + area.height - rows.length;
  rows.forEach((row, down) => {
    row.forEach((command, across) => {
      const at = { x: area.x + across * (area.width - half), y: top + down };
      drawButton(canvas, at, command, widthFor(command));
    });
  });
  return top;
}
