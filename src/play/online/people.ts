// The people in the lobby, as one of them sees the others.
import { resultRulesOf } from '../../engine/match/results';
import { otherSeat } from '../../engine/match/versus';
import { plural } from '../../engine/text/words';
import { modeInfoOf } from '../../engine/view/view';
import { MAIN_GAME } from '../../games';
import type { Lobby } from './lobby';
import {
  describeKind,
  openGameOf,
  type Profile,
  type Visitor,
  type VisitorsGame,
  type Wish,
} from './visitor';

/** A row of the lobby. */
export interface Person {
  readonly profile: Profile;
  /** What they do, in words that can follow their name. */
  readonly doing: string;
  /** The duel that whoever looks could have with them at once. */
  readonly offer?: Wish;
  readonly isInGame: boolean;
  /** Whether they are in a match that has yet to be decided, and so cannot be challenged. */
  readonly isBusy: boolean;
}

/** Everyone else, once each: first those who challenge the onlooker, then those who wait, then by rating. */
export function peopleSeenBy(lobby: Lobby, onlooker: Visitor): Person[] {
  const { id } = onlooker.profile;
  const all = lobby.roster.present
    .filter(({ profile }) => profile.id !== id)
    .map((visitor): Person => {
      const { profile, wish } = visitor;
      const offer = wish && (wish.challenges?.id ?? id) === id ? wish : undefined;
      const doing = offer ? describeOffer(offer) : describeDoing(lobby, visitor);
      const isInGame = openGameOf(visitor) !== undefined;
      return { profile, doing, offer, isInGame, isBusy: lobby.isBusy(visitor) };
    });
  const urgency = ({ offer }: Person): number => (offer ? (offer.challenges ? 2 : 1) : 0);
  all.sort(
    (a, b) =>
      urgency(b) - urgency(a) ||
      (b.profile.rating ?? 0) - (a.profile.rating ?? 0) ||
      Number(b.isInGame) - Number(a.isInGame),
  );
  const seen = new Set<string>();
  return all.filter(({ profile }) => !seen.has(profile.id) && seen.add(profile.id));
}

/** "Rated 1516 after 3 rounds.", or why there is no rating. */
export function describeRating({ rating, games }: Profile): string {
  if (rating === undefined) return 'A guest: neither ranked nor kept.';
  return games > 0 ? `Rated ${rating} after ${plural(games, 'round')}.` : 'No rated round yet.';
}

/** What someone waits for, in a sentence. */
export function describeWait(wish: Wish): string {
  return wish.challenges
    ? `Waiting for ${wish.challenges.name} to accept ${describeKind(wish)}.`
    : `Waiting for someone who wants ${describeKind(wish)}.`;
}

/** What a game is called in the lobby, such as "the daily puzzle". */
export function titleOf({ table, meta }: VisitorsGame): string {
  const { game, options } = table.match;
  if (meta.daily) return `the daily ${resultRulesOf(table.match).daily.noun}`;
  const mode = game === MAIN_GAME ? modeInfoOf(game.view, options) : undefined;
  return mode && mode !== game.view.modes?.[0] ? mode.title : game.title;
}

function describeOffer(offer: Wish): string {
  if (!offer.challenges) return `wants ${describeKind(offer)}`;
  return `challenges you, ${offer.turns ? 'by turns' : 'live'}`;
}

function describeDoing(lobby: Lobby, visitor: Visitor): string {
  const duel = lobby.duelOf(visitor);
  const seat = duel?.seatOf(visitor);
  if (duel && seat) return `duels ${duel.table.names[otherSeat(seat)]}`;
  const game = openGameOf(visitor);
  return visitor.activity ?? (game ? `plays ${titleOf(game)}` : 'is between games');
}
