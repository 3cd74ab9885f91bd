import { Refusal } from '../../engine/errors';
import type { Versus } from '../../engine/match/versus';
import { COLUMN } from '../../engine/text/notation';
import { isLopsided } from './opening';
import { rivalMove } from './rivals/choose';
import { RIVALS } from './rivals/rivals';
import type { DuelMove, DuelState } from './state';
import { describeSkies, describeTurn } from './words';

/** The duel's two seats: whose move it is, what each sees, and the computer's rivals. */
export const versus: Versus<DuelState, DuelMove> = {
  rivals: RIVALS,
  isLive: ({ turns }) => !turns,
  toMove: ({ toMove }) => toMove,
  seatOf: ({ side }) => side,
  winnerOf: ({ winner }) => winner,
  boardOf: ({ skies }, side) => skies[side].board,
  longestChain: ({ skies }, side) => skies[side].longestChain,
  notationFor: (side) => ({
    ...COLUMN,
    format: ({ col }) => COLUMN.format(col),
    parse(text) {
      const col = COLUMN.parse(text.replace(new RegExp(`^${side}(?=\\d)`, 'i'), ''));
      return col instanceof Refusal ? col : { side, col };
    },
  }),
  isLopsided,
  liveOptions: (options) => ({ ...options, turns: false }),
  rivalMove,
  tellBoards: describeSkies,
  tellTurn: describeTurn,
};
