// What the help and the store must know of the voyage. It is the only part that other commands load.
import { EMPTY } from '../../engine/board/board';
import { InputError } from '../../engine/errors';
import type { GameInfo } from '../../engine/match/game';
import { BOMB, PRESENT, VOYAGE_COLORS } from './pieces';
import { VOYAGE_RECORDS } from './records';
import { ALTITUDES, BAGS } from './starts';
import { COLS, ROWS } from './terms';

/** The voyage's name and options. A given board is its first sky. */
export const VOYAGE: GameInfo = {
  id: 'voyage',
  title: 'Voyage',
  summary: 'ten skies, a shop, and rule-bending charms',
  records: VOYAGE_RECORDS,
  setup: {
    options: {
      bag: {
        type: 'choice',
        label: 'Bag',
        help: 'the bag to start with',
        choices: BAGS.map(({ id }) => id),
        default: BAGS[0].id,
        tell: (bag) => `${String(bag)} bag`,
      },
      altitude: {
        type: 'number',
        label: 'Altitude',
        help: 'how hard it is',
        range: [1, ALTITUDES.length],
        default: 1,
      },
    },
    board: {
      rows: [ROWS, ROWS],
      cols: [COLS, COLS],
      pieces: [EMPTY, ...VOYAGE_COLORS, BOMB, PRESENT],
      check(board) {
        if (board[ROWS - 1].includes(EMPTY)) return;
        throw new InputError('a voyage needs a board with an empty cell in its bottom row');
      },
    },
  },
};
