import { colorName, copyBoard, EMPTY, pieceAt } from '../../engine/board/board';
import { Refusal } from '../../engine/errors';
import { pickFromTo } from '../../engine/picking/from-to';
import type { FromTo } from '../../engine/text/notation';
import { sentences, tellCell, tellPiece, tellPops } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import type { Preview, View } from '../../engine/view/view';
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
  art: {
    place: 'tiles',
    shapes: ['ball'],
    picture: [
      [0, 3, 0, 0, 1],
      [2, 2, 2, 2, 0],
      [1, 0, 0, 3, 2],
    ],
  },
  picking: pickFromTo<LinesState>({
    verb: 'roll',
    refusePick: ({ board }, cell) =>
      pieceAt(board, cell) === EMPTY ? new Refusal('Pick a ball first.') : undefined,
    isTarget: ({ board }, { to }) => pieceAt(board, to) === EMPTY,
    dragTo: ({ board }, from, to) =>
      pathOf(board, { from, to }) instanceof Refusal ? undefined : to,
  }),
  rules: [
    'Move a ball to any empty cell that a free path leads to.',
    'Five or more of one colour in a row or column are cleared, for 10 points a ball times the level. With --diagonal, diagonal lines count too.',
    'After every move new balls land. You are shown where, and in which colour. Take such a cell, and its ball is skipped.',
    'Earn 500 points times the level to win it. Each of the 7 levels has a larger board and one more colour. If the board fills up, the game is over.',
  ],
  guide: {
    start: 'Pick a ball: click or drag it, or use the arrows and Enter.',
    picked: 'Now pick an empty cell for it. The dots show its path.',
    moved: 'Line up 5 of a colour. The small balls land after your move.',
  },

  fields: ({ level, levelScore }) => [
    { label: 'Level', value: `${level} of ${LAST_LEVEL}` },
    {
      label: 'Target',
      value: `${levelScore} of ${targetOf(level)}`,
      meter: { value: levelScore, of: targetOf(level) },
    },
  ],

  decor: ({ coming }) => ({ coming }),

  tellDecor({ coming }) {
    const balls = coming.map((ball) => `${colorName(ball.piece)} at ${tellCell(ball)}`);
    return balls.length > 0 ? { status: `Coming: ${balls.join('; ')}.` } : {};
  },

  preview({ board, options, level }, cursor, picked): Preview {
    if (!picked || pieceAt(board, cursor) !== EMPTY) return { text: '' };
    const path = pathOf(board, { from: picked, to: cursor });
    if (path instanceof Refusal) return { text: path.reason };
    const after = copyBoard(board);
    travel(after, path, undefined);
    const popping = ballsInLines(after, options);
    const points = pointsFor(level, popping.length);
    return {
      held: { ...cursor, piece: pieceAt(board, picked) },
      path: path.slice(1),
      popping,
      points,
      text: popping.length > 0 ? `Clears ${popping.length} for ${plural(points, 'point')}.` : '',
    };
  },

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
