import { rivalAt } from '../../duel/rivals/rivals';
import { BOTH_SIDES, type DuelState, forBothSides, type Side } from '../../duel/state';
import { type Names, SIDE_NAMES } from '../../duel/words';
import { plural } from '../../engine/text/words';
import type { MatchMeta } from '../../store/formats';

/** Who plays one sky: a person at this keyboard, a computer rival, or a person over the network. */
export type Participant =
  | { readonly kind: 'person' | 'remote'; readonly name: string }
  | { readonly kind: 'rival'; readonly level: number };

export type Seats = Readonly<Record<Side, Participant>>;

/** The rounds that each side has won in a run of rematches, and the draws. */
export type Tally = Readonly<Record<Side | 'draw', number>>;

export const NO_ROUNDS: Tally = { a: 0, b: 0, draw: 0 };

/** What whoever sits there is called. */
export function nameOf(seat: Participant): string {
  return seat.kind === 'rival' ? rivalAt(seat.level).name : seat.name;
}

/** What both players are called. */
export function namesOf(seats: Seats): Names {
  return forBothSides((side) => nameOf(seats[side]));
}

/** A tally with one more round, if that has ended. */
export function tallyWith(earlier: Tally, { winner }: DuelState): Tally {
  return winner ? { ...earlier, [winner]: earlier[winner] + 1 } : earlier;
}

/** "Rounds: Ann 2, Puff 1."; empty before the first has ended. */
export function describeTally({ a, b, draw }: Tally, names: Names): string {
  if (a + b + draw === 0) return '';
  return `Rounds: ${names.a} ${a}, ${names.b} ${b}${draw > 0 ? `, ${plural(draw, 'draw')}` : ''}.`;
}

export type StoredSeats = NonNullable<MatchMeta['duel']>['seats'];

/** The seats as they are stored: each with its name, so that a list needs no more than the file. */
export function storedSeats(seats: Seats): StoredSeats {
  return forBothSides((side) => ({ ...seats[side], name: nameOf(seats[side]) }));
}

/** What the players of a stored duel were called. A replay file has no names. */
export function storedNames(seats?: StoredSeats): Names {
  return seats ? forBothSides((side) => seats[side].name) : SIDE_NAMES;
}

/** The seats of a save. Whoever is not the computer now plays at this keyboard. */
export function seatsFrom({ a, b }: StoredSeats): Seats {
  return {
    a: { kind: 'person', name: a.name },
    b: b.level ? { kind: 'rival', level: b.level } : { kind: 'person', name: b.name },
  };
}

/** The sides that are played at this keyboard. */
export function localSidesOf(seats: Seats): Side[] {
  return BOTH_SIDES.filter((side) => seats[side].kind === 'person');
}
