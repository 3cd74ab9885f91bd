import { check, checkGame } from '../engine/arguments';
import { InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import { Match as EngineMatch } from '../engine/match/match';
import * as records from '../engine/match/record';
import type { GameState } from '../engine/match/state';
import type { Tip } from '../engine/match/tip';
import * as turns from '../engine/match/turn';
import type { Seat } from '../engine/match/versus';
import type { Options } from '../engine/options/option';
import { asPlayed, seenFrom } from '../engine/review/own-side';
import type { Review } from '../engine/review/review';
import { GAMES } from '../games';
import type { PuzzleFacts } from '../games/balloons/puzzle';
import type { StormFacts } from '../games/balloons/storm';
import type { BreakerFacts } from '../games/breaker';
import { duel, type DuelFacts } from '../games/duel';
import * as judges from '../games/judges';
import { voyage, type VoyageFacts } from '../games/voyage';
import { checkStateOf, SIDE } from './games';

/** One game being played: a seed, options and moves, with unlimited undo and redo. */
export type Match<S extends GameState = GameState, M = unknown> = EngineMatch<S, M>;

/** A match keeps its game's types only when asked to, so that one variable can hold any game's. */
export const Match = EngineMatch as {
  new (game: Game, options: Options, seed: string | number): Match;
  new <S extends GameState, M>(
    game: Game<S, M>,
    options: Partial<S['options']>,
    seed: string | number,
  ): Match<S, M>;
  readonly prototype: Match;
};

/** What `--json` prints. The fields that only some games or modes have are optional. */
export interface MatchReport
  extends
    records.MatchReport,
    Partial<
      PuzzleFacts &
        Omit<StormFacts, 'queue'> &
        BreakerFacts &
        Pick<DuelFacts, 'winner' | 'skies'> &
        Omit<VoyageFacts, 'comingRow'>
    > {}

/** The match as `--json` prints it. */
export const reportOf: (match: EngineMatch) => MatchReport = records.reportOf;

/** The tip for any state, with its move as text. A finished game has none. */
export function tipFor(game: Game, state: GameState): Tip | undefined {
  checkGame('game', game);
  checkStateOf(game, state);
  return turns.tipFor(game, state);
}

/**
 * What each move of a match cost, as `review --json` prints it. It takes a tip or two of time for
 * each move, on this thread. Throws an `InputError` for a game of your own.
 */
export function reviewMatch(match: EngineMatch, side: Seat = 'a'): Review {
  check('match', match, { wanted: 'a Match', accepts: (value) => value instanceof Match });
  if (![...GAMES, voyage, duel].includes(match.game)) {
    throw new InputError('only the built-in games have a review');
  }
  check('side', side, SIDE);
  return asPlayed(judges.reviewMatch(seenFrom(match, side)), match.game, side);
}
