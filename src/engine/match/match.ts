import {
  BOARD,
  check,
  checkGame,
  COUNT,
  describeValue,
  MOVES,
  OBJECT,
  TEXT_OR_NUMBER,
} from '../arguments';
import { type Pop, totalCount, totalPoints } from '../board/pops';
import { Dice } from '../dice';
import { accepted, InputError, Refusal } from '../errors';
import type { Options } from '../options/option';
import { resolveOptions } from '../options/setup';
import { quote } from '../text/words';
import type { Game } from './game';
import type { GameState } from './state';
import { takeTurn, type Turn } from './turn';

/** The most moves that a match may have. */
const MAX_MOVES = 100_000;

/** Undo replays from a checkpoint, since a state for every move is too much on a large board. */
const CHECKPOINT_EVERY = 64;

const TOO_LONG = 'a game is limited to 100,000 moves';

/** The score and the latest pop at some moment. */
export interface ScoreSnapshot {
  readonly score: number;
  readonly lastPop?: Pop;
}

/** A state, with the running figures that depend on how it was reached. */
interface Position<S> {
  readonly state: S;
  readonly lastPop?: Pop;
  readonly biggestPop: number;
  readonly before?: ScoreSnapshot;
}

/** A move as text. A number stands for its text, as a column does. */
type Move = string | number;

/** One game being played: a seed, options and moves, with unlimited undo and redo. */
export class Match<S extends GameState = GameState, M = unknown> {
  /** The given options, with the game's defaults filled in. */
  readonly options: S['options'];
  readonly seed: string;
  private readonly played: string[] = [];
  /** The moves that were taken back; the last one is redone first. */
  private undone: string[] = [];
  private readonly checkpoints: Position<S>[];
  private position: Position<S>;

  /** Deals the game. Throws an `InputError` for options that it does not allow. */
  constructor(
    readonly game: Game<S, M>,
    given: Options | Partial<S['options']>,
    seed: string | number,
  ) {
    checkGame('game', game);
    check('options', given, OBJECT);
    check('options.board', given.board ?? [], BOARD);
    this.seed = String(check('seed', seed, TEXT_OR_NUMBER));
    this.options = resolveOptions(game, given);
    this.position = { state: game.deal(this.options, Dice.fromSeed(this.seed)), biggestPop: 0 };
    this.checkpoints = [this.position];
  }

  /** The state after the last move. */
  get state(): S {
    return this.position.state;
  }

  /** The moves that were played, as text. */
  get moves(): readonly string[] {
    return this.played;
  }

  /** The moves that redo would play, in order. */
  get redoMoves(): readonly string[] {
    return this.undone.toReversed();
  }

  /** The move that redo would play first. */
  get nextRedo(): string | undefined {
    return this.undone.at(-1);
  }

  /** Whether a move was taken back and can be played again. */
  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** All that the latest scoring move popped. */
  get lastPop(): Pop | undefined {
    return this.position.lastPop;
  }

  /** The score and the latest pop before the last move. */
  get before(): ScoreSnapshot {
    return this.position.before ?? { score: this.state.score };
  }

  /** The most pieces that have popped at once. */
  get biggestPop(): number {
    return this.position.biggestPop;
  }

  /** The state as it was after the first `count` moves. */
  stateAfter(count: number): S {
    const checkpoint = Math.floor(count / CHECKPOINT_EVERY);
    return this.played
      .slice(checkpoint * CHECKPOINT_EVERY, count)
      .reduce(
        (state, move) => accepted(takeTurn(this.game, state, move)).state,
        this.checkpoints[checkpoint].state,
      );
  }

  /** Plays a move, or says why not and changes nothing. */
  play(move: Move): Turn<S> | Refusal {
    if (!TEXT_OR_NUMBER.accepts(move)) {
      return new Refusal(
        `A move is text, not ${describeValue(move)}: give ${this.game.notation.help}.`,
      );
    }
    if (this.played.length >= MAX_MOVES) return new Refusal(`No more moves: ${TOO_LONG}.`);
    const turn = this.advance(String(move));
    if (!(turn instanceof Refusal)) this.undone = [];

    return turn;
  }

  /**
   * Plays a list of moves, and leaves those of `redo` ready to be redone. Throws an `InputError`
   * that names the first illegal one.
   */
  playAll(moves: readonly Move[], redo: readonly Move[] = []): this {
    Array.from(this.playEach(moves, redo));
    return this;
  }

  /** `playAll` a move at a time, for long games. Yields its progress, from 0 to 1. */
  *playEach(moves: readonly Move[], redo: readonly Move[] = []): Generator<number> {
    check('moves', moves, MOVES);
    check('redo', redo, MOVES);
    const count = this.played.length + moves.length;
    if (count + redo.length > MAX_MOVES) throw new InputError(`too many moves: ${TOO_LONG}`);
    for (const [index, move] of [...moves, ...redo].entries()) {
      const turn = this.play(move);
      if (turn instanceof Refusal) {
        throw new InputError(
          `move ${index + 1}, ${quote(String(move))}, is illegal. ${turn.reason}`,
        );
      }
      yield (index + 1) / (moves.length + redo.length);
    }
    this.undo(redo.length);
  }

  /** Takes back the last moves; false if there were none. */
  undo(count = 1): boolean {
    const keep = Math.max(0, this.played.length - check('count', count, COUNT));
    if (keep === this.played.length) return false;
    for (const move of this.played.splice(keep).reverse()) this.undone.push(move);
    this.checkpoints.length = Math.floor(keep / CHECKPOINT_EVERY) + 1;
    this.position = this.checkpoints[this.checkpoints.length - 1];
    for (const move of this.played.splice(keep - (keep % CHECKPOINT_EVERY))) this.advance(move);

    return true;
  }

  /** Plays the last undone move again, if there is one. */
  redo(): Turn<S> | undefined {
    const move = this.undone.pop();
    const turn = move === undefined ? undefined : this.advance(move);
    if (!turn || turn instanceof Refusal) return undefined;

    return turn;
  }

  /** Plays every undone move again, one at a time. */
  *redoEach(): Generator<Turn<S>> {
    for (let turn = this.redo(); turn; turn = this.redo()) yield turn;
  }

  /** The same match back at its start, where each redo plays its next move. */
  rewound(): Match<S, M> {
    const match = new Match(this.game, this.options, this.seed);
    match.undone = this.played.toReversed();
    return match;
  }

  private advance(move: string): Turn<S> | Refusal {
    const turn = takeTurn(this.game, this.state, move);
    if (turn instanceof Refusal) return turn;
    const { pops } = turn.state;
    const { lastPop, biggestPop } = this.position;
    this.position = {
      state: turn.state,
      before: { score: this.state.score, lastPop },
      lastPop: pops.length > 0 ? { count: totalCount(pops), points: totalPoints(pops) } : lastPop,
      biggestPop: Math.max(biggestPop, ...pops.map((pop) => pop.count)),
    };
    this.played.push(turn.move);
    if (this.played.length % CHECKPOINT_EVERY === 0) this.checkpoints.push(this.position);
    return turn;
  }
}
