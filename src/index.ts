export { EMPTY, GAP, PLUS, SIDES, SIDES_AND_CORNERS, STAR } from './engine/board/board';
export type { Board, Cell, Neighborhood } from './engine/board/board';
export type { TurnEvent } from './engine/board/events';
export type { Pop } from './engine/board/pops';
export { InputError, Refusal } from './engine/errors';
export type { Frame } from './engine/match/frames';
export type { Tip } from './engine/match/game';
export type { MatchRecord } from './engine/match/record';
export type { Status } from './engine/match/state';
export type { Options } from './engine/options/option';
export type { ParsedBoard } from './engine/text/board-reader';
export { defineGame } from './library/adapter';
export * from './library/boards';
export * from './library/duel';
export * from './library/games';
export { Match, matchFrom, reportOf, reviewMatch, tipFor } from './library/match';
export * from './library/puzzles';
export type {
  DefinedGame,
  Game,
  GameDefinition,
  GameState,
  MatchReport,
  PlayableGame,
  Turn,
} from './library/types';
export type { MoveReview, Review, Verdict } from './engine/review/review';
