import { widthOf } from '../../layout/columns';
import { flow } from '../../layout/flow';
import type { Action, Keymap } from '../../play/player/keymap';
import type { Canvas } from '../paint/canvas';
import { type Color, mix } from '../paint/color';
import type { Point, Rect } from '../paint/geometry';

/** Something that a player can do, by its key or by a click. */
export interface Button {
  readonly action: Action;
  /** The key as it is shown. */
  readonly keyLabel: string;
  readonly label: string;
  /** Shown dim when false. It still runs, so that it can say why nothing happens. */
  readonly isAvailable?: boolean;
  /** The thing to do next, which stands out. */
  readonly isMain?: boolean;
  /** Has a key, but is not drawn. */
  readonly isHidden?: boolean;
  readonly run: () => void;
}

const KEY_LABELS: Partial<Record<string, string>> = {
  enter: 'Enter',
  escape: 'Esc',
  space: 'Space',
  tab: 'Tab',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  home: 'Home',
  end: 'End',
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
};

/** The first key of an action, as it is shown. */
export function keyLabelOf(keymap: Keymap, action: Action): string {
  return keyLabel(keymap.keysOf(action)[0]);
}

/** A key's name as it is shown. */
export function keyLabel(key: string): string {
  return KEY_LABELS[key] ?? key;
}

/** A reminder of what the left and right arrows do. A click on it acts as the right one. */
export function arrowsButton(keymap: Keymap, label: string, run: () => void): Button {
  const keys = keyLabelOf(keymap, 'left') + keyLabelOf(keymap, 'right');
  return { action: 'right', keyLabel: keys, label, run };
}

/** The columns that a button needs, with a space at each end. */
function buttonWidth({ keyLabel, label }: Button): number {
  return widthOf(keyLabel) + widthOf(label) + 3;
}

/** Draws a button as its key and a word. */
function drawButton(canvas: Canvas, { x, y }: Point, button: Button): void {
  const { palette, depth } = canvas.look;
  const rect = { x, y, width: buttonWidth(button), height: 1 };
  const isHovered = canvas.onClick(rect, button.run);
  const isDim = button.isAvailable === false;
  const isRaised = button.isMain === true || isHovered;
  const paper = isRaised ? (isHovered ? palette.text : palette.accent) : undefined;
  const inverse = isRaised && depth === 'none';
  const faint = depth === 'true' ? mix(palette.dim, palette.background, 0.45) : palette.dim;
  const inkOr = (usual: Color): Color => (isRaised ? palette.background : isDim ? faint : usual);
  const after = canvas.text(x, y, ` ${button.keyLabel} `, {
    paper,
    inverse,
    ink: inkOr(palette.accent),
    bold: !isDim,
  });
  canvas.text(after, y, `${button.label} `, { paper, inverse, ink: inkOr(palette.dim) });
}

/** Draws a short text that does something on a click. */
export function drawLink(canvas: Canvas, { x, y }: Point, text: string, run: () => void): void {
  const { accent, background } = canvas.look.palette;
  const inverse = canvas.onClick({ x, y, width: widthOf(text), height: 1 }, run);
  canvas.text(x, y, text, { ink: accent, paper: background, bold: true, inverse });
}

/** The buttons in as few lines as fit a width. */
export function buttonRows(buttons: readonly Button[], width: number): Button[][] {
  // A button brings its own spaces, so the one that `flow` adds is taken off.
  const shown = buttons.filter(({ isHidden }) => !isHidden);
  return flow(shown, width - 1, (button) => buttonWidth(button) - 1);
}

/** As many of the last buttons as fit on one line. They leave the game, and so matter most. */
export function lastButtons(buttons: readonly Button[], width: number): Button[] {
  return buttonRows(buttons.toReversed(), width).at(0)?.toReversed() ?? [];
}

/** Draws buttons side by side in the last lines of an area, from its left or around its middle. */
export function drawButtons(
  canvas: Canvas,
  area: Rect,
  buttons: readonly Button[],
  isCentered = true,
): void {
  const rows = buttonRows(buttons, area.width);
  rows.forEach((row, index) => {
    const spare = area.width - row.reduce((sum, button) => sum + buttonWidth(button), 0);
    let x = area.x + (isCentered ? Math.max(0, spare >> 1) : 0);
    for (const button of row) {
      drawButton(canvas, { x, y: area.y + area.height - rows.length + index }, button);
      x += buttonWidth(button);
    }
  });
}
