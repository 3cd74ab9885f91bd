import { pickColumn } from '../../engine/picking/column';
import { sentences } from '../../engine/text/sentences';
import type { View } from '../../engine/view/view';
import { previewFlight } from '../shared/sky/preview';
import { describeFlight, HOW_TO_AIM, SKY_ART } from '../shared/sky/words';
import { launchOf } from './launch';
import { modeIn, MODES } from './modes';
import type { BalloonsState } from './state';
import { chainLesson, RULES } from './words';

/** How Balloon Bash looks and reads. */
export const view: View<BalloonsState, number> = {
  art: SKY_ART,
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
    start: HOW_TO_AIM,
    moved: 'Now join 3 of a colour. The aim lights up what would pop.',
  },

  fields: (state) => modeIn(state.options).view.fields(state),
  ending: (state) => modeIn(state.options).view.ending(state),
  lesson: (state) => modeIn(state.options).view.lesson?.(state) ?? chainLesson(state),
  deadEnd: (state) => modeIn(state.options).view.deadEnd?.(state),
  subtitle: (options) => modeIn(options).view.subtitle?.(options),
  decor: (state) => modeIn(state.options).view.decor?.(state) ?? {},
  tellDecor: (state) => modeIn(state.options).view.tellDecor?.(state) ?? {},

  preview: (state, cursor) =>
    previewFlight(launchOf(state), cursor, (flight) =>
      modeIn(state.options).view.previewEndOfTurn?.(state, flight),
    ),
  tell: (before, col, after) =>
    sentences(
      describeFlight(launchOf(before), col),
      modeIn(before.options).view.describeEndOfTurn?.(before, after),
    ),
};
