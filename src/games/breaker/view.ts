import { type Cell, colorName, countPieces } from '../../engine/board/board';
import { totalCount, totalPoints } from '../../engine/board/pops';
import {
  bubblesField,
  describeGroupPop,
  pickGroup,
  previewGroup,
} from '../../engine/picking/group';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import type { View } from '../../engine/view/view';
import { MODES } from './modes';
import type { BreakerState } from './rules';
import { LESSONS, RULES, MODE_INFOS } from './words';

/** How Bubble Breaker looks and reads. */
export const view: View<BreakerState, Cell> = {
  art: {
    place: 'lagoon',
    shapes: ['bubble'],
    picture: [
      [0, 0, 4, 5, 5],
      [0, 1, 4, 4, 5],
      [3, 1, 1, 2, 2],
    ],
  },
  picking: pickGroup({ confirms: false }),
  modes: MODE_INFOS,
  rules: RULES,
  guide: { start: 'Point at a group of 2 or more. Click it, or press Enter, to pop it.' },

  lesson({ options: { mode } }) {
    const text = LESSONS[mode];
    return text === undefined ? undefined : { id: `breaker-${mode}`, text };
  },

  fields: ({ board }) => [bubblesField(board)],

  decor: ({ nextColumn }) => (nextColumn ? { waiting: { edge: 'left', pieces: nextColumn } } : {}),

  tellDecor: ({ nextColumn }) =>
    nextColumn
      ? { board: `Next column, from the bottom: ${nextColumn.map(colorName).join(', ')}.` }
      : {},

  preview: ({ board, options }, cursor) => previewGroup(board, cursor, MODES[options.mode]),

  tell(before, cell, after) {
    const entered = countPieces(after.board) - countPieces(before.board) + totalCount(after.pops);
    return sentences(
      describeGroupPop(before, cell, after),
      entered > 0 && `${plural(entered, 'new bubble')} came in from the left.`,
    );
  },

  ending({ status, score, bonuses, nextColumn }) {
    if (nextColumn) return ['No group is left.'];
    const popped = score - totalPoints(bonuses);
    return [
      status === 'won' ? 'The board is clear.' : 'No group is left.',
      `From groups: ${popped}`,
      ...bonuses.map(({ label, points }) => `${label}: ${points > 0 ? '+' : ''}${points}`),
      ...(bonuses.length === 0 ? ['No colour bonus.'] : []),
    ];
  },
};
