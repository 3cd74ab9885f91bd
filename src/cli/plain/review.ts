import type { GameState } from '../../engine/match/state';
import {
  describeHabit,
  describeLoss,
  describeMoveLoss,
  isMarked,
  type Review,
  reviewOf,
} from '../../engine/review/review';
import { sentences } from '../../engine/text/sentences';
import { listOf } from '../../engine/text/words';
import type { Context } from '../../play/context';
import { dayGivenAwayBy, noteReviewed, REVIEW_IS_A_TIP } from '../../play/daily/reviewed';
import { ReviewTask } from '../../play/jobs/review-task';
import type { PlayContext } from '../../play/play-context';
import type { Session } from '../../play/session/session';
import { print } from '../output';
import { withProgress } from '../progress';

/** What the progress line says while a game is reviewed. */
export const REVIEWING = 'Reviewing the game';

const WORST_NAMED = 3;

/** Prints a whole review, waiting for whatever part of it is not done yet. */
export async function printReview(context: Context, task: ReviewTask): Promise<void> {
  const review = await withProgress(context, REVIEWING, (work) => task.run(work));
  if (review) print(context, ...describeReview(review, task.summaryOf(review)));
}

/** A review in sentences: its summary, and a line for each marked move. */
function describeReview(review: Review, summary: string): string[] {
  const { unit, moves } = review;
  const slips = reviewOf(
    unit,
    moves.filter((move) => !isMarked(move)),
  ).loss;
  const marked = [...moves.entries()].filter(([, move]) => isMarked(move));
  const worst = marked
    .toSorted(([, a], [, b]) => b.loss - a.loss)
    .slice(0, WORST_NAMED)
    .map(([index]) => String(index + 1));
  return [
    sentences(
      summary,
      worst.length < marked.length && `The worst were moves ${listOf(worst, 'and')}.`,
      slips >= 1 &&
        `Small slips cost ${describeLoss(unit, slips)}${marked.length > 0 ? ' more' : ''}.`,
      describeHabit(review),
    ),
    ...marked.map(([index, { move, best, loss, verdict, why }]) =>
      sentences(
        `Move ${index + 1} was a ${verdict}${unit === 'wins' ? '' : ` that cost ${describeMoveLoss(unit, loss)}`}.`,
        `You played ${move}. Better was ${best}.`,
        why,
      ),
    ),
  ];
}

/** The review of a result in plain play. Its summary is printed as soon as it is known. */
export class PlainReview {
  private current?: { state: GameState; task: ReviewTask; background: AbortController };
  /** The result whose review the player has been warned of. */
  private warnedAt: GameState | undefined;

  /** `key` is what the player types for the whole review. */
  constructor(
    private readonly context: PlayContext,
    private readonly played: Pick<Session, 'match' | 'seats'>,
    private readonly key: string,
  ) {}

  /** Starts on a new result in the background, and drops one that the player has left. */
  update(): void {
    const { match, seats } = this.played;
    const { key } = this;
    if (this.current?.state === match.state) return;
    this.stop();
    if (match.state.status === 'playing' || !match.game.rate) return;
    const [task, background] = [
      new ReviewTask(this.context.jobs, match, seats[0]),
      new AbortController(),
    ];
    this.current = { state: match.state, task, background };
    if (dayGivenAwayBy(this.context.player.history, match)) return;
    task.run({ priority: 'background', signal: background.signal }).then(
      (review) => {
        const offer = review?.moves.some(isMarked) && `Type ${key} to see what was better.`;
        if (review) print(this.context, sentences(task.summaryOf(review), offer));
      },
      // Nobody asked for the summary, so its failure is no reason to end the game.
      () => undefined,
    );
  }

  /** Prints the whole review of the result. */
  async print(): Promise<void> {
    if (!this.current) {
      print(this.context, 'There is no result to review yet.');
      return;
    }
    const { context, key } = this;
    const { state, task, background } = this.current;
    const day = dayGivenAwayBy(context.player.history, this.played.match);
    if (day && this.warnedAt !== state) {
      this.warnedAt = state;
      print(context, `${REVIEW_IS_A_TIP} Type ${key} again to go ahead.`);
      return;
    }
    if (day) noteReviewed(context.player.folder, day);
    background.abort();
    await printReview(context, task);
  }

  /** Gives up any work in the background. */
  stop(): void {
    this.current?.background.abort();
    this.current = undefined;
  }
}
