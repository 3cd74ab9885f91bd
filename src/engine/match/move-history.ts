import { type Pop, totalCount, totalPoints } from '../board/pops';
import { accepted, InputError, Refusal } from '../errors';
import { quote } from '../text/words';
import type { GameState } from './state';
import type { Turn } from './turn';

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

/** Written as a method, so that a match of one game is also a match of any game to TypeScript. */
interface Rules<S extends GameState> {
  takeTurn(state: S, move: string): Turn<S> | Refusal;
}

/** The moves played from a first state, and where they have led, with unlimited undo and redo. */
export class MoveHistory<S extends GameState> {
  private readonly played: string[] = [];
  /** The moves that were taken back; the last one is redone first. */
  private undone: string[] = [];
  private readonly checkpoints: Position<S>[];
  private position: Position<S>;

  constructor(
    dealt: S,
    private readonly takeTurn: Rules<S>['takeTurn'],
  ) {
    this.position = { state: dealt, biggestPop: 0 };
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
        (state, move) => accepted(this.takeTurn(state, move)).state,
        this.checkpoints[checkpoint].state,
      );
  }

  /** Plays a move, or says why not and changes nothing. */
  play(move: string): Turn<S> | Refusal {
    if (this.played.length >= MAX_MOVES) return new Refusal(`No more moves: ${TOO_LONG}.`);
    const turn = this.advance(move);
    if (turn instanceof Refusal) return turn;
    this.undone = [];

    return turn;
  }

  /**
   * Plays a list of moves, and leaves those of `redo` ready to be redone. Throws an `InputError`
   * that names the first illegal one.
   */
  playAll(moves: readonly string[], redo: readonly string[] = []): this {
    Array.from(this.playEach(moves, redo));
    return this;
  }

  /** `playAll` a move at a time, for long games. Yields its progress, from 0 to 1. */
  *playEach(moves: readonly string[], redo: readonly string[] = []): Generator<number> {
    const count = this.played.length + moves.length;
    if (count + redo.length > MAX_MOVES) throw new InputError(`too many moves: ${TOO_LONG}`);
    for (const [index, move] of [...moves, ...redo].entries()) {
      const turn = this.play(move);
      if (turn instanceof Refusal) {
        throw new InputError(`move ${index + 1}, ${quote(move)}, is illegal. ${turn.reason}`);
      }
      yield (index + 1) / (moves.length + redo.length);
    }
    this.undo(redo.length);
  }

  /** Takes back the last moves; false if there were none. */
  undo(count = 1): boolean {
    const keep = Math.max(0, this.played.length - count);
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

  /** Makes redo play these moves, in order. */
  protected withRedo(moves: readonly string[]): this {
    this.undone = moves.toReversed();
    return this;
  }

  private advance(move: string): Turn<S> | Refusal {
    const turn = this.takeTurn(this.state, move);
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
