import { createRequire } from 'node:module';
import type { Game } from '../../engine/match/game';

const load = createRequire(__filename);

/** Loads one game into the worker thread, from the part that the build makes of its folder. */
export function gameById(id: string): Game {
  return (load(`./game-${id}.js`) as Record<string, Game>)[id];
}
