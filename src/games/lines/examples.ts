import type { Options } from '../../engine/options/option';
import { type RulePage, stateFromSketch } from '../../engine/view/teaching';
import { lines } from '.';
import { isClassic } from './modes';
import type { LinesState } from './rules';
import { MOVING } from './view';

/** The rules of Color Lines in some mode, as pictures. */
export function rulePages({ mode }: Options): RulePage[] {
  const isEndless = isClassic({ mode });
  const table = (sketch: string, coming: LinesState['coming'] = []): LinesState => ({
    ...stateFromSketch(lines, sketch, { mode }),
    coming,
  });
  const examples = [
    {
      title: 'Move',
      text: MOVING,
      state: table('1.../232./..../.313/....'),
      move: '1,1-5,3',
    },
    {
      title: 'Line up 5',
      text: isEndless
        ? 'Five or more in a row, a column or a diagonal go: 10 points for 5, and up to 42 for 9.'
        : 'Five or more in a row or a column go, for 10 points a ball times the level.',
      state: table('.2../.2.1/3.../.2../.2.2'),
      move: '5,4-3,2',
    },
    {
      title: 'New balls',
      text: `Small balls show what lands after your move${isEndless ? ', unless it clears a line' : ''}.`,
      state: table('..../.3../..../1.../..3.', [
        { row: 0, col: 3, piece: 1 },
        { row: 2, col: 2, piece: 2 },
        { row: 3, col: 3, piece: 3 },
      ]),
      move: '5,3-3,2',
    },
  ];
  const note = isEndless
    ? 'Take the cell of a small ball, and it lands on a random empty one. The game goes on until the board is full.'
    : 'Earn 500 points times the level to win it; a full board ends the game. Take the cell of a small ball to skip it. The set-up has diagonal lines.';
  return [{ name: 'rules', examples, note }];
}
