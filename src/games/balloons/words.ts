import { colorName, colorsOnBoard } from '../../engine/board/board';
import type { TurnEvent } from '../../engine/board/events';
import { totalCount, totalPoints } from '../../engine/board/pops';
import { sentences, describePops } from '../../engine/text/sentences';
import { capitalize } from '../../engine/text/words';
import type { Lesson } from '../../engine/view/view';
import { countLinks, flightRulesOf, openColumns, tryFlight } from './flight/flight';
import type { BalloonsState, ChainPop } from './state';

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

/** A release and all that it pops, in sentences. */
export function describeFlight(before: BalloonsState, col: number): string {
  const events: TurnEvent[] = [];
  const { stop, pops } = tryFlight(before, col, events);
  const balloon = `${capitalize(colorName(before.next))} balloon`;
  const links = countLinks(pops);
  const rises = events.filter((event) => event.kind === 'move' && event.motion === 'glide').length;
  return sentences(
    `${balloon}, column ${col + 1}, stopped in row ${stop.row + 1}.`,
    ...pops.map((pop, index) => describePop(pop, pops[index - 1])),
    rises === 1 && links === 1 && 'The rest rose.',
    links > 1 && `A chain of ${links}, for ${totalPoints(pops)} points in all.`,
  );
}

function describePop(pop: ChainPop, previous: ChainPop | undefined): string {
  if (pop.cause === 'present') return `A present gave ${pop.points} points.`;
  if (pop.cause === 'bomb') return describePops([pop], 'A bomb burst');
  if (!pop.link) return describePops([pop], 'Popped');
  const isNewLink = pop.link !== previous?.link;
  return describePops(
    [pop],
    isNewLink ? `Balloons rose, and link ${pop.link} popped` : 'It also popped',
  );
}

/** The reason for a tip: what the release achieves at once, or `otherwise` if that is nothing. */
export function explainTip(
  state: BalloonsState,
  col: number,
  otherwise = `parks the ${colorName(state.next)} where it harms least`,
): string {
  const { board, joined, pops } = tryFlight(state, col);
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
