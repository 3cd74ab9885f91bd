import { clamp } from '../../engine/range';
import { cutTo, padTo } from '../../layout/columns';
import type { Canvas } from '../paint/canvas';
import type { Rect } from '../paint/geometry';
import { ScrollRange } from './scroll-range';

/** A row of a list: a bold title, and after it a detail. */
export interface Choice {
  readonly title: string;
  readonly detail: string;
  /** Stands above it in the list. */
  readonly heading?: string;
  /** Whether the detail asks for attention. */
  readonly isUrgent?: boolean;
  run(): void;
}

/** Choices under headings, of which one is selected. A click selects one, and a second click runs it. */
export class ChoiceList {
  selected = 0;
  readonly range = new ScrollRange();

  select(index: number, count: number): void {
    this.selected = clamp(index, 0, count - 1);
  }

  draw(canvas: Canvas, area: Rect, choices: readonly Choice[], titleWidth: number): void {
    const { accent, dim, good, raised, text } = canvas.look.palette;
    const rows = choices.flatMap((choice) =>
      choice.heading ? ['', choice.heading, choice] : [choice],
    );
    this.range.resize(area.height, rows.length);
    this.range.reveal(rows.indexOf(choices[this.selected]), 2);
    this.range.indices().forEach((index, down) => {
      const [row, y] = [rows[index], area.y + down];
      if (typeof row === 'string') {
        return void canvas.text(area.x, y, cutTo(row, area.width), { ink: dim });
      }
      const rect = { ...area, y, height: 1 };
      const isSelected = row === choices[this.selected];
      const isHovered = canvas.onClick(rect, () =>
        isSelected ? row.run() : (this.selected = choices.indexOf(row)),
      );
      if (isSelected) canvas.fill(rect, raised);
      const title = `${isSelected ? '»' : ' '} ${padTo(row.title, titleWidth)}`;
      const x = canvas.text(area.x, y, cutTo(title, area.width), {
        ink: isSelected || isHovered ? accent : text,
        bold: true,
      });
      const room = area.x + area.width - x;
      if (room > 0) {
        canvas.text(x, y, cutTo(row.detail, room), {
          ink: row.isUrgent ? good : isSelected ? text : dim,
        });
      }
    });
  }
}
