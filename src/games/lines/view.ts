import { copyBoard, EMPTY, pieceAt, sameCell } from '../../engine/board/board';
import { Refusal } from '../../engine/errors';
import type { FromTo } from '../../engine/text/notation';
import {
  type Choice,
  type Preview,
  sentences,
  tellCell,
  tellPiece,
  tellPops,
  type View,
} from '../../engine/view/view';
import { plural } from '../../engine/text/words';
import {
  ballsInLines,
  LAST_LEVEL,
  type LinesState,
  pathOf,
  pointsFor,
  targetOf,
  travel,
} from './rules';

/** How Color Lines looks and reads. */
export const view: View<LinesState, FromTo> = {
  shapes: ['ball'],
  cursor: 'cell',
  picture: [
    [0, 3, 0, 0, 1],
    [2, 2, 2, 2, 0],
    [1, 0, 0, 3, 2],
  ],
  rules: [
    'Move a ball to any empty cell that a free path leads to.',
    'Five or more of one colour in a row or column are cleared, for 10 points a ball times the level. With --diagonal, diagonal lines count too.',
    'After every move new balls land. You are shown where, and in which colour. Take such a cell, and its ball is skipped.',
    'Earn 500 points times the level to win it. Each of the 7 levels has a larger board and one more colour. If the board fills up, the game is over.',
  ],
  guide: {
    start: 'Pick a ball: click or drag it, or use the arrows and Enter.',
    picked: 'Now pick an empty cell for it. The dots show its path.',
    moved: 'Line up 5 of a colour. Small marks show the coming balls.',
  },

  fields: ({ level, levelScore }) => [
    { label: 'Level', value: `${level} of ${LAST_LEVEL}` },
    { label: 'Target', value: `${levelScore} of ${targetOf(level)}` },
  ],

  decor: ({ coming }) => ({ coming, backdrop: 'checked' }),

  preview({ board, options, level }, cursor, picked): Preview {
    if (!picked || pieceAt(board, cursor) !== EMPTY) return { text: '' };
    const path = pathOf(board, { from: picked, to: cursor });
    if (path instanceof Refusal) return { text: path.reason };
    const after = copyBoard(board);
    travel(after, path, undefined);
    const popping = ballsInLines(after, options);
    const points = plural(pointsFor(level, popping.length), 'point');
    return {
      held: { ...cursor, piece: pieceAt(board, picked) },
      path: path.slice(1),
      popping,
      text: popping.length > 0 ? `Clears ${popping.length} for ${points}.` : '',
    };
  },

  choose({ board }, cell, picked): Choice<FromTo> {
    if (pieceAt(board, cell) !== EMPTY) {
      return { picked: sameCell(cell, picked) ? undefined : cell };
    }
    return picked ? { move: { from: picked, to: cell } } : new Refusal('Pick a ball first.');
  },

  dragTo: ({ board }, from, to) =>
    pathOf(board, { from, to }) instanceof Refusal ? undefined : to,

  cellsOf: (_, { from, to }) => [from, to],

  tell: ({ board }, { from, to }, { pops }) =>
    sentences(
      `${tellPiece(board, from, 'ball')}, moved to ${tellCell(to)}.`,
      tellPops(pops, 'Cleared'),
    ),

  ending({ status, level }) {
    if (status === 'over') return ['The board is full.'];
    if (status === 'won') return ['The last level is done.'];
    return [`You reached ${targetOf(level)} points.`];
  },
};
