import { EMPTY } from '../../../engine/board/board';
import { breakLine, cutTo, widthOf, wrap } from '../../../layout/columns';
import type { StorageStatus } from '../../../play/editor/document';
import { drawPiece } from '../../art/pieces';
import { drawRainbow } from '../../art/title';
import type { Canvas } from '../../paint/canvas';
import { inset, type Point, type Rect, type Size, symbolPoint } from '../../paint/geometry';
import { drawGlass } from '../../paint/panes';
import { type Button, drawButtons } from '../../widgets/buttons';
import { type Block, drawStack, gap, heightOf, type Note, noteBlock } from '../../widgets/stack';
import { BRUSHES_PER_ROW, type EditorLayout } from './layout';
import { ART } from './sky';
import type { BrushTool, SizeTool, SwitchTool, Tools } from './tools';

/** What the editor shows beside the sky. */
export interface ToolsPanel extends Tools {
  readonly title: string;
  readonly storage: StorageStatus;
  readonly verdict: readonly Note[];
  readonly code: string;
  share(): void;
}

const STORAGE_NOTES: Record<StorageStatus, Note> = {
  saved: { text: '✓ Saved', tone: 'good' },
  draft: { text: 'Draft kept', tone: 'dim' },
  untouched: { text: '' },
  'not kept': { text: 'NOT KEPT', tone: 'bad' },
};

/** Draws the brushes, the size, the switches, the verdict and the code. */
export function drawToolsPanel(canvas: Canvas, layout: EditorLayout, panel: ToolsPanel): void {
  const isRoomy = layout.brush.height > 2;
  const area = inset(layout.panel, isRoomy ? 2 : 1, isRoomy ? 1 : 0);
  const line = (draw: (y: number) => unknown): Block => ({ height: 1, draw });
  const half = area.width >> 1;
  const { brushes, sizes, switches } = panel;
  const air = isRoomy ? [gap()] : [];
  // All above the verdict has a fixed height, so that no tool moves when the verdict changes.
  const tools = [
    line((y) => drawHeading(canvas, { ...area, y }, panel)),
    ...air,
    line((y) => canvas.text(area.x, y, cutTo(panel.title, area.width))),
    ...air,
    ...[brushes.slice(0, BRUSHES_PER_ROW), brushes.slice(BRUSHES_PER_ROW)].flatMap((row) => [
      brushBlock(canvas, area, layout.brush, row),
      ...(area.height > 19 ? [gap()] : []),
    ]),
    ...switches.map((tool, index) =>
      line((y) => {
        if (index < sizes.length) drawSize(canvas, { x: area.x, y }, sizes[index]);
        drawSwitch(canvas, { x: area.x + half + 1, y }, tool);
      }),
    ),
  ];
  const used = heightOf(tools);
  drawGlass(canvas, layout.panel);
  drawStack(canvas, area, tools);
  const rest = { ...area, y: area.y + used, height: area.height - used };
  const code = codeBlock(canvas, rest, panel);
  drawStack(canvas, { ...rest, height: rest.height - code.height }, [
    gap(isRoomy ? 9 : 1.5),
    ...panel.verdict.map((note, index) =>
      noteBlock(canvas, area, note, { bold: index === 0, dropOrder: index }),
    ),
  ]);
  code.draw(rest.y + rest.height - code.height);
}

/** Draws a line or two of advice, and the buttons under it. */
export function drawFooter(canvas: Canvas, rect: Rect, note: Note, buttons: Button[]): void {
  canvas.fill(rect, canvas.look.palette.background);
  const advice = noteBlock(canvas, inset(rect, 1, 0), note, { isCentered: true });
  const top = rect.y + 1 - Math.max(1, advice.height);
  canvas.fill({ ...rect, y: top, height: rect.y + 1 - top }, canvas.look.palette.raised);
  advice.draw(top);
  drawButtons(canvas, rect, buttons);
}

function drawHeading(canvas: Canvas, { x, y, width }: Rect, { storage }: ToolsPanel): void {
  const { text, tone = 'dim' } = STORAGE_NOTES[storage];
  drawRainbow(canvas, { x, y }, 'PUZZLE EDITOR');
  canvas.text(x + width - text.length, y, text, { ink: canvas.look.palette[tone] });
}

function brushBlock(canvas: Canvas, area: Rect, size: Size, row: readonly BrushTool[]): Block {
  const { accent, background, dim, raised, text } = canvas.look.palette;
  const pitch = Math.floor(area.width / BRUSHES_PER_ROW);
  // An odd width has a middle column for the key.
  const width = pitch - 1 + (pitch % 2);
  const draw = (y: number): void =>
    row.forEach(({ piece, isChosen, button }, index) => {
      const tile = { x: area.x + index * pitch, y, width, height: size.height + 1 };
      const rect = { x: tile.x + ((width - size.width) >> 1), y, ...size };
      if (canvas.onClick(tile, button.run) || isChosen) canvas.fill(tile, raised);
      if (piece !== EMPTY) drawPiece(canvas, rect, { piece }, ART);
      else canvas.center(tile, symbolPoint(rect).y, 'erase', { ink: text });
      const key = cutTo(button.keyLabel, width);
      const label = key.padStart((width + key.length) >> 1).padEnd(width);
      const style = isChosen ? { ink: accent, paper: background, inverse: true } : { ink: dim };
      canvas.text(tile.x, y + size.height, label, { bold: isChosen, ...style });
    });
  return { height: size.height + 1, draw };
}

function drawSize(canvas: Canvas, { x, y }: Point, { label, value, fewer, more }: SizeTool): void {
  const { accent, dim } = canvas.look.palette;
  const left = canvas.text(x, y, label.padEnd(7), { ink: dim });
  const side = (at: number, { keyLabel, run, isAvailable }: Button): void => {
    const inverse = canvas.onClick({ x: at, y, width: 3, height: 1 }, run);
    const ink = isAvailable ? accent : dim;
    canvas.text(at, y, ` ${cutTo(keyLabel, 1)} `, { ink, bold: isAvailable, inverse });
  };
  side(left, fewer);
  canvas.text(left + 3, y, String(value).padStart(2), { bold: true });
  side(left + 5, more);
}

function drawSwitch(canvas: Canvas, { x, y }: Point, { isOn, button }: SwitchTool): void {
  const { accent, dim, good, text } = canvas.look.palette;
  const { keyLabel, label, run } = button;
  const width = widthOf(keyLabel) + label.length + 3;
  const inverse = canvas.onClick({ x, y, width, height: 1 }, run);
  const mark = canvas.text(x, y, `${keyLabel} `, { ink: accent, bold: true });
  canvas.text(mark, y, isOn ? '●' : '○', { ink: isOn ? good : dim });
  canvas.text(mark + 2, y, label, { ink: isOn ? text : dim, bold: isOn, inverse });
}

/** A code that would crowd out the verdict is left to the page that shares it. */
function codeBlock(canvas: Canvas, area: Rect, panel: ToolsPanel): Block {
  const { dim, text } = canvas.look.palette;
  const whole = wrap(`Code ${panel.code}`, area.width).flatMap((line) =>
    breakLine(line, area.width),
  );
  const lines = whole.length <= Math.max(1, area.height - 5) ? whole : ['Code: share it to see it'];
  const height = panel.code === '' ? 0 : lines.length;
  const draw = (y: number): void => {
    const isHovered = canvas.onClick({ ...area, y, height }, () => panel.share());
    lines
      .slice(0, height)
      .forEach((line, down) =>
        canvas.text(area.x, y + down, line, { ink: isHovered ? text : dim }),
      );
  };
  return { height, draw };
}
