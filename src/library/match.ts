import { copyBoard } from '../engine/board/board';
import { Dice } from '../engine/dice';
import { InputError, Refusal } from '../engine/errors';
import type { Frame } from '../engine/match/frames';
import type { Tip } from '../engine/match/game';
import { MoveHistory } from '../engine/match/move-history';
import * as records from '../engine/match/record';
import * as turns from '../engine/match/turn';
import type { Options } from '../engine/options/option';
import { resolveOptions } from '../engine/options/setup';
import type { Review } from '../engine/review/review';
import { findGame } from '../games';
import * as reviews from '../games/judges';
import { describeValue } from '../store/json';
import { engineGameOf, ownDefaultsOf } from './adapter';
import {
  BOARD,
  check,
  checkGame,
  checkState,
  COUNT,
  MOVES,
  OBJECT,
  TEXT_OR_NUMBER,
  WHOLE,
} from './arguments';
import { duel } from './duel';
import { balloons, breaker, candy, drop, GAMES, lines } from './games';
import type { Game, GameState, MatchReport, PlayableGame, Turn } from './types';

/** A move as text. A number stands for its text, as a column does. */
type Move = string | number;

/** The engine's match, for a public game and with its arguments checked. */
class LibraryMatch<S extends GameState, M> extends MoveHistory<S> {
  /** The game as it was given, so one written by hand has only the members that it came with. */
  readonly game: Game<S, M>;
  /** The given options, with the game's defaults filled in. */
  readonly options: S['options'];
  readonly seed: string;

  constructor(game: PlayableGame<S, M>, given: Options, seed: string | number) {
    checkGame(game);
    check('options', given, OBJECT);
    check('options.board', given.board ?? [], BOARD);
    check('seed', seed, TEXT_OR_NUMBER);
    const rules = engineGameOf(game);
    const options = resolveOptions(rules, given, ownDefaultsOf(game));
    super(rules.deal(options, Dice.fromSeed(String(seed))), (state, move) => {
      const turn = turns.takeTurn(rules, state, move);
      if (turn instanceof Refusal || state.status !== 'playing') return turn;
      return { ...turn, frames: () => framesShown(game, state, move) };
    });
    this.game = game as Game<S, M>;
    this.options = options;
    this.seed = String(seed);
  }

  override play(move: Move): Turn<S> | Refusal {
    if (TEXT_OR_NUMBER.accepts(move)) return super.play(String(move));
    return new Refusal(
      `A move is text, not ${describeValue(move)}: give ${this.game.notation.help}.`,
    );
  }

  override playEach(moves: readonly Move[], redo: readonly Move[] = []): Generator<number> {
    check('moves', moves, MOVES);
    check('redo', redo, MOVES);
    return super.playEach(moves.map(String), redo.map(String));
  }

  override undo(count = 1): boolean {
    check('count', count, COUNT);
    return super.undo(count);
  }

  /** The same match back at its start, where each redo plays its next move. */
  rewound(): Match<S, M> {
    return new LibraryMatch<S, M>(this.game, this.options, this.seed).withRedo(this.moves);
  }
}

/** The frames that a game shows for a move. Boards are copied, since it may go on changing them. */
function framesShown<S extends GameState, M>(
  game: PlayableGame<S, M>,
  state: S,
  text: string,
): Frame[] {
  const frames: Frame[] = [];
  const move = game.notation.parse(text) as M;
  game.play(state, move, (frame) => frames.push({ ...frame, board: copyBoard(frame.board) }));
  return frames;
}

/** One game being played: a seed, options and moves, with unlimited undo and redo. */
export type Match<S extends GameState = GameState, M = unknown> = LibraryMatch<S, M>;

/** A match keeps its game's types only when asked to, so that one variable can hold any game's. */
export const Match: {
  new (game: PlayableGame, options: Options, seed: string | number): Match;
  new <S extends GameState, M>(
    game: PlayableGame<S, M>,
    options: Partial<S['options']>,
    seed: string | number,
  ): Match<S, M>;
  readonly prototype: Match;
} = LibraryMatch;

/** The match as `--json` prints it. */
export function reportOf(match: Match): MatchReport {
  check('match', match, { wanted: 'a Match', accepts: (value) => value instanceof Match });
  const { game, seed, options, moves, state } = match;
  return records.reportOf({ game: engineGameOf(game), seed, options, moves, state });
}

/** Rebuilds a match by playing its moves. Throws an `InputError` if the rules refuse any of it. */
export function matchFrom(
  game: PlayableGame,
  record: records.MatchRecord,
  redo?: readonly string[],
): Match {
  checkGame(game);
  check('record', record, OBJECT);
  check('record.revision', record.revision ?? 1, WHOLE);
  check('record.seed', record.seed, TEXT_OR_NUMBER);
  check('record.options', record.options, OBJECT);
  check('record.moves', record.moves, MOVES);
  const options = records.optionsOf(engineGameOf(game), record);
  return new Match(game, options, record.seed).playAll(record.moves, redo);
}

/** For each built-in game, a member that only its states have. */
const OWN_STATE_MEMBERS = new Map<PlayableGame, string>([
  [balloons, 'queue'],
  [lines, 'coming'],
  [breaker, 'bonuses'],
  [drop, 'dealt'],
  [candy, 'movesLeft'],
  [duel, 'skies'],
]);

/** The tip for any state, with its move as text. A finished game has none. */
export function tipFor(game: PlayableGame, state: GameState): Tip | undefined {
  checkGame(game);
  checkState(state);
  const member = OWN_STATE_MEMBERS.get(game);
  if (member && !(member in state)) throw new InputError(`state is not one of ${game.title}`);
  return turns.tipFor(engineGameOf(game), state);
}

/**
 * What each move of a match cost, as `review --json` prints it. It takes a tip or two of time for
 * each move, on this thread. Throws an `InputError` for a game of your own.
 */
export function reviewMatch(match: Match): Review {
  const record = reportOf(match);
  if (!GAMES.includes(match.game)) {
    throw new InputError('only the five built-in games have a review');
  }
  return reviews.reviewMatch(records.matchFrom(findGame(record.game), record));
}
