import { asDuel, duel, type DuelMatch } from '../../duel';
import type { DuelOptions } from '../../duel/state';
import { YOU } from '../../duel/words';
import { Match } from '../../engine/match/match';
import type { SaveFile } from '../../store/saves';
import type { Player } from '../player/player';
import type { Opening } from '../session/opening';
import { randomSeed } from '../session/seeds';
import type { NetworkRequest } from './link';
import { ladderOf, nextRivalOf, pastDuels } from './record';
import { type Seats, seatsFrom } from './seats';
import { DuelSession } from './session';

/** Who plays `b` at this keyboard: a step of the ladder, a second person, or by default the ladder's next. */
export type Opponent = number | 'person' | undefined;

/** Deals a duel against a rival or a second person. */
export function newDuel(
  player: Player,
  opponent: Opponent,
  options: Partial<DuelOptions> = {},
): DuelSession {
  return beginDuel(player, opponent, new Match(duel, options, randomSeed()));
}

/** Takes up a duel that has been dealt. */
export function beginDuel(player: Player, opponent: Opponent, match: DuelMatch): DuelSession {
  return new DuelSession(player, match, { seats: seatsAgainst(player, opponent) });
}

/** Goes on with a save, or with the duel of a replay file, where the ladder's next rival plays `b`. */
export function resumeDuel(player: Player, match: Match, save?: SaveFile): Opening {
  const stored = save?.save.duel;
  const seats = stored ? seatsFrom(stored.seats) : seatsAgainst(player, undefined);
  const round = { seats, earlier: stored?.earlier, save, isResumed: true };
  return { kind: 'duel', duel: new DuelSession(player, asDuel(match), round) };
}

/** Hosts a duel or joins one. Throws an `InputError` that says why it cannot. */
export async function connect(
  player: Player,
  request: NetworkRequest,
  signal?: AbortSignal,
): Promise<Opening> {
  const { openLink } = await import('./net/open-link.js');
  return { kind: 'connect', link: await openLink(player, request, signal) };
}

function seatsAgainst(player: Player, opponent: Opponent): Seats {
  if (opponent === 'person') {
    return { a: { kind: 'person', name: 'Left' }, b: { kind: 'person', name: 'Right' } };
  }
  return {
    a: { kind: 'person', name: player.name || YOU },
    b: {
      kind: 'rival',
      level: opponent ?? nextRivalOf(ladderOf(pastDuels(player.duelHistory))).level,
    },
  };
}
