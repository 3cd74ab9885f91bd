// The special balloons exist only in the bag and the hand. Once released, a rainbow or a gold
// balloon is a plain one, and a bomb has gone off, so a sky needs no pieces of its own.
import { colorName, EMPTY, isColor, PLUS, STAR } from '../../engine/board/board';
import { type CellValue, cellValue } from '../../engine/text/board-text';

export const [RED, GREEN, BLUE, YELLOW] = [1, 2, 3, 4];

/** The colours of a voyage. */
export const VOYAGE_COLORS: readonly number[] = [RED, GREEN, BLUE, YELLOW];

/** Released, it goes off where it stops. In the sky it waits for a bump, or a pop beside it. */
export const BOMB = STAR;
/** It opens as a bomb goes off. Charms leave presents, and say what they are worth. */
export const PRESENT = PLUS;
/** It takes the colour beside it that pops the most. */
export const RAINBOW = 13;
const GOLD = 20;

/** The gold balloon of a colour, which pays a coin if it pops as it is released. */
export function gold(color: number): number {
  return GOLD + color;
}

export function isGold(piece: number): boolean {
  return piece > GOLD;
}

export function isRainbow(piece: number): boolean {
  return piece === RAINBOW;
}

export function isBomb(piece: number): boolean {
  return piece === BOMB;
}

/** The colour of a plain or a gold balloon; `EMPTY` for a rainbow or a bomb. */
export function colorOf(piece: number): number {
  return isGold(piece) ? piece - GOLD : isColor(piece) ? piece : EMPTY;
}

/** "red", "gold red", "rainbow" or "bomb". */
export function balloonName(piece: number): string {
  if (isRainbow(piece)) return 'rainbow';
  if (isBomb(piece)) return 'bomb';
  return `${isGold(piece) ? 'gold ' : ''}${colorName(colorOf(piece))}`;
}

/** A balloon of the hand or the bag, as JSON shows it. */
export type BalloonValue = CellValue | 'rainbow' | `gold-${number}`;

/** `3` for blue, `"gold-3"`, `"rainbow"`, or `"*"` for a bomb. */
export function balloonValue(piece: number): BalloonValue {
  if (isRainbow(piece)) return 'rainbow';
  return isGold(piece) ? `gold-${colorOf(piece)}` : cellValue(piece);
}

/** So many of one balloon. */
export function copies(count: number, piece: number): number[] {
  return new Array<number>(count).fill(piece);
}

/** Balloons in the order in which a bag is shown. */
export function sortBalloons(pieces: readonly number[]): number[] {
  return pieces.toSorted((one, other) => one - other);
}
