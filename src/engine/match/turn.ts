import type { ReadonlyBoard } from '../board/board';
import type { TurnEvent } from '../board/events';
import { Refusal } from '../errors';
import { type Frame, framesOf } from './frames';
import type { Game } from './game';
import { type GameState, isFinal, type Status } from './state';
import type { Tip } from './tip';
import { BOTH_SEATS, type Names, type RivalMove, type Seat } from './versus';

/** A move that was made. Its events and its story are worked out only when asked for. */
export interface Turn<S extends GameState = GameState> {
  /** The move as it is stored. */
  readonly move: string;
  readonly state: S;
  events(): TurnEvent[];
  frames(): Frame[];
  story(names?: Names): string;
}

/** The move that goes on after a level has ended. */
export const PROCEED: Partial<Record<Status, 'next' | 'retry'>> = {
  'level-won': 'next',
  'level-lost': 'retry',
};

/** Plays a move, given as text, in any game. */
export function takeTurn<S extends GameState, M>(
  game: Game<S, M>,
  before: S,
  text: string,
): Turn<S> | Refusal {
  const { status } = before;
  if (isFinal(status)) return new Refusal(`The game is ${status}.`);
  const word = PROCEED[status];
  if (word && game.proceed) {
    const result = word === 'next' ? 'won' : 'lost';
    if (text !== word) return new Refusal(`The level is ${result}: go on with "${word}".`);
    const state = game.proceed(before);
    const events = (): TurnEvent[] => [{ kind: 'deal', board: state.board }];
    return {
      move: word,
      state,
      events,
      frames: () => framesOf(before.board, events()),
      story: () => `Level ${state.level ?? 1}${word === 'retry' ? ' again' : ''}.`,
    };
  }
  if (game.proceed && (text === 'next' || text === 'retry')) {
    return new Refusal(`The level is not over, so it is too early for "${text}".`);
  }

  const move = game.notation.parse(text);
  if (move instanceof Refusal) return move;
  const state = game.turn(before, move, undefined);
  if (state instanceof Refusal) return state;
  return {
    move: game.notation.format(move),
    state,
    events: () => eventsOf(game, before, move),
    frames: () => framesOf(before.board, eventsOf(game, before, move)),
    story: (names) => game.view.tell(before, move, state, names),
  };
}

/** Plays a move again to collect its events. A refused move may have events too. */
export function eventsOf<S extends GameState, M>(game: Game<S, M>, state: S, move: M): TurnEvent[] {
  const events: TurnEvent[] = [];
  game.turn(state, move, events);
  return events;
}

/** The tip for any state, with its move as text. A finished game has none. */
export function tipFor(game: Game, state: GameState): Tip | undefined {
  if (isFinal(state.status)) return undefined;
  const word = PROCEED[state.status];
  if (word) return { move: word, why: 'the level is over' };
  const tip = game.hint(state);
  return { ...tip, move: game.notation.format(tip.move) };
}

/** The move of a rival in a game for two, as text. */
export function rivalMoveFor(
  { versus, notation }: Game,
  level: number,
  state: GameState,
  seat: Seat,
): RivalMove<string> | undefined {
  const plan = versus?.rivalMove(level, state, seat);
  return plan && { ...plan, move: notation.format(plan.move) };
}

/** The boards of a position: the only one, or each seat's in a game for two. */
export function boardsOf({ versus }: Game, state: GameState): ReadonlyBoard[] {
  return versus ? BOTH_SEATS.map((seat) => versus.boardOf(state, seat)) : [state.board];
}
