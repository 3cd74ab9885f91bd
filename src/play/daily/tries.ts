import type { Match } from '../../engine/match/match';
import type { MatchMeta, StoredGame } from '../../store/formats';
import { listSaves } from '../../store/saves';
import type { Player } from '../player/player';
import { wasReviewed } from './reviewed';
import { isDailyPuzzle } from './streaks';

/**
 * What is known of a daily puzzle's match, with the tries and tips of the day's other matches
 * counted in. So neither starting it again nor a second terminal wipes them out.
 */
export function withOtherTries(
  { history, folder }: Player,
  { game }: Match,
  meta: MatchMeta,
  ownId?: string,
): MatchMeta {
  const isOther = (other: StoredGame): boolean =>
    other.daily === meta.daily && isDailyPuzzle(other) && other.id !== ownId;
  const lines = history.cachedLines().filter(isOther);
  const saves = listSaves(folder, { game: game.id, daily: meta.daily })
    .map(({ save }) => save)
    .filter(isOther);
  const nextTries = [
    ...lines.map(({ tries = 1 }) => tries + 1),
    // A save at the start of the puzzle has yet to use its try.
    ...saves.map(({ tries = 1, moves }) => (moves === '' ? tries : tries + 1)),
  ];
  return {
    ...meta,
    tries: Math.max(meta.tries ?? 1, ...nextTries),
    usedTip:
      [meta, ...lines, ...saves].some(({ usedTip }) => usedTip) || wasReviewed(folder, meta.daily),
  };
}
