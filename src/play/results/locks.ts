// The starts that have to be won, in a game whose records have locks or offers.
import type { Game, GameInfo } from '../../engine/match/game';
import { recordOf } from '../../engine/match/record';
import type { Offers, Unlock } from '../../engine/match/records';
import type { ChosenOptions } from '../../engine/match/results';
import type { Options } from '../../engine/options/option';
import type { Player } from '../player/player';
import type { Session } from '../session/session';

/** Whether a player has yet to win a start. It can be played all the same, but opens nothing. */
export function isLocked({ history }: Player, game: GameInfo, options: Options): boolean {
  const locks = game.records?.locks;
  return locks !== undefined && !locks.isOpen(options, history.recordsOf(game).tally);
}

/** The start that the player chose last in a game with locks, if it is open; otherwise the usual one. */
export function lastStart(player: Player, game: Game): ChosenOptions {
  const chosen = game.records?.locks ? player.setupOf(game) : {};
  return isLocked(player, game, chosen) ? {} : chosen;
}

/** The values that a player's records offer for a game's options, such as the waves to start at. */
export function offersOf({ history }: Player, game: GameInfo, chosen: ChosenOptions): Offers {
  return game.records?.offers?.(history.recordsOf(game).tally, chosen) ?? {};
}

/** What the ending that is on the board was the first to open. */
export function unlockOf({ player, match, meta }: Session): Unlock | undefined {
  const {
    game,
    state: { status, score },
  } = match;
  if (!game.records?.locks) return undefined;
  const ending = { ...meta, options: recordOf(match).options, status, score };
  return game.records.locks.openedBy(ending, player.history.recordsOf(game).tally);
}

/** What a finished session has opened, a sentence each; or why its win opens nothing. */
export function openedLines(session: Session): readonly string[] {
  const { match, meta } = session;
  if (!match.game.records?.locks || match.state.status !== 'won') return [];
  if (!meta.ranked) return ['This win was not ranked, so it opens nothing.'];
  if (meta.locked) return ['This start was not open yet, so the win opens nothing.'];
  if (meta.usedUndo || meta.usedTip) return ['A win with help opens nothing.'];
  return unlockOf(session)?.lines ?? [];
}
