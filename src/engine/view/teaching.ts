import type { Board } from '../board/board';
import { Dice } from '../dice';
import type { Game } from '../match/game';
import type { GameState } from '../match/state';
import type { Options } from '../options/option';
import { withDefaults } from '../options/setup';
import { boardFromValues, type CellValue } from '../text/board-text';

/** A rule, shown by one move on a small board. */
export interface Example<S extends GameState = GameState> {
  readonly title: string;
  readonly text: string;
  readonly state: S;
  readonly move: string;
}

/** A page of the rules: up to three examples, and a note for what no picture shows. */
export interface RulePage {
  /** A word for the title and the buttons. */
  readonly name: string;
  readonly examples: readonly Example[];
  readonly note: string;
}

/** One move that the tutorial asks for. */
export interface TutorialStep<S extends GameState = GameState, M = unknown> {
  readonly task: string;
  /** What to say after any other move. */
  readonly hint: string;
  isRight(state: S, move: M): boolean;
}

/** One idea of the tutorial: a small match that its steps win. */
export interface TutorialPart<S extends GameState = GameState, M = unknown> {
  readonly title: string;
  readonly options: Options;
  readonly steps: readonly TutorialStep<S, M>[];
  /** What to say once it is won. */
  readonly summary: string;
}

/** A board from a sketch such as "12./..*": a character for each cell, and a slash between rows. */
export function boardFromSketch(sketch: string): Board {
  const rows = sketch.replaceAll('.', '0').split('/');
  return boardFromValues(rows.map((row) => Array.from(row) as CellValue[]));
}

/** A game at its start on a sketched board, which may be smaller than any that players can choose. */
export function stateFromSketch<S extends GameState, M>(
  game: Game<S, M>,
  sketch: string,
  given: Options | Partial<S['options']> = {},
  seed = '',
): S {
  const board = boardFromSketch(sketch);
  const size = { rows: board.length, cols: board[0].length };
  return game.deal(withDefaults(game.setup, { ...given, ...size, board }), Dice.fromSeed(seed));
}
