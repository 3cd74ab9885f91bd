import { duel, type DuelMatch } from '../../duel';
import type { DuelOptions } from '../../duel/state';
import { Match } from '../../engine/match/match';
import type { Player } from '../player/player';
import { randomSeed } from '../session/seeds';
import type { Seats } from './seats';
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

function seatsAgainst(player: Player, opponent: Opponent): Seats {
  if (opponent === 'person') {
    return { a: { kind: 'person', name: 'Left' }, b: { kind: 'person', name: 'Right' } };
  }
  return {
    a: { kind: 'person', name: player.name || 'You' },
    b: { kind: 'rival', level: opponent ?? 1 },
  };
}
