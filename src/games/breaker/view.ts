import { type Cell, countPieces } from '../../engine/board/board';
import { pickGroup } from '../../engine/picking/group';
import { previewGroup, tellGroup } from '../../engine/view/groups';
import type { View } from '../../engine/view/view';
import { MODES } from './modes';
import type { BreakerState } from './rules';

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
  ways: [
    { mode: 'classic', title: 'Classic', summary: 'pop big groups, and whole colours for a bonus' },
    { mode: 'samegame', title: 'SameGame', summary: 'the rules that solvers compete on' },
  ],
  rules: [
    'Pop a connected group of 2 or more bubbles of one colour. The rest fall, and empty columns close toward the right.',
    'A group of n scores n x (n - 1), so one big group is worth far more than two small ones.',
    'The game ends when no group is left. Each colour that is gone adds 20% to the score, and an empty board wins.',
    'With --mode samegame, columns close toward the left and a group scores (n - 2) squared. An empty board adds 1,000; otherwise each colour costs (count - 2) squared.',
  ],
  guide: { start: 'Point at a group of 2 or more. Click it, or press Enter, to pop it.' },

  fields: ({ board }) => [{ label: 'Bubbles', value: countPieces(board) }],

  preview: ({ board, options }, cursor) => previewGroup(board, cursor, MODES[options.mode]),

  tell: tellGroup,

  ending({ status, score, bonuses }) {
    const popped = bonuses.reduce((rest, { points }) => rest - points, score);
    return [
      status === 'won' ? 'The board is clear.' : 'No group is left.',
      `From groups: ${popped}`,
      ...bonuses.map(({ label, points }) => `${label}: ${points > 0 ? '+' : ''}${points}`),
      ...(bonuses.length === 0 ? ['No colour bonus.'] : []),
    ];
  },
};
