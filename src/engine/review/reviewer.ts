import { accepted, InputError } from '../errors';
import type { Game, Ratings } from '../match/game';
import type { Match } from '../match/match';
import type { GameState } from '../match/state';
import { takeTurn } from '../match/turn';
import { sentences } from '../text/sentences';
import type { Choice, Judge, LossUnit } from './judge';
import { type MoveReview, roundLoss } from './review';

/** Reviews the moves of a match one at a time. The order makes no difference to any review. */
export class Reviewer {
  readonly unit: LossUnit;
  private readonly judge: Judge;

  private readonly rate: NonNullable<Game['rate']>;
  private readonly ratings = new Map<number, Ratings<unknown>>();

  /**
   * Leaves the match as it is. `checkIn` is called before each search, and may throw to give up.
   * Throws an `InputError` for a game that has no judge or no ratings.
   */
  constructor(
    private readonly match: Match,
    judge: Judge | undefined,
    private readonly checkIn?: () => void,
  ) {
    const { game } = match;

    if (!judge || !game.rate) throw new InputError(`${game.title} has no review`);
    this.judge = judge;
    this.unit = judge.unit;
    this.rate = game.rate.bind(game);
  }

  /** Reviews the move with that index, counted from 0. It takes about as long as a tip or two. */
  reviewMove(index: number): MoveReview {
    const { match, judge } = this;
    const { game } = match;
    const [state, move] = [match.stateAfter(index), match.moves[index]];
    const noLoss = (why: string): MoveReview => ({
      move,
      best: move,
      loss: 0,
      verdict: 'best',
      why,
    });
    if (state.status !== 'playing') return noLoss('The level was over.');
    if (game.view.deadEnd?.(state)) return noLoss('The game could no longer be won.');

    const leftOut = judge.leavesOut?.(state, this.moveAt(index));
    if (leftOut) return { ...noLoss(leftOut), verdict: 'unjudged' };
    const choice = this.choiceAt(index, state);
    const { best, bestValue, playedValue } = choice;
    const whole = this.lossOf(choice);
    if (judge.unit === 'wins' && bestValue + playedValue === 0) {
      return noLoss('No way to win was found here, with any move.');
    }
    const bestMove = game.notation.format(best.move);
    if (move === bestMove && (judge.unit !== 'wins' || bestValue > 0)) {
      return noLoss(`The best move: it ${best.why}.`);
    }
    if (whole === 0 || (judge.unit === 'wins' && this.isWonLater(index, state))) {
      return noLoss('No better move was found.');
    }
    // It stays above 0, since the move was still not the best.
    const charged = judge.chargesOnce ? this.chargedBefore(index, bestMove) : 0;
    const loss = Math.max(0.1, roundLoss(whole - charged));
    const { mistake, blunder } = judge.thresholds(state);
    const verdict = loss >= blunder ? 'blunder' : loss >= mistake ? 'mistake' : 'good';
    this.checkIn?.();
    return {
      move,
      best: bestMove,
      loss,
      verdict,
      why: sentences(
        judge.explain(choice, whole),
        charged > 0 && 'It is the chance that you missed before.',
      ),
    };
  }

  private choiceAt(index: number, state: GameState): Choice<GameState, unknown> {
    const lastState = this.match.state;
    const { best, bestValue, values } = this.ratingsAt(index, state);
    const played = this.moveAt(index);
    return { state, played, best, playedValue: values[0], bestValue, lastState };
  }

  private moveAt(index: number): unknown {
    const { game, moves } = this.match;
    return accepted(game.notation.parse(moves[index]));
  }

  private lossOf(choice: Choice<GameState, unknown>): number {
    return roundLoss(this.judge.loss?.(choice) ?? choice.bestValue - choice.playedValue);
  }

  /** The whole loss of the move before, if that passed over the same best move. */
  private chargedBefore(index: number, bestMove: string): number {
    const before = index > 0 ? this.match.stateAfter(index - 1) : undefined;
    if (before?.status !== 'playing') return 0;
    const choice = this.choiceAt(index - 1, before);
    return this.match.game.notation.format(choice.best.move) === bestMove ? this.lossOf(choice) : 0;
  }

  private ratingsAt(index: number, state: GameState): Ratings<unknown> {
    let ratings = this.ratings.get(index);
    if (!ratings) {
      this.checkIn?.();
      ratings = this.rate(state, [this.moveAt(index)]);
      this.ratings.set(index, ratings);
    }
    return ratings;
  }

  /** A search can miss a solution. If one turns up later in the level, the move had kept it. */
  private isWonLater(index: number, before: GameState): boolean {
    const { game, moves } = this.match;
    for (let state = before, at = index; at < moves.length; at++) {
      if (this.ratingsAt(at, state).values[0] > 0) return true;
      state = accepted(takeTurn(game, state, moves[at])).state;
      if (state.status !== 'playing') break;
    }
    return false;
  }
}
