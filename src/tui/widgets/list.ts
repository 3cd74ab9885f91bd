import { clamp } from '../../engine/range';
import { cutTo, padTo, widthOf } from '../../layout/columns';
import type { Canvas } from '../paint/canvas';
import type { Rect } from '../paint/geometry';
import { ScrollRange } from './scroll-range';

/** Lines of which one is selected. A click selects one, and a second click chooses it. */
export class List {
  selected = 0;
  readonly range = new ScrollRange();

  constructor(private readonly choose: () => void) {}

  step(by: number, count: number): void {
    this.selected = clamp(this.selected + by, 0, count - 1);
  }

  draw(canvas: Canvas, area: Rect, lines: readonly string[]): void {
    const { accent, background } = canvas.look.palette;
    this.range.resize(area.height, lines.length);
    this.range.reveal(this.selected, 0);
    this.range.indices().forEach((index, down) => {
      const isSelected = index === this.selected;
      const rect = { ...area, y: area.y + down, height: 1 };
      const bold = canvas.onClick(rect, () =>
        isSelected ? this.choose() : (this.selected = index),
      );
      const style = isSelected ? { ink: accent, paper: background, inverse: true } : {};
      const width = Math.min(area.width, widthOf(lines[index]) + 2);
      canvas.center(area, rect.y, padTo(cutTo(` ${lines[index].trimEnd()}`, width), width), {
        ...style,
        bold,
      });
    });
  }
}
