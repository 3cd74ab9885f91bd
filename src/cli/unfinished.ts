import { findGameInfo } from '../games/catalog';
import type { Context } from '../play/context';
import { describeSave, type Unfinished } from '../play/session/unfinished';
import { movesIn } from '../store/formats';
import { toJson } from '../engine/text/json';
import { listSaves } from '../store/saves';
import type { PrintFlags } from './flags';
import { openFolder } from './load-game';
import { print } from './output';

/** "Balloon Bash (12x10, 4 colours): 250 points in 3 moves, on 2026-12-25". */
export function describeUnfinished({ game, kind, progress, day }: Unfinished): string {
  return `${game.title}${kind && ` (${kind})`}: ${progress}, on ${day}`;
}

/** Prints the unfinished games, newest first: all, or those of one game. */
export function printUnfinished(
  context: Context,
  which: string | undefined,
  { json }: PrintFlags,
): void {
  const games = listSaves(openFolder(context, true), { game: which && findGameInfo(which).id }).map(
    describeSave,
  );
  const reports = games.map(({ save: { id, game, seed, options, date, status, score, moves } }) => {
    return { id, game, seed, options, date, status, score, moves: movesIn(moves).length };
  });
  if (json) print(context, toJson(reports));
  else if (games.length === 0) print(context, 'There is no unfinished game.');
  else print(context, ...games.map((one) => `${one.id}  ${describeUnfinished(one)}`));
}
