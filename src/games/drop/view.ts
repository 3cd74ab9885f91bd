import { type Cell, countPieces } from '../../engine/board/board';
import { CLASSIC_BUBBLES } from '../../engine/board/bubbles';
import {
  bubblesField,
  describeGroupPop,
  pickGroup,
  previewGroup,
} from '../../engine/picking/group';
import { plural } from '../../engine/text/words';
import type { Preview, View } from '../../engine/view/view';
import { type DropState, LAST_LEVEL } from './rules';

/** How Bubble Drop looks and reads. */
export const view: View<DropState, Cell> = {
  art: {
    place: 'deep',
    shapes: ['bubble'],
    picture: [
      [0, 0, 0, 3, 1],
      [0, 0, 0, 3, 3],
      [2, 2, 2, 3, 1],
    ],
  },
  picking: pickGroup({ confirms: true }),
  rules: [
    'Clear the whole board. Every deal can be cleared.',
    'Remove a connected group of 2 or more bubbles of one colour. The rest fall, and empty columns close toward the right.',
    'A group of n scores n x (n - 1).',
    'If bubbles are left and no group is, undo or retry the same deal. Each of the 5 levels adds a colour.',
  ],
  guide: {
    start: 'Pick a group of 2 or more: click it, or use the arrows and Enter.',
    picked: 'Pick it again, or press Pop. Leave no bubble alone at the end!',
  },

  fields: ({ level, board }) => [
    { label: 'Level', value: `${level} of ${LAST_LEVEL}`, isMinor: true },
    bubblesField(board),
  ],

  preview({ board }, cursor, picked): Preview {
    const preview = previewGroup(board, picked ?? cursor, CLASSIC_BUBBLES);
    return picked ? { ...preview, text: `${preview.text} Again to pop.` } : preview;
  },

  tell: describeGroupPop,

  ending: ({ status, board }) => [
    status === 'level-lost'
      ? `No move, and ${plural(countPieces(board), 'bubble')} left. Undo, or retry the deal.`
      : 'The board is clear.',
  ],
};
