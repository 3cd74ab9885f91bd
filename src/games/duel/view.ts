import { pickColumn } from '../../engine/picking/column';
import type { View } from '../../engine/view/view';
import { HOW_TO_AIM, SKY_ART } from '../shared/sky/words';
import { decorOf, previewMove } from './preview';
import type { DuelMove, DuelState } from './state';
import { describeEnding, describeMove, RULES } from './words';

/** The duel as `a` sees it. A front end that shows both skies calls the same functions for each. */
export const view: View<DuelState, DuelMove> = {
  art: SKY_ART,
  layout: 'two-skies',
  picking: {
    ...pickColumn,
    aimAt: (state, { col }) => pickColumn.aimAt(state, col),
    answer(state, aim, gesture) {
      const { move: col, ...result } = pickColumn.answer(state, aim, gesture);
      return col === undefined ? result : { ...result, move: { side: 'a', col } };
    },
  },
  rules: RULES,
  guide: {
    start: HOW_TO_AIM,
    moved: 'Pop 4 or more, or make a chain, to send balloons to the other sky.',
  },
  fields: ({ skies: { a }, waveIn }) => [
    { label: 'Next', value: a.queue },
    { label: 'Incoming', value: a.incoming },
    { label: 'Wave in', value: waveIn },
  ],
  decor: (state) => decorOf(state, 'a'),
  preview: (state, { col }) => ({ ...previewMove(state, { side: 'a', col }), points: 0 }),
  tell: (before, move, _after, names) => describeMove(before, move, names),
  ending: describeEnding,
};
