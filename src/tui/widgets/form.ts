import type { Cell } from '../../engine/board/board';
import { clamp } from '../../engine/range';
import { cutTo } from '../../layout/columns';
import type { Canvas } from '../paint/canvas';
import { centered, type Rect } from '../paint/geometry';
import { ScrollRange } from './scroll-range';
import { drawStack, noteBlock } from './stack';

/** One thing that can be set. */
export interface Setting {
  readonly label: string;
  readonly value: string;
  /** A line about it, shown while it is selected. */
  readonly help: string;
  change(by: number): void;
}

const LABEL_WIDTH = 11;
const VALUE_WIDTH = 22;
/** The lines kept for the help, and the one above them. */
const HELP_LINES = 3;

/** The item that lies some steps on from another, going round. */
export function cycle<T>(items: readonly T[], from: T, by: number): T {
  return items[(items.indexOf(from) + Math.sign(by) + items.length) % items.length];
}

/** Settings in rows: up and down choose one, and left and right change it. */
export class Form {
  private selected = 0;
  private readonly range = new ScrollRange();

  constructor(private readonly settings: () => readonly Setting[]) {}

  /** The lines that a form of so many settings needs. */
  static heightOf(count: number): number {
    return count + HELP_LINES;
  }

  step({ row, col }: Cell): void {
    const settings = this.settings();
    this.selected = clamp(this.selected + row, 0, settings.length - 1);
    if (col !== 0) settings[this.selected].change(col);
  }

  draw(canvas: Canvas, area: Rect): void {
    const settings = this.settings();
    const helpLines = area.height > HELP_LINES + 2 ? HELP_LINES : 0;
    this.range.resize(area.height - helpLines, settings.length);
    this.range.reveal(this.selected, 0);
    const { x, width } = centered(area, {
      width: Math.min(area.width, LABEL_WIDTH + VALUE_WIDTH + 6),
      height: 1,
    });
    this.range
      .indices()
      .forEach((index, down) =>
        this.drawRow(canvas, { x, width, y: area.y + down, height: 1 }, settings[index], index),
      );
    const help = noteBlock(
      canvas,
      area,
      { text: settings[this.selected].help, tone: 'dim' },
      { isCentered: true },
    );
    if (helpLines > 0) {
      drawStack(canvas, { ...area, y: area.y + area.height - 2, height: 2 }, [help]);
    }
  }

  private drawRow(canvas: Canvas, rect: Rect, setting: Setting, index: number): void {
    const { accent, dim } = canvas.look.palette;
    const isSelected = index === this.selected;
    const { x, y, width } = rect;
    const change = (by: number) => (): void => {
      this.selected = index;
      setting.change(by);
    };
    const value = { ...rect, x: x + LABEL_WIDTH + 3, width: width - LABEL_WIDTH - 6 };
    canvas.onClick(rect, () => (this.selected = index));
    canvas.onClick(value, change(1));
    canvas.text(x, y, `${isSelected ? '»' : ' '} ${setting.label}`, {
      ink: isSelected ? accent : dim,
      bold: isSelected,
    });
    canvas.center(value, y, cutTo(setting.value, value.width), {
      ink: isSelected ? accent : undefined,
      bold: true,
    });
    for (const [left, arrow, by] of [
      [value.x - 3, ' ← ', -1],
      [value.x + value.width, ' → ', 1],
    ] as const) {
      const inverse = canvas.onClick({ ...rect, x: left, width: 3 }, change(by));
      canvas.text(left, y, arrow, { ink: isSelected ? accent : dim, inverse });
    }
  }
}
