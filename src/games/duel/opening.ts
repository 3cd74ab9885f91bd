import { Dice } from '../../engine/dice';
import { BalloonSearchBoard } from '../shared/sky/search-board';
import { sentByRegion } from './attack';
import { drawColors, FLIGHT_RULES } from './rules';
import type { DuelState } from './state';

/** A deal is lopsided if so many releases can send so many rows. */
const OPENING = { releases: 5, rows: 3 };

/** Whether some opening sends so much that the round is a race to find it. */
export function isLopsided({ skies: { a }, options: { cols } }: DuelState): boolean {
  const later = drawColors(OPENING.releases - a.queue.length, new Dice(a.queueDice));
  const colors = [...a.queue, ...later];
  const sky = new BalloonSearchBoard(a.board, FLIGHT_RULES);
  let sent = 0;
  sky.onPop = (size, link) => (sent += sentByRegion(size, link, cols));

  const canSendTooMuch = (played: number): boolean => {
    const before = sent;
    for (let col = 0; col < cols && played < colors.length; col++) {
      if (!sky.isOpen(col)) continue;
      sky.release(col, colors[played]);
      if (sky.pieces === 0) sent += cols;
      if (sent >= OPENING.rows * cols || canSendTooMuch(played + 1)) return true;
      sky.undo();
      sent = before;
    }
    return false;
  };
  return canSendTooMuch(0);
}
