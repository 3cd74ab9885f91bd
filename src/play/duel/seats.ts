import { rivalAt } from '../../duel/rivals/rivals';
import type { Side } from '../../duel/state';

/** Who plays one sky: a person at this keyboard, a computer rival, or a person over the network. */
export type Seat =
  | { readonly kind: 'person' | 'remote'; readonly name: string }
  | { readonly kind: 'rival'; readonly level: number };

export type Seats = Readonly<Record<Side, Seat>>;

/** The rounds that each side has won in a run of rematches, and the draws. */
export type Tally = Readonly<Record<Side | 'draw', number>>;

export const NO_ROUNDS: Tally = { a: 0, b: 0, draw: 0 };

/** What whoever sits there is called. */
export function nameOf(seat: Seat): string {
  return seat.kind === 'rival' ? rivalAt(seat.level).name : seat.name;
}
