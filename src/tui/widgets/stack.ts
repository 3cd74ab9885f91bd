import { cutTo, wrap } from '../../layout/columns';
import type { Canvas } from '../paint/canvas';
import type { Rect } from '../paint/geometry';

/** A sentence, and the palette colour that it is shown in. */
export interface Note {
  readonly text: string;
  readonly tone?: 'good' | 'bad' | 'accent' | 'dim';
}

/** Some lines of a panel or a card. */
export interface Block {
  readonly height: number;
  /** Where room is short, the blocks with the highest number are left out first; those with none stay. */
  readonly dropOrder?: number;
  draw(y: number): void;
}

/** An empty line. */
export function gap(dropOrder = 9): Block {
  return { height: 1, dropOrder, draw: () => undefined };
}

/** A note, wrapped to the width of an area, from its left or centred. */
export function noteBlock(
  canvas: Canvas,
  area: Rect,
  note: Note,
  extra: { dropOrder?: number; isCentered?: boolean; bold?: boolean } = {},
): Block {
  const lines =
    note.text === '' ? [] : wrap(note.text, area.width).map((line) => cutTo(line, area.width));
  const style = { ink: note.tone && canvas.look.palette[note.tone], bold: extra.bold };
  return {
    height: lines.length,
    dropOrder: extra.dropOrder,
    draw: (y) =>
      lines.forEach((line, index) =>
        extra.isCentered
          ? canvas.center(area, y + index, line, style)
          : canvas.text(area.x, y + index, line, style),
      ),
  };
}

/** The lines that some blocks take. */
export function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { height }) => sum + height, 0);
}

/** Draws blocks from the top of an area down, leaving out as few as it must. */
export function drawStack(canvas: Canvas, area: Rect, blocks: readonly Block[]): void {
  const kept = [...blocks];
  while (heightOf(kept) > area.height) {
    const most = Math.max(...kept.map(({ dropOrder = 0 }) => dropOrder));
    if (most === 0) break;
    kept.splice(
      kept.findIndex(({ dropOrder }) => dropOrder === most),
      1,
    );
  }
  canvas.clipped(area, () => {
    let { y } = area;
    for (const block of kept) {
      block.draw(y);
      y += block.height;
    }
  });
}
