import { InputError } from '../../engine/errors';
import type { Game } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import { dealOf } from '../../engine/match/record';
import { tableLabel } from '../../engine/options/score-tables';
import { plural } from '../../engine/text/words';
import { findGame } from '../../games/index';
import type { DataFolder } from '../../store/folder';
import { metaOf, movesIn } from '../../store/formats';
import { listSaves, type SaveFile } from '../../store/saves';
import type { Player } from '../player/player';
import { rebuild, type ProgressOptions } from './rebuild';
import { Session } from './session';
import { hasPar } from '../results/stars';

/** A game that can be taken up again, in words for a list. */
export interface Unfinished extends SaveFile {
  readonly id: string;
  readonly game: Game;
  /** Such as "daily 2026-12-25, 12x10, 4 colours". */
  readonly kind: string;
  /** Such as "250 points in 12 moves". */
  readonly progress: string;
  /** The day of its last move. */
  readonly day: string;
}

/** The unfinished games of one game or of all, newest first. No move is played to list them. */
export function unfinishedGames(folder: DataFolder, only?: string): Unfinished[] {
  return listSaves(folder, only).map((file) => {
    const { id, daily, options, score, moves, date } = file.save;
    const game = findGame(file.save.game);
    const kind = [daily && `daily ${daily}`, tableLabel(game.setup, options)].filter(Boolean);
    const progress = `${plural(score, 'point')} in ${plural(movesIn(moves).length, 'move')}`;
    return { ...file, id, game, kind: kind.join(', '), progress, day: date.slice(0, 10) };
  });
}

/** Takes up the first of some saves that still plays as it did. The player is told of the others. */
export async function resumeFirst(
  player: Player,
  saves: readonly SaveFile[],
  work?: ProgressOptions,
): Promise<Session | undefined> {
  const found = await rebuildFirst(player.folder, saves, work);
  if (!found) return undefined;
  const { match, file } = found;
  const par = hasPar(match.game, match.options) ? file.save.par : null;
  return new Session(player, match, { ...metaOf(file.save), par }, file);
}

/** The match in the first of some saves that still plays as it did. */
export async function rebuildFirst(
  folder: DataFolder,
  saves: readonly SaveFile[],
  work?: ProgressOptions,
): Promise<{ match: Match; file: SaveFile } | undefined> {
  for (const file of saves) {
    const { game, score } = file.save;
    let isDealt = false;
    try {
      dealOf(findGame(game), file.save);
      isDealt = true;
      const match = await rebuild(file.save, work);
      if (match.state.score === score) return { match, file };
      throw new InputError(`its moves score ${match.state.score}, not the stored ${score}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // Another release may have the rules or the options that it was dealt by.
      if (isDealt) folder.setAside(file.file, error.message);
      else folder.leaveUntouched(file.file, error.message);
    }
  }
  return undefined;
}
