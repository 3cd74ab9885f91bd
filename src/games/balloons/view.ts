import { pickColumn } from '../../engine/picking/column';
import { sentences } from '../../engine/text/sentences';
import type { View } from '../../engine/view/view';
import { modeIn, MODES } from './modes';
import { preview } from './preview';
import type { BalloonsState } from './state';
import { chainLesson, RULES, describeFlight } from './words';

/** How Balloon Bash looks and reads. */
export const view: View<BalloonsState, number> = {
  art: {
    place: 'sky',
    hasLaunchRow: true,
    shapes: ['balloon'],
    items: { star: { name: 'bomb', shape: 'bomb' }, plus: { name: 'present', shape: 'present' } },
    picture: [
      [1, 3, 3, 4, 2],
      [1, 0, 0, 4, 0],
      [0, 0, 3, 0, 0],
    ],
  },
  picking: pickColumn,
  modes: Object.entries(MODES).map(([mode, { info }]) => ({ mode, ...info })),
  rules: [
    RULES.release,
    'If it makes a region of 3 or more of one colour, the region pops. The other balloons hang where they are.',
    RULES.points,
    'Pop them all to win. If the bottom row fills up, the game is over.',
    RULES.items,
    `With --chains, ${RULES.chains}`,
  ],
  guide: {
    start: 'Aim with the arrows and press Enter, or click in the bottom row.',
    moved: 'Now join 3 of a colour. The aim lights up what would pop.',
  },

  fields: (state) => modeIn(state.options).view.fields(state),
  ending: (state) => modeIn(state.options).view.ending(state),
  lesson: (state) => modeIn(state.options).view.lesson?.(state) ?? chainLesson(state),
  deadEnd: (state) => modeIn(state.options).view.deadEnd?.(state),
  subtitle: (options) => modeIn(options).view.subtitle?.(options),
  decor: (state) => modeIn(state.options).view.decor?.(state) ?? {},
  tellDecor: (state) => modeIn(state.options).view.tellDecor?.(state) ?? {},

  preview,
  tell: (before, col, after) =>
    sentences(
      describeFlight(before, col),
      modeIn(before.options).view.describeEndOfTurn?.(before, after),
    ),
};
