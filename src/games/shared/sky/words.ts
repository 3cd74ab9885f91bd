import { colorName } from '../../../engine/board/board';
import type { TurnEvent } from '../../../engine/board/events';
import { totalPoints } from '../../../engine/board/pops';
import { describePops, sentences } from '../../../engine/text/sentences';
import { capitalize } from '../../../engine/text/words';
import type { Art } from '../../../engine/view/art';
import { type ChainPop, countLinks, type Launch, tryFlight } from './flight';

/** How a sky is drawn, and what its items are called. */
export const SKY_ART: Art = {
  place: 'sky',
  hasLaunchRow: true,
  shapes: ['balloon'],
  items: { star: { name: 'bomb', shape: 'bomb' }, plus: { name: 'present', shape: 'present' } },
  picture: [
    [1, 3, 3, 4, 2],
    [1, 0, 0, 4, 0],
    [0, 0, 3, 0, 0],
  ],
};

/** The first hint in any sky. */
export const HOW_TO_AIM = 'Aim with the arrows and press Enter, or click in the bottom row.';

/** A release and all that it pops, in sentences. */
export function describeFlight(launch: Launch, col: number): string {
  const events: TurnEvent[] = [];
  const { stop, pops } = tryFlight(launch, col, events);
  const balloon = `${capitalize(colorName(launch.color))} balloon`;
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
