import { dealOf, type MatchRecord } from '../../../engine/match/record';
import type { LossUnit } from '../../../engine/review/judge';
import type { MoveReview } from '../../../engine/review/review';
import { reviewerOf } from '../../../games/judges';
import { gameById } from './game';

/** Reviews the moves with the given indexes in that order, and reports each as it is done. */
export function review(
  { record, indexes }: { record: MatchRecord; indexes: readonly number[] },
  checkIn: (progress?: { index: number; move: MoveReview }) => void,
): LossUnit {
  const match = dealOf(gameById(record.game), record);
  const steps = match.playEach(record.moves);
  while (!steps.next().done) checkIn();
  const reviewer = reviewerOf(match, checkIn);
  for (const index of indexes) checkIn({ index, move: reviewer.reviewMove(index) });
  return reviewer.unit;
}
