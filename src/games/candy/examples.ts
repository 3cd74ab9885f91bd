import { type Example, type RulePage, stateFromSketch } from '../../engine/view/teaching';
import { candy } from '.';

/** The seed decides what falls in. It is chosen so that no combo or reshuffle comes by chance. */
function tray(sketch: string, seed = 'c'): Example['state'] {
  return stateFromSketch(candy, sketch, {}, seed);
}

/** The rules of Candy Swap, as pictures. */
export function rulePages(): RulePage[] {
  const combos: Example[] = [
    {
      title: 'Swap',
      text: 'Swap two neighbours to line up 3 or more of a kind.',
      state: tray('423/314/151/242'),
      move: '2,2-3,2',
    },
    {
      title: 'Cascade',
      text: 'Candies fall into the gap. If they line up, they crush too.',
      state: tray('542/133/214/155'),
      move: '3,2-3,1',
    },
    {
      title: 'Bombs',
      text: 'A combo of 4 leaves a line bomb, and one of 5 a colour bomb.',
      state: tray('234/531/423/135'),
      move: '3,3-3,2',
    },
  ];
  const bombs: Example[] = [
    {
      title: 'Line bomb',
      text: 'Swap it sideways to blast its row, or up or down for its column.',
      state: tray('423/314/+51/242'),
      move: '3,1-3,2',
    },
    {
      title: 'Colour bomb',
      text: 'It blasts every candy of the kind that you swap it with.',
      state: tray('423/314/*41/432', 'a'),
      move: '3,1-3,2',
    },
    {
      title: 'Two bombs',
      text: 'Swapped with each other, they blast a row and a column.',
      state: tray('423/314/*+1/242'),
      move: '3,1-3,2',
    },
  ];
  return [
    {
      name: 'rules',
      examples: combos,
      note: 'Reach the target in 15 moves. A combo scores its size, plus 0 for red, 1 for green, 2 for blue, 3 for yellow or 4 for violet.',
    },
    {
      name: 'bombs',
      examples: bombs,
      note: 'A blasted candy scores its row number, so bombs pay best low down. Level 2 has gaps. In level 3, locked candies swap only with a bomb.',
    },
  ];
}
