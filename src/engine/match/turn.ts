import { copyBoard } from '../board/board';
import { Refusal } from '../errors';
import type { Frame, Show } from './frames';
import { type Game, type GameState, isFinal, type Status, type Tip } from './game';

/** A move that was made. Its frames and its story are worked out only when asked for. */
export interface Turn {
  /** The move as it is stored. */
  readonly move: string;
  readonly state: GameState;
  frames(): Frame[];
  story(): string;
}

/** The word that carries on from the end of a level. */
export const PROCEED: Partial<Record<Status, 'next' | 'retry'>> = {
  'level-won': 'next',
  'level-lost': 'retry',
};

/** Plays a move, given as text, in any game. */
export function takeTurn(game: Game, before: GameState, text: string): Turn | Refusal {
  const { status } = before;
  if (isFinal(status)) return new Refusal(`The game is ${status}.`);
  const word = PROCEED[status];
  if (word && game.proceed) {
    const result = word === 'next' ? 'won' : 'lost';
    if (text !== word) return new Refusal(`The level is ${result}: go on with "${word}".`);
    const state = game.proceed(before);
    return {
      move: word,
      state,
      frames: () => [{ board: state.board, beat: 'land' }],
      story: () => `Level ${state.level ?? 1}${word === 'retry' ? ' again' : ''}.`,
    };
  }
  if (game.proceed && (text === 'next' || text === 'retry')) {
    return new Refusal(`The level is not over, so it is too early for "${text}".`);
  }

  const move = game.notation.parse(text);
  if (move instanceof Refusal) return move;
  const state = game.play(before, move, undefined);
  if (state instanceof Refusal) return state;
  return {
    move: game.notation.format(move),
    state,
    frames: () => framesOf(game, before, move),
    story: () => game.view.tell(before, move, state),
  };
}

/** Plays a move again with someone watching. A refused move may have frames too. */
export function framesOf(game: Game, state: GameState, move: unknown): Frame[] {
  const frames: Frame[] = [];
  const show: Show = (frame) => frames.push({ ...frame, board: copyBoard(frame.board) });
  game.play(state, move, show);
  return frames;
}

/** The tip for any state, with its move as text. A finished game has none. */
export function tipFor(game: Game, state: GameState): Tip | undefined {
  if (isFinal(state.status)) return undefined;
  const word = PROCEED[state.status];
  if (word) return { move: word, why: 'the level is over' };
  const { move, why } = game.hint(state);
  return { move: game.notation.format(move), why };
}
