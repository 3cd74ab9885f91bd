import type { Options } from '../../engine/options/option';
import type { Judge } from '../judge';
import { classic, puzzle, storm } from './balloons';
import { breaker, drop } from './bubbles';
import { candy } from './candy';
import { lines } from './lines';

/** By a game's id, or by its id and a mode that needs a judge of its own. */
const JUDGES: Readonly<Partial<Record<string, Judge>>> = {
  balloons: classic,
  'balloons puzzle': puzzle,
  'balloons storm': storm,
  lines,
  breaker,
  drop,
  candy,
};

/** The judge of a game under some options; none if the game has no review. */
export function judgeOf(gameId: string, { mode = '' }: Options): Judge | undefined {
  return JUDGES[`${gameId} ${mode}`] ?? JUDGES[gameId];
}
