import { padTo, wrap } from '../layout/columns';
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

/** The warnings that are on the screen. */
export class Warnings {
  private shown: { text: string; until: number }[] = [];

  get texts(): string[] {
    return this.shown.map(({ text }) => text);
  }

  add(text: string, now: number): void {
    this.shown.push({ text, until: now + WARNING_MS });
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
