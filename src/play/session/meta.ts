import { isCourseLevel } from '../../engine/match/course';
import type { Game } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import { forBothSeats, type RoundResult, type Seat } from '../../engine/match/versus';
import { type Options, valueIn } from '../../engine/options/option';
import { dealFixingOptions } from '../../engine/options/score-tables';
import type { MatchMeta, StoredRound } from '../../store/formats';
import { hasPar } from '../results/stars';
import type { Table } from '../table/table';

/** What is known of a match that has just been dealt. One with a given board, colours or moves earns no high score. */
export function freshMeta({ game, options, moves }: Match): MatchMeta {
  const isAsDealt =
    options.grade !== undefined || isCourseLevel(game, options) || !hasFixedDeal(game, options);
  return {
    levels: {},
    usedUndo: false,
    usedTip: false,
    ranked: moves.length === 0 && isAsDealt,
    par: hasPar(game, options) ? undefined : null,
    seconds: game.versus ? undefined : 0,
  };
}

/** Whether some options give a board or colours, which the seed would otherwise decide. */
export function hasFixedDeal(game: Game, options: Options): boolean {
  return dealFixingOptions(game.setup).some((name) => valueIn(options, name) !== undefined);
}

/** Who played a game for two and how it went, as the player in the seats `own` stores it. */
export function storedRoundOf(table: Table, own: readonly Seat[]): StoredRound | undefined {
  const { players, earlier, result, firstTo, times, match } = table;
  const { versus } = match.game;
  if (!versus) return undefined;
  const seats = forBothSeats((seat) => {
    const kind = players[seat].level ? 'rival' : own.includes(seat) ? 'person' : 'remote';
    return { ...players[seat], kind } as const;
  });
  const longestChain = Math.max(...own.map((seat) => versus.longestChain(match.state, seat)));
  return { seats, earlier, ...result, firstTo, times: times?.slice(), longestChain };
}

/** The result of a stored round, if it had ended. */
export function resultOf({
  winner,
  cause,
}: Pick<StoredRound, 'winner' | 'cause'>): RoundResult | undefined {
  return (cause ?? winner) && { winner, cause: cause ?? 'rules' };
}
