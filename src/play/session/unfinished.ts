import { InputError } from '../../engine/errors';
import type { GameInfo } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import { dealOf } from '../../engine/match/record';
import { describePlayers } from '../../engine/match/versus';
import { tableLabel } from '../../engine/options/score-tables';
import { plural } from '../../engine/text/words';
import { findGameInfo, loadGame } from '../../games/catalog';
import type { DataFolder } from '../../store/folder';
import { metaOf, movesIn } from '../../store/formats';
import { MatchSaver } from '../../store/match-saver';
import type { SaveFile } from '../../store/saves';
import type { PlayContext } from '../play-context';
import { hasPar } from '../results/stars';
import { namesOf } from '../table/players';
import { Table } from '../table/table';
import type { ProgressOptions } from './progress';
import { playRecord } from './rebuild';
import type { Route } from './route';
import { Session } from './session';
import { seatPlayers } from './versus';

/** A game that can be taken up again, in words for a list. */
export interface Unfinished extends SaveFile {
  readonly id: string;
  readonly game: GameInfo;
  /** Such as "daily 2026-12-25, 12x10, 4 colours". */
  readonly kind: string;
  /** For a duel, such as "Ada against Puff". */
  readonly players: string | undefined;
  /** Such as "250 points in 12 moves". A duel has no points. */
  readonly progress: string;
  /** The day of its last move. */
  readonly day: string;
}

/** A save in words. No move is played for that. */
export function describeSave(file: SaveFile): Unfinished {
  const { id, daily, options, score, moves, date, duel } = file.save;
  const game = findGameInfo(file.save.game);
  const players = duel && describePlayers(namesOf(duel.seats));
  const kind = [daily && `daily ${daily}`, players, tableLabel(game.setup, options)].filter(
    Boolean,
  );
  const played = plural(movesIn(moves).length, 'move');
  const progress = duel ? played : `${plural(score, 'point')} in ${played}`;
  return { ...file, id, game, kind: kind.join(', '), players, progress, day: date.slice(0, 10) };
}

/** Moves a save into the history, where it counts as played. Returns what to tell the player. */
export function discard(context: PlayContext, file: SaveFile): string {
  const saver = new MatchSaver(context.player.history, file);
  if (saver.latest) saver.abandon(saver.latest);
  return saver.hasPendingHistory || saver.hasSave
    ? 'It could not be discarded yet.'
    : `Discarded. To get it back: ${context.commandName} resume ${saver.id}`;
}

/** Takes up the first of some saves that still plays as it did. The player is told of the others. */
export async function resumeFirst(
  context: PlayContext,
  saves: Iterable<SaveFile>,
  work?: ProgressOptions,
): Promise<Route | undefined> {
  const found = await rebuildFirst(context.player.folder, saves, work);
  return found && resumeSave(context, found.match, found.file);
}

/** Takes up the match that was rebuilt from a save. */
export function resumeSave(context: PlayContext, match: Match, save: SaveFile): Route {
  const meta = {
    ...metaOf(save.save),
    par: hasPar(match.game, match.options) ? save.save.par : null,
  };
  const { seconds, duel } = meta;
  const table = new Table(match, context.clock, {
    seconds,
    players: duel?.seats,
    earlier: duel?.earlier,
    firstTo: duel?.firstTo,
    times: duel?.times,
    isPaused: true,
  });
  const session = duel
    ? seatPlayers(context, table, { meta, save })
    : new Session(context, table, { meta, save });
  return { kind: 'resume', session };
}

/** The match in the first of some saves that still plays as it did. */
export async function rebuildFirst(
  folder: DataFolder,
  saves: Iterable<SaveFile>,
  work?: ProgressOptions,
): Promise<{ match: Match; file: SaveFile } | undefined> {
  for (const file of saves) {
    const { game, score } = file.save;
    let isDealt = false;
    try {
      const match = dealOf(await loadGame(game), file.save);
      isDealt = true;
      await playRecord(match, file.save, work);
      if (match.state.score === score) return { match, file };
      throw new InputError(`its moves score ${match.state.score}, not the stored ${score}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (file.text === undefined) throw error;
      // Another release may have the rules or the options that it was dealt by.
      if (isDealt) folder.setAside(file.file, error.message);
      else folder.leaveUntouched(file.file, error.message);
    }
  }
  return undefined;
}
