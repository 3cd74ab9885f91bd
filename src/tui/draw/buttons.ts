import { flow } from '../../layout/flow';
import type { Canvas, Point, Rect } from './canvas';

/** Something that a player can do, by its key or by its button. */
export interface Command {
  /** A character or a key's name. */
  readonly key: string;
  readonly label: string;
  /** Shown dim when false. It still runs, so that it can say why nothing happens. */
  readonly isAvailable?: boolean;
  /** The thing to do next, which stands out. */
  readonly isMain?: boolean;
  /** Has a line of its own in the panel, so that no other button is ever in its place. */
  readonly standsAlone?: boolean;
  readonly run: () => void;
}

const KEY_CAPS: Partial<Record<string, string>> = {
  ...{ enter: 'Enter', escape: 'Esc', ' ': 'Space', 'ctrl-c': '^C' },
  ...{ left: '←', right: '→', up: '↑', down: '↓' },
};

function capOf({ key }: Command): string {
  return KEY_CAPS[key] ?? key;
}

/** The columns that a command's button needs. */
export function buttonWidth(command: Command): number {
  return capOf(command).length + command.label.length + 3;
}

/** Draws a button that shows its key. */
export function drawButton(
  canvas: Canvas,
  { x, y }: Point,
  command: Command,
  width = buttonWidth(command),
): void {
  const { palette, hasColor } = canvas.look;
  const rect = { x, y, width, height: 1 };
  const inverse = canvas.onClick(rect, command.run) || (command.isMain === true && !hasColor);
  const isDim = command.isAvailable === false;
  const bg = command.isMain ? palette.accent : palette.button;
  const fg = command.isMain ? palette.background : isDim ? palette.dim : palette.text;
  canvas.text(x, y, hasColor ? ' '.repeat(width) : `[${' '.repeat(width - 2)}]`, {
    fg,
    bg,
    inverse,
  });
  const capColor = command.isMain || isDim || inverse ? fg : palette.accent;
  const after = canvas.text(x + 1, y, capOf(command), { fg: capColor, bold: !isDim, inverse });
  canvas.text(after + 1, y, command.label, { fg, inverse });
}

/** Draws a short text that does something on a click. */
export function drawLink(canvas: Canvas, { x, y }: Point, text: string, run: () => void): void {
  const inverse = canvas.onClick({ x, y, width: text.length, height: 1 }, run);
  canvas.text(x, y, text, { fg: canvas.look.palette.accent, bold: true, inverse });
}

/** The commands in as few lines as fit the width. */
export function buttonRows(commands: readonly Command[], width: number): Command[][] {
  return flow(commands, width, buttonWidth);
}

/** Draws buttons side by side along the bottom of an area. */
export function drawButtonBar(canvas: Canvas, area: Rect, commands: readonly Command[]): void {
  const rows = buttonRows(commands, area.width);
  rows.forEach((row, index) => {
    let x = area.x + Math.max(0, (area.width - rowWidth(row)) >> 1);
    for (const command of row) {
      drawButton(canvas, { x, y: area.y + area.height - rows.length + index }, command);
      x += buttonWidth(command) + 1;
    }
  });
}

function rowWidth(row: readonly Command[]): number {
  return row.reduce((sum, command) => sum + buttonWidth(command) + 1, -1);
}
