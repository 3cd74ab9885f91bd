import { colorsOnBoard } from '../../engine/board/board';
import type { Dice } from '../../engine/dice';
import type { BalloonsState } from './state';

/**
 * Draws until so many balloons are in view, and takes the first. The colours of `--next` come
 * first, and then random ones from among those on the board.
 */
export function takeBalloon(
  {
    options,
    board,
    queue,
    drawn = 0,
  }: Pick<BalloonsState, 'options' | 'board' | 'queue' | 'drawn'>,
  inView: number,
  dice: Dice,
): Pick<BalloonsState, 'next' | 'queue' | 'drawn'> {
  const coming = [...queue];
  while (coming.length < inView) {
    coming.push(options.next?.at(drawn++) ?? dice.pick(colorsOnBoard(board)));
  }
  return { next: coming[0], queue: coming.slice(1), drawn };
}
