import { isOnCourse } from '../../engine/match/course';
import type { Match } from '../../engine/match/match';
import { type MatchRecord, recordOf } from '../../engine/match/record';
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

  /** Takes the moves as they are now, and starts no work. */
  constructor(
    private readonly jobs: JobQueue,
    match: Match,
  ) {
    this.record = recordOf(match);
    this.isPuzzle = isOnCourse(match.game, match.options);
    this.done = match.moves.map(() => undefined);
  }

  /** For each move, its review once it is done. */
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
    return (
      unit &&
      reviewOf(
        unit,
        done.filter((move) => move !== undefined),
      )
    );
  }
}
