import type { Match } from '../../../engine/match/match';
import type { Seat } from '../../../engine/match/versus';
import { isMarked } from '../../../engine/review/review';
import { dayGivenAwayBy } from '../../../play/daily/reviewed';
import { ReviewTask } from '../../../play/jobs/review-task';
import type { App } from '../../screen';
import type { Button } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';

/** The review of a result, worked out in the background while its card is on the screen. */
export class CardReview {
  /** The line that the card leads with. */
  note: Note = { text: 'Looking for mistakes…', tone: 'dim' };
  private readonly task: ReviewTask;
  /** Even the summary would be a tip for a daily puzzle that has yet to be solved. */
  private readonly isWithheld: boolean;
  private work: AbortController | undefined;

  constructor(
    private readonly app: App,
    private readonly match: Match,
    private readonly seat?: Seat,
  ) {
    this.task = new ReviewTask(app.context.jobs, match, seat);
    this.isWithheld = dayGivenAwayBy(app.player.history, match) !== undefined;
    if (this.isWithheld) this.note = { text: '' };
  }

  /** Goes on with the work, unless it is under way or done. */
  resume(): void {
    if (this.work || this.isWithheld) return;
    const { signal } = (this.work = new AbortController());
    const reviewing = this.task
      .run({ priority: 'background', signal })
      .then(
        (review) => {
          if (!review) return;
          const tone = review.moves.some(isMarked) ? 'accent' : 'good';
          this.note = { text: this.task.summaryOf(review), tone };
        },
        // Nobody asked for it, so its failure is no reason to end the game.
        () => (this.note = { text: '' }),
      )
      .then(() => this.app.redraw());
    this.app.context.supervisor.watch(reviewing);
  }

  /** Stops the work, and keeps what is done. */
  pause(): void {
    this.work?.abort();
    this.work = undefined;
  }

  /** The button that opens the review. */
  button(): Button {
    const { app, match, seat, task } = this;
    return app.button('review', 'review', () => app.show({ kind: 'review', match, seat, task }));
  }
}
