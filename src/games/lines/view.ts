import { colorName, copyBoard, countPieces, EMPTY, pieceAt } from '../../engine/board/board';
import { Refusal } from '../../engine/errors';
import { pickFromTo } from '../../engine/picking/from-to';
import type { FromTo } from '../../engine/text/notation';
import { sentences, describeCell, describePiece, describePops } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import type { Preview, View } from '../../engine/view/view';
import { isClassic, LAST_LEVEL, levelRulesOf } from './modes';
import { ballsInLines, type LinesState, pathOf, travel } from './rules';

/** The rule of a move, for the help in words and in pictures. */
export const MOVING = 'Move a ball to any empty cell that a free path leads to.';

/** How Color Lines looks and reads. */
export const view: View<LinesState, FromTo> = {
  art: {
    place: 'tiles',
    shapes: ['ball'],
    picture: [
      [0, 3, 0, 0, 1],
      [2, 2, 2, 2, 0],
      [0, 1, 0, 3, 2],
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
  modes: [
    { mode: 'levels', title: 'Levels', summary: 'seven boards, each larger and more colourful' },
    {
      mode: 'classic',
      title: 'Classic',
      summary: 'endless, with seven colours and diagonals',
      rules: [
        MOVING,
        'Five or more of one colour in a row, a column or a diagonal are cleared. Five score 10, six 12, seven 18, eight 28 and nine 42.',
        'A move that clears a line is free. After any other, three new balls land. You are shown where, and in which colour. Take such a cell, and its ball lands on a random empty one.',
        'The game goes on until the board is full.',
      ],
    },
  ],
  rules: [
    MOVING,
    'Five or more of one colour in a row or column are cleared, for 10 points a ball times the level. With --diagonal, diagonal lines count too.',
    'After every move new balls land. You are shown where, and in which colour. Take such a cell, and its ball is skipped.',
    'Earn 500 points times the level to win it. Each of the 7 levels has a larger board and one more colour. If the board fills up, the game is over.',
  ],
  guide: {
    start: 'Pick a ball: click or drag it, or use the arrows and Enter.',
    picked: 'Now pick an empty cell for it. The dots show its path.',
    moved: 'Line up 5 of a colour. The small balls land after your move.',
  },

  lesson: ({ options }) =>
    isClassic(options)
      ? {
          id: 'lines-classic',
          text: 'Diagonals count too, and no balls land after a move that clears a line.',
        }
      : undefined,

  fields(state) {
    const { options, board, level, levelScore } = state;
    if (isClassic(options)) {
      const cells = board.length * board[0].length;
      const free = cells - countPieces(board);
      return [{ label: 'Free cells', value: free, meter: { value: free, of: cells } }];
    }
    const { target } = levelRulesOf(state);
    return [
      { label: 'Level', value: `${level} of ${LAST_LEVEL}`, isMinor: true },
      {
        label: 'Target',
        value: `${levelScore} of ${target}`,
        meter: { value: levelScore, of: target },
      },
    ];
  },

  decor: ({ coming }) => ({ coming }),

  tellDecor({ coming }) {
    const balls = coming.map((ball) => `${colorName(ball.piece)} at ${describeCell(ball)}`);
    return balls.length > 0 ? { status: `Coming: ${balls.join('; ')}.` } : {};
  },

  preview(state, cursor, picked): Preview {
    const { board, options } = state;
    if (!picked || pieceAt(board, cursor) !== EMPTY) return { text: '' };
    const path = pathOf(board, { from: picked, to: cursor });
    if (path instanceof Refusal) return { text: path.reason };
    const after = copyBoard(board);
    travel(after, path, undefined);
    const popping = ballsInLines(after, options);
    const points = popping.length > 0 ? levelRulesOf(state).points(popping.length) : 0;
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
      `${describePiece(board, from, 'ball')}, moved to ${describeCell(to)}.`,
      describePops(pops, 'Cleared'),
    ),

  ending(state) {
    const { status } = state;
    if (status === 'over') return ['The board is full.'];
    if (status === 'won') return ['The last level is done.'];
    return [`You reached ${levelRulesOf(state).target} points.`];
  },
};
