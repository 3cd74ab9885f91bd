import { type RulePage, stateFromSketch } from '../../engine/view/teaching';
import { drop } from '.';

/** The rules of Bubble Drop, as pictures. */
export function rulePages(): RulePage[] {
  const examples = [
    {
      title: 'Pop',
      text: 'Pick a group of 2 or more, and pick it again to pop it. The rest fall.',
      state: stateFromSketch(drop, '3223/2313/3112/3222'),
      move: '3,2',
    },
    {
      title: 'Close up',
      text: 'When a column is empty, the others close up toward the right.',
      state: stateFromSketch(drop, '..../1.3./1232/2232'),
      move: '3,3',
    },
    {
      title: 'Leave none',
      text: 'A lone bubble cannot pop. Take the greens first, and the reds meet.',
      state: stateFromSketch(drop, '..../...1/..22/.112'),
      move: '3,3',
    },
  ];
  const note =
    'Clear the whole board: every deal can be. If you are stuck, undo or retry. A group of n scores n×(n-1). Each of the 5 levels adds a colour.';
  return [{ name: 'rules', examples, note }];
}
