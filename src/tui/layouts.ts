import type { Game } from '../engine/match/game';
import type { LayoutName } from '../engine/view/view';
import { MatchView } from './match-view';
import type { Layout } from './stage';

/** Each is a part of its own, which no other game loads. */
const LAYOUTS: Record<LayoutName, () => Promise<{ layout: Layout }>> = {
  'two-skies': () => import('./screens/duel/index.js'),
  voyage: () => import('./screens/voyage/index.js'),
};

/** The way to show a game's table, whoever plays it. */
export async function stageMakerOf(game: Game): Promise<Layout['stage']> {
  return (await layoutOf(game))?.stage ?? ((...args) => new MatchView(...args));
}

/** The screens of a game that has a layout of its own. */
export async function layoutOf({ view }: Game): Promise<Layout | undefined> {
  return view.layout && (await LAYOUTS[view.layout]()).layout;
}
