import type { Lesson } from '../../../engine/view/view';
import { VOYAGE } from '../../../games/voyage/setup';
import type { VoyageState } from '../../../games/voyage/state';
import { MOST_CHARMS } from '../../../games/voyage/terms';
import type { Player } from '../../../play/player/player';

/** What a first voyage is told, a line at a time, each with the positions that call for it. */
const LESSONS: readonly (Lesson & { readonly isDue: (state: VoyageState) => boolean })[] = [
  {
    id: 'shop',
    text: 'Buy charms, or the targets will soon outgrow you. Arrows choose a card.',
    isDue: ({ phase }) => phase === 'shop',
  },
  {
    id: 'sell',
    text: 'Five charms is the most. Sell one to make room for a better one.',
    isDue: ({ phase, charms }) => phase === 'shop' && charms.length === MOST_CHARMS,
  },
  {
    id: 'target',
    text: 'Reach the target before your releases run out. Pop 3 or more to score.',
    isDue: ({ phase }) => phase === 'sky',
  },
  {
    id: 'hand',
    text: 'You may release any of your hand: up and down choose, or click one.',
    isDue: ({ phase }) => phase === 'sky',
  },
  {
    id: 'mult',
    text: 'Balloons rise after a pop, and may pop again. Each such link adds 1 mult.',
    isDue: ({ phase }) => phase === 'sky',
  },
  {
    id: 'charm',
    text: 'A charm lights up when your aim suits it. Point at it to read it.',
    isDue: ({ phase, charms }) => phase === 'sky' && charms.length > 0,
  },
  {
    id: 'quiet',
    text: 'A release that pops nothing can set up a far larger one.',
    isDue: ({ phase }) => phase === 'sky',
  },
  {
    id: 'coins',
    text: 'Each two releases that you spare pay a coin.',
    isDue: ({ phase, sky }) => phase === 'sky' && sky > 1,
  },
];

/** The next line that a player has yet to be taught in this position, which is then noted as taught. Five charms end the lessons. */
export function nextLesson(player: Player, state: VoyageState): string | undefined {
  if (!player.needsGuidance(VOYAGE.id)) return undefined;
  const lesson = LESSONS.find(({ id, isDue }) => isDue(state) && player.learn(VOYAGE.id, id));
  if (lesson?.id === 'sell') player.markGuided(VOYAGE.id);
  return lesson?.text;
}
