/** A place on the screen, in characters from the top left. Sprites may stand between them. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** Whether a point lies in a rectangle. */
export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** A rectangle of some size in the middle of another. */
export function centered(area: Rect, { width, height }: Size): Rect {
  return {
    x: area.x + ((area.width - width) >> 1),
    y: area.y + ((area.height - height) >> 1),
    width,
    height,
  };
}

/** A rectangle less a margin on each side. */
export function inset({ x, y, width, height }: Rect, across: number, down: number): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** A number from 0 up to 1 that looks random, and is always the same for the same two integers. */
export function noise(index: number, lane: number): number {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(lane + 1, 0x85ebca77);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** The exact centre of a rectangle, which may lie between characters. */
export function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where the symbol of a piece stands in its cell. */
export function symbolPoint({ x, y, width, height }: Rect): Point {
  return { x: Math.round(x + ((width - 1) >> 1)), y: Math.floor(y + height / 2 - 0.2) };
}

/** The part that two rectangles share. Where there is none, a side is zero or less. */
export function overlapOf(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** The cell of some lines that is about square, and has a middle character for a symbol. */
export function cellOfHeight(height: number): Size {
  return { width: 2 * Math.floor(height) + 1, height };
}
