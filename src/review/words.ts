import { colorName } from '../engine/board/board';

const NUMBERS = ['no', 'one', 'two', 'three', 'four'];

/** "one red", "two reds", "12 reds". */
export function countColor(count: number, color: number): string {
  return `${NUMBERS.at(count) ?? count} ${colorName(color)}${count === 1 ? '' : 's'}`;
}
