import type { Options } from '../../engine/options/option';
import { type Example, type RulePage, stateFromSketch } from '../../engine/view/teaching';
import { breaker } from '.';
import { MODES } from './modes';
import type { BreakerState } from './rules';
import { BONUS, ENDLESS, SAMEGAME_END, SCORING } from './words';

/** The rules of Bubble Breaker in some mode, as pictures. */
export function rulePages({ mode = 'classic' }: Options): RulePage[] {
  const { closeToward, refills, slides } = MODES[mode];
  const isSameGame = mode === 'samegame';
  const pool = (sketch: string): BreakerState => ({
    ...stateFromSketch(breaker, sketch, { mode }),
    nextColumn: undefined,
  });
  const pop: Example = {
    title: 'Pop',
    text: 'Pop a group of 2 or more of one colour. The bubbles above it fall.',
    state: pool('3423/2314/4112/3244'),
    move: '3,2',
  };
  const thinkBig: Example = {
    title: 'Think big',
    text: isSameGame
      ? 'A group of n scores n - 2, squared: nothing for a pair, but 36 for 8.'
      : 'A group of n scores n×(n-1): only 2 for a pair, but 56 for 8.',
    state: pool('1334/3332/4331/2231'),
    move: '2,2',
  };
  const close: Example = {
    title: 'Close up',
    text: `When a column is empty, the others close up toward the ${closeToward}.`,
    state: pool('..../1.4./3243/2241'),
    move: '3,3',
  };
  const refill: Example<BreakerState> = {
    title: 'New columns',
    text: 'For each column that you empty, the waiting one comes in at the left.',
    state: { ...pool('.../1.4/324/224'), nextColumn: [3, 1, 5] },
    move: '3,3',
  };
  const slide: Example = {
    title: 'Slide',
    text: 'After each pop, every bubble slides right as far as it can in its row.',
    state: pool('3211/2411/4323/2241'),
    move: '1,3',
  };
  const ending = isSameGame ? SAMEGAME_END : refills ? ENDLESS : BONUS;
  if (refills && slides) {
    return [{ name: 'rules', examples: [pop, refill, slide], note: `${SCORING} ${ending}` }];
  }
  const own = refills ? refill : slides ? slide : close;
  return [{ name: 'rules', examples: [pop, thinkBig, own], note: ending }];
}
