import type { Canvas } from '../../paint/canvas';
import type { Rect } from '../../paint/geometry';
import type { Block } from '../../widgets/stack';

/** One of the pages that the help turns through. */
export interface HelpPage {
  /** A word for the title and the buttons. */
  readonly name: string;
  /** Its content, for an area. What is higher than the area scrolls. */
  blocks(canvas: Canvas, area: Rect, now: number): Block[];
  /** Lets time pass. Returns the milliseconds until it needs the next frame, if it does. */
  tick?(now: number): number | undefined;
  /** One of the digit keys, counted from 0. */
  number?(index: number): void;
}
