import type { ReadonlyBoard } from '../board/board';
import type { Range } from '../range';
import type { Notation } from '../text/notation';
import type { GameState } from './state';

/** A player's place at a game: `a` on the left and `b` on the right. A game for one has only `a`. */
export type Seat = 'a' | 'b';

export const BOTH_SEATS: readonly Seat[] = ['a', 'b'];

/** How a game for two has ended. */
export type Winner = Seat | 'draw';

/** What can end a round: the game's rules, a player who leaves, a connection that is lost, or a turn's time. */
export const END_CAUSES = ['rules', 'left', 'link-lost', 'time'] as const;

/** How a round has ended. A lost link has a winner only where it is known whose link it was. */
export interface RoundResult {
  readonly winner?: Winner;
  readonly cause: (typeof END_CAUSES)[number];
}

/** What the players are called. */
export type Names = Readonly<Record<Seat, string>>;

/** The names of players who have none. */
export const SEAT_NAMES: Names = { a: 'Player A', b: 'Player B' };

/** What the person at the keyboard is called until they give a name. */
export const YOU = 'You';

/** The steps of a ladder of rivals, from the weakest to the strongest. */
export const RIVAL_LEVELS: Range = [1, 5];

/** A computer player. */
export interface Rival {
  /** Its step on the ladder, from 1. */
  readonly level: number;
  readonly name: string;
  /** How it plays, in words that can follow its name. */
  readonly character: string;
}

/** What a rival has decided, and how many milliseconds it takes over the move in a live game. */
export interface RivalMove<M> {
  readonly move: M;
  readonly ms: number;
}

/** What a game for two seats adds to a game. */
export interface Versus<S extends GameState = GameState, M = unknown> {
  /** The computer's players, from the weakest up. */
  readonly rivals: readonly Rival[];
  /** Whether both play at once and against the clock, as opposed to by turns. */
  isLive(options: S['options']): boolean;
  /** The same options for a live game, in which the seats may move in any order. */
  liveOptions(options: S['options']): S['options'];
  /** Whose turn it is, where they take turns. */
  toMove(state: S): Seat;
  seatOf(move: M): Seat;
  winnerOf(state: S): Winner | undefined;
  /** The board that a seat plays on. */
  boardOf(state: S, seat: Seat): ReadonlyBoard;
  /** The most links that one move of a seat has had. */
  longestChain(state: S, seat: Seat): number;
  /** How the player in a seat types a move, which need not say whose it is. */
  notationFor(seat: Seat): Notation<M>;
  /** Whether a deal lets a player all but win with the first few moves. */
  isLopsided(deal: S): boolean;
  /** The move of a rival. It depends only on what a player sees. */
  rivalMove(level: number, state: S, seat: Seat): RivalMove<M>;
  /** Both boards, in sentences. */
  tellBoards(state: S, names: Names): string[];
  /** All that a seat needs for a move beside the boards, in sentences. */
  tellTurn(state: S, seat: Seat, names: Names): string;
}

/** The seat across the table. */
export function otherSeat(seat: Seat): Seat {
  return seat === 'a' ? 'b' : 'a';
}

/** One value for each seat. */
export function forBothSeats<T>(valueOf: (seat: Seat) => T): Record<Seat, T> {
  return { a: valueOf('a'), b: valueOf('b') };
}

/** The headline of a win, such as "Ada wins!". `what` may say what was won. */
export function describeWin(winner: Seat, names: Names, what = ''): string {
  const object = what && ` ${what}`;
  if (names[winner] === YOU) return `You win${object}!`;
  return `${names[winner]} wins${object}${names[otherSeat(winner)] === YOU ? '.' : '!'}`;
}

/** Who plays whom, such as "Ada against Puff". */
export function describePlayers({ a, b }: Names): string {
  return `${a} against ${b}`;
}
