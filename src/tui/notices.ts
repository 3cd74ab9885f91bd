import { padTo, widthOf, wrap } from '../layout/columns';
import type { Canvas, Style } from './paint/canvas';
import type { Size } from './paint/geometry';

const SMALLEST = { width: 24, height: 12 };
/** A warning outlasts the keys that were typed before it could be read. */
const WARNING_MS = 4000;

/** Whether a window is too small to play in, or smaller than one screen says that it needs. */
export function isTooSmall({ width, height }: Size, needed: Size = SMALLEST): boolean {
  return [SMALLEST, needed].some((least) => width < least.width || height < least.height);
}

/** Writes some texts over the top of the screen. */
export function drawNotices(canvas: Canvas, texts: readonly string[], style?: Style): void {
  const lines = texts.flatMap((text) => wrap(text, canvas.width));
  lines.forEach((line, y) => canvas.text(0, y, padTo(line, canvas.width), style));
}

/** News from another player. It stands over any screen, and takes none of its keys. */
export interface Banner {
  readonly text: string;
  readonly run: () => void;
}

/** Draws a banner in the middle of the top line. */
export function drawBanner(canvas: Canvas, { text, run }: Banner): void {
  const { accent, background } = canvas.look.palette;
  const lines = wrap(text, canvas.width - 2);
  const width = 2 + Math.max(...lines.map(widthOf));
  const rect = { x: (canvas.width - width) >> 1, y: 0, width, height: lines.length };
  canvas.onClick(rect, run);
  const style = { ink: accent, paper: background, bold: true, inverse: true };
  lines.forEach((line, y) => canvas.text(rect.x, y, padTo(` ${line}`, width), style));
}

/** The warnings that are on the screen. */
export class Warnings {
  private shown: { text: string; until: number }[] = [];

  get texts(): string[] {
    return this.shown.map(({ text }) => text);
  }

  add(text: string, now: number): void {
    this.shown = [
      ...this.shown.filter((one) => one.text !== text),
      { text, until: now + WARNING_MS },
    ];
  }

  /** Takes away those that have had time to be read. */
  dismiss(now: number): void {
    this.shown = this.shown.filter(({ until }) => now < until);
  }

  draw(canvas: Canvas): void {
    const { bad, background } = canvas.look.palette;
    drawNotices(
      canvas,
      this.texts.map((text) => `Warning: ${text}.`),
      { ink: bad, paper: background, inverse: true },
    );
  }
}
