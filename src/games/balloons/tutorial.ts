import { boardFromSketch, type TutorialPart } from '../../engine/view/teaching';
import { countLinks } from '../shared/sky/flight';
import { tryRelease } from './launch';
import type { BalloonsOptions, BalloonsState } from './state';

const ROWS = 6;

/** A sky of which the sketch gives the top rows, and the balloons to clear it with. */
function sky(top: string, next: number[], chains = false): Partial<BalloonsOptions> {
  const board = boardFromSketch(top + '/.....'.repeat(ROWS - top.split('/').length));
  return { board, next, chains };
}

const pops = (state: BalloonsState, col: number): boolean => tryRelease(state, col).pops.length > 0;

/** Pop, park, chain and attack, in eight moves. */
export const tutorial: readonly TutorialPart<BalloonsState, number>[] = [
  {
    title: 'Pop',
    options: sky('11222/.22..', [1, 2]),
    steps: [
      {
        task: 'Three of a colour pop. Send this red balloon up to the other two.',
        hint: 'Nearly! It has to touch the reds.',
        isRight: pops,
      },
      {
        task: 'Pop! The rest hang where they are. Now for the greens.',
        hint: 'Close, but a corner does not count.',
        isRight: pops,
      },
    ],
    summary: 'Three balloons earned 30 points, and six earned 300. Big regions pay!',
  },
  {
    title: 'Park',
    options: sky('44..3', [3, 4, 3]),
    steps: [
      {
        task: 'This blue cannot pop yet. Park it so that it touches the other blue.',
        hint: 'Alone, it is no help later.',
        isRight: (state, col) => tryRelease(state, col).joined > 1,
      },
      {
        task: 'That pair can wait. Pop the yellows.',
        hint: 'Nearly! It has to touch the yellows.',
        isRight: pops,
      },
      {
        task: 'Here is the third blue. Your parking pays off.',
        hint: 'Nearly! It has to touch the blues.',
        isRight: pops,
      },
    ],
    summary: 'When nothing can pop, build a pair. An empty sky wins the game.',
  },
  {
    title: 'Chain',
    options: sky('4233./.422./..4..', [3], true),
    steps: [
      {
        task: 'With chains on, the rest rise after a pop. Pop the blues, and watch.',
        hint: 'Nearly! The way to the blues is at their side.',
        isRight: (state, col) => countLinks(tryRelease(state, col).pops) > 1,
      },
    ],
    summary:
      'One balloon, three pops, each worth more! The storm has chains, and the set-up adds them to a classic game.',
  },
  {
    title: 'Attack',
    options: sky('2211.', [2, 1], true),
    steps: [
      {
        task: 'In a duel, a pop of three sends nothing. Build a chain: hang this green under the red that is next to the greens.',
        hint: 'Once the reds pop, it must rise beside the greens.',
        isRight: (_, col) => col === 2,
      },
      {
        task: 'The chain is set. Pop the reds.',
        hint: 'Nearly! It has to touch the reds.',
        isRight: pops,
      },
    ],
    summary:
      "In a duel, that second pop sends a whole row to your rival's sky, and a third would send two.",
  },
];
