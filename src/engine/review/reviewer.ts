import type { Cell } from '../board/board';
import { accepted, InputError } from '../errors';
import type { Game, Ratings } from '../match/game';
import type { Match } from '../match/match';
import type { GameState } from '../match/state';
import { takeTurn } from '../match/turn';
import { cellsAmong, followPieces } from './follow';
import type { Choice, Judge, LossUnit } from './judge';
import { type MoveReview, roundLoss, type Verdict } from './review';

/** A loss below this share of a mistake is within a search's error, and is not charged. */
const NOISE = 0.25;
/** How far back a chance is recognised as one that was missed before. */
const MOVES_REMEMBERED = 15;

const NO_BETTER = 'No clearly better move was found.';

/** A chance that was passed over at a move, and where its pieces are by now. */
interface Miss {
  readonly at: number;
  readonly loss: number;
  readonly places: readonly (Cell | undefined)[];
}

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

  /** Reviews the move with that index, counted from 0. The moves around it may be rated too. */
  reviewMove(index: number): MoveReview {
    const { match, judge } = this;
    const [state, move] = [match.stateAfter(index), match.moves[index]];
    const noLoss = (verdict: Verdict, why: string): MoveReview => {
      return { move, best: move, loss: 0, verdict, why };
    };
    const leftOut = this.leavesOut(index, state);
    if (leftOut) return noLoss('unjudged', leftOut);

    const choice = this.choiceAt(index, state);
    if (judge.unit === 'wins' && choice.bestValue === 0) {
      const why = judge.describeNoWin?.(choice);
      return why ? noLoss('unjudged', why) : noLoss('best', NO_BETTER);
    }
    const best = match.game.notation.format(choice.best.move);
    if (move === best) return noLoss('best', `The best move: it ${choice.best.why}.`);
    const whole = this.lossOf(choice);
    if (whole === 0) return noLoss('best', NO_BETTER);

    const before = this.earlierMiss(index, choice);
    // It stays above 0, since the move was still not the best.
    const loss = Math.max(0.1, roundLoss(whole - (before?.charged ?? 0)));
    const { mistake, blunder } = judge.thresholds(state);
    const verdict = loss >= blunder ? 'blunder' : loss >= mistake ? 'mistake' : 'good';
    this.checkIn?.();
    const explained = judge.explain(choice, whole);
    const { why, ...rest } = typeof explained === 'string' ? { why: explained } : explained;
    const review = { move, best, loss, verdict, why, ...rest } as const;
    if (!before) return review;
    const missedAt = before.index + 1;
    return { ...review, missedAt, why: `${why} You missed this chance at move ${missedAt} too.` };
  }

  /** Why a move is not judged, if it is not. */
  private leavesOut(index: number, state: GameState): string | undefined {
    if (state.status !== 'playing') return 'The level was over.';
    if (this.match.game.view.deadEnd?.(state)) return 'The game could no longer be won.';
    return this.judge.leavesOut?.(state, this.moveAt(index));
  }

  private choiceAt(index: number, state: GameState): Choice<GameState, unknown> {
    const { best, bestValue } = this.ratingsAt(index, state);
    const playedValue = this.valueWithHindsight(index, state);
    return { state, played: this.moveAt(index), best, playedValue, bestValue };
  }

  private moveAt(index: number): unknown {
    const { game, moves } = this.match;
    return accepted(game.notation.parse(moves[index]));
  }

  private lossOf(choice: Choice<GameState, unknown>): number {
    const loss = roundLoss(this.judge.loss?.(choice) ?? choice.bestValue - choice.playedValue);
    return loss >= NOISE * this.judge.thresholds(choice.state).mistake ? loss : 0;
  }

  /** The first recent move that passed over the same chance, and all that it has cost since. */
  private earlierMiss(
    index: number,
    choice: Choice<GameState, unknown>,
  ): { index: number; charged: number } | undefined {
    const { match, judge } = this;
    const pieces = judge.chance?.(choice) ?? [];
    if (pieces.length === 0) return undefined;
    let misses: Miss[] = [];
    const first = Math.max(0, index - MOVES_REMEMBERED);
    for (let at = first, state = match.stateAfter(first); at < index; at++) {
      const earlier = this.leavesOut(at, state) ? undefined : this.choiceAt(at, state);
      const loss = earlier ? this.lossOf(earlier) : 0;
      if (earlier && loss > 0) misses.push({ at, loss, places: judge.chance?.(earlier) ?? [] });
      const turn = accepted(takeTurn(match.game, state, match.moves[at]));
      const events = misses.length > 0 ? turn.events() : [];
      misses = misses.map((miss) => ({ ...miss, places: followPieces(miss.places, events) }));
      state = turn.state;
    }
    const same = misses.filter(({ places }) => {
      const shared = cellsAmong(pieces, places).length;
      return 2 * shared > places.length && 2 * shared >= pieces.length;
    });
    const charged = Math.max(...same.map(({ loss }) => loss));
    return same.length > 0 ? { index: same[0].at, charged } : undefined;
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

  /** A search can miss what a move keeps open. Whatever a later one finds, the move had kept. */
  private valueWithHindsight(index: number, before: GameState): number {
    const { match, judge } = this;
    const { game, moves } = match;
    const { bestValue, values } = this.ratingsAt(index, before);
    let [value] = values;
    if (!judge.followsFrom) return value;
    const enough = judge.unit === 'wins' ? 1 : bestValue;
    for (let state = before, at = index + 1; at < moves.length && value < enough; at++) {
      state = accepted(takeTurn(game, state, moves[at - 1])).state;
      if (state.status !== 'playing' || !judge.followsFrom(before, state, at - index)) break;
      value = Math.max(value, this.ratingsAt(at, state).values[0]);
    }
    return value;
  }
}
