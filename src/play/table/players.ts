import {
  forBothSeats,
  type Names,
  type Seat,
  SEAT_NAMES,
  type Winner,
} from '../../engine/match/versus';
import type { Range } from '../../engine/range';
import { plural } from '../../engine/text/words';

/** Whoever sits in a seat. A computer rival has a `level`. */
export interface Occupant {
  readonly name: string;
  readonly level?: number;
}

/** Who sits at a table. */
export type Players = Readonly<Record<Seat, Occupant>>;

/** The players of a game that does not say who they were. */
export const NAMELESS: Players = forBothSeats((seat) => ({ name: SEAT_NAMES[seat] }));

/** The rounds that each seat has won in a run of rematches, and the draws. */
export type RoundWins = Readonly<Record<Winner, number>>;

export const NO_ROUNDS: RoundWins = { a: 0, b: 0, draw: 0 };

/** How many rounds win a match on the screen, and how many may be asked for. */
export const USUAL_FIRST_TO = 2;
export const FIRST_TO: Range = [1, 99];

/** What both players are called. */
export function namesOf(players: Players): Names {
  return forBothSeats((seat) => players[seat].name);
}

/** "Rounds: Ann 2, Puff 1."; empty before the first has ended. */
export function describeRoundWins({ a, b, draw }: RoundWins, names: Names): string {
  if (a + b + draw === 0) return '';
  return `Rounds: ${names.a} ${a}, ${names.b} ${b}${draw > 0 ? `, ${plural(draw, 'draw')}` : ''}.`;
}
