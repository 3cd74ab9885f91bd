import type { Game } from '../../engine/match/game';
import { Match } from '../../engine/match/match';
import { BOTH_SEATS, YOU } from '../../engine/match/versus';
import type { Options } from '../../engine/options/option';
import type { PlayContext } from '../play-context';
import type { Player } from '../player/player';
import { ladderOf, nextRivalOf } from '../results/ladder';
import type { Players } from '../table/players';
import { RivalPlayer } from '../table/rival-player';
import { Table, type TableSetup } from '../table/table';
import { freshMeta } from './meta';
import type { Route } from './route';
import { drawSeed } from './seeds';
import { Session, type SessionSetup } from './session';

/** Who plays `b` at this keyboard: a rival's level, a second person, or by default the next rival to beat. */
export type Opponent = number | 'person' | undefined;

/** Deals a game for two, against a rival or a second person. */
export function newVersusGame(
  context: PlayContext,
  game: Game,
  options: Options,
  opponent: Opponent,
  firstTo?: number,
): Route {
  return {
    kind: 'new',
    session: beginVersus(context, new Match(game, options, drawSeed(game, options)), opponent, {
      firstTo,
    }),
  };
}

/** Takes up a game for two that has been dealt. */
export function beginVersus(
  context: PlayContext,
  match: Match,
  opponent: Opponent,
  given: Pick<TableSetup, 'firstTo' | 'isPaused'> = {},
): Session {
  const setup = { ...given, players: playersAgainst(context.player, match.game, opponent) };
  return seatPlayers(context, new Table(match, context.clock, setup), { meta: freshMeta(match) });
}

/** Gives the rivals their seats at a table, and the player all others. */
export function seatPlayers(context: PlayContext, table: Table, setup: SessionSetup): Session {
  for (const seat of BOTH_SEATS) {
    const { level } = table.players[seat];
    if (level) new RivalPlayer(table, seat, level, context).sitDown();
  }
  const seats = BOTH_SEATS.filter((seat) => !table.players[seat].level);
  return new Session(context, table, { ...setup, seats });
}

function playersAgainst(player: Player, game: Game, opponent: Opponent): Players {
  if (opponent === 'person') return { a: { name: 'Left' }, b: { name: 'Right' } };
  const { rivals = [] } = game.versus ?? {};
  const { name, level } = opponent
    ? rivals[opponent - 1]
    : nextRivalOf(ladderOf(rivals, player.history.recordsOf(game).tally));
  return { a: { name: player.name || YOU }, b: { name, level } };
}
