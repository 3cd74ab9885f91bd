// A game for two is shown and judged from seat `a`. The player in `b` gets it with the seats exchanged.
import { accepted } from '../errors';
import type { Game } from '../match/game';
import { Match } from '../match/match';
import { otherSeat, type Seat } from '../match/versus';
import type { Review } from './review';

/** A match in which the moves of `seat` are those of `a`. */
export function seenFrom(match: Match, seat: Seat = 'a'): Match {
  const { game, options, seed, moves } = match;
  if (seat === 'a' || !game.versus) return match;
  const exchanged = moves.map((move) => fromOtherSeat(game, move));
  return new Match(game, game.versus.liveOptions(options), seed).playAll(exchanged);
}

/** The review of a match that was `seenFrom` a seat, with its moves as they were really played. */
export function asPlayed(review: Review, game: Game, seat: Seat = 'a'): Review {
  if (seat === 'a') return review;
  const moves = review.moves.map((one) => ({
    ...one,
    move: fromOtherSeat(game, one.move),
    best: fromOtherSeat(game, one.best),
  }));
  return { ...review, moves };
}

function fromOtherSeat({ notation, versus }: Game, text: string): string {
  if (!versus) return text;
  const move = accepted(notation.parse(text));
  const seat = versus.seatOf(move);
  const typed = versus.notationFor(seat).format(move);
  return notation.format(accepted(versus.notationFor(otherSeat(seat)).parse(typed)));
}
