import { colorName, colorsOnBoard } from '../../engine/board/board';
import { totalCount, totalPoints } from '../../engine/board/pops';
import type { Lesson } from '../../engine/view/view';
import { openColumns } from '../shared/sky/columns';
import { countLinks } from '../shared/sky/flight';
import { flightRulesOf, tryRelease } from './launch';
import type { BalloonsState } from './state';

/** Paragraphs of the rules that more than one mode has. */
export const RULES = {
  puzzle:
    'Clear the sky with the balloons of the queue, in their order. If the queue runs out first, undo and try another way.',
  release:
    'Release the next balloon from an empty cell of the bottom row. It floats up until something is in its way.',
  points:
    'A balloon is worth 10 points in a region of 3 or 4, 50 in one of 5 to 9, and 100 in one of 10 or more.',
  items:
    'With --items, a present (+) gives 100 points and a bomb (*) bursts the cells around it. Stop right under one, or pop a balloon beside it.',
  chains:
    'balloons rise into every gap. One that rises into a region of 3 or more pops it: for double points, then triple, and so on.',
};

/** The reason for a tip: what the release achieves at once, or `otherwise` if that is nothing. */
export function explainTip(
  state: BalloonsState,
  col: number,
  otherwise = `parks the ${colorName(state.next)} where it harms least`,
): string {
  const { board, joined, pops } = tryRelease(state, col);
  const [count, points] = [totalCount(pops), totalPoints(pops)];
  if (colorsOnBoard(board).length === 0) return `pops the last ${count} for ${points}`;
  if (countLinks(pops) > 1) return `pops ${count} in a chain for ${points}`;
  if (count > 0) return `pops ${count} for ${points}`;
  if (openColumns(board).length === 0) return 'is the only open column';
  if (joined > 1) return `sets up the ${colorName(state.next)}s`;
  return pops.length > 0 ? `opens a present for ${points}` : otherwise;
}

/** Teaches chains after the first pop. */
export function chainLesson({ options, pops }: BalloonsState): Lesson | undefined {
  if (!flightRulesOf(options).hasChains || countLinks(pops) !== 1) return undefined;
  return {
    id: 'chains',
    text: 'Balloons rise into gaps. If one then makes 3, they pop too, for double points.',
  };
}
