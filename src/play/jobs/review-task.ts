import { isOnCourse } from '../../engine/match/course';
import type { Game } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import { type MatchRecord, recordOf } from '../../engine/match/record';
import type { Seat } from '../../engine/match/versus';
import { asPlayed, seenFrom } from '../../engine/review/own-side';
import { type MoveReview, type Review, reviewOf, summarize } from '../../engine/review/review';
import type { JobOptions, JobQueue } from './job-queue';

/** How a review is worked out. */
export interface ReviewOptions extends Partial<JobOptions<number>> {
  /** The index of the move to begin with. The work goes outward from it. */
  readonly from?: number;
}

/** The review of a match, which fills in as the worker thread gets through its moves. */
export class ReviewTask {
  private readonly record: MatchRecord;
  private readonly done: (MoveReview | undefined)[];
  private readonly isPuzzle: boolean;
  private doneCount = 0;

  private readonly game: Game;

  /** Takes the moves as they are now, and starts no work. In a game for two, it judges those of `seat`. */
  constructor(
    private readonly jobs: JobQueue,
    match: Match,
    private readonly seat?: Seat,
  ) {
    this.game = match.game;
    this.record = recordOf(seenFrom(match, seat));
    this.isPuzzle = isOnCourse(match.game, match.options);
    this.done = match.moves.map(() => undefined);
  }

  /** For each move of the match as `seenFrom` the seat, its review once it is done. */
  get moves(): readonly (MoveReview | undefined)[] {
    return this.done;
  }

  /** A finished review in one sentence. Only a puzzle's search proves that a move lost. */
  summaryOf(review: Review): string {
    return `${summarize(review, this.isPuzzle)}.`;
  }

  /** The share of the moves that are done, from 0 to 1. */
  get progress(): number {
    return this.done.length === 0 ? 1 : this.doneCount / this.done.length;
  }

  /**
   * Reviews the moves that are not done yet, and calls `onProgress` with `progress` after each.
   * Resolves to the whole review, or to undefined as soon as it is aborted. To go on from another
   * move, abort it and call this again: what is done is kept.
   */
  async run({ from = 0, priority = 'awaited', signal, onProgress }: ReviewOptions = {}): Promise<
    Review | undefined
  > {
    const { record, done } = this;
    const indexes = [...done.keys()]
      .filter((index) => !done[index])
      .sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
    const unit = await this.jobs.run(
      'review',
      { record, indexes },
      {
        priority,
        signal,
        onProgress: ({ index, move }) => {
          if (!done[index]) this.doneCount++;
          done[index] = move;
          onProgress?.(this.progress);
        },
      },
    );
    const moves = done.filter((move) => move !== undefined);
    return unit && asPlayed(reviewOf(unit, moves), this.game, this.seat);
  }
}
