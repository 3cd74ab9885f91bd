// How much fun a puzzle is, as a score. The dealer builds towards the highest.
import { colorsOnBoard, type ReadonlyBoard } from '../../../../engine/board/board';
import type { Step } from '../proof';
import type { Design } from './design';

/** The score of a solution, or of its last releases, and of the sky that it starts from. */
export function funScoreOf(board: ReadonlyBoard, steps: readonly Step[], { idea }: Design): number {
  const count = (test: (step: Step, next?: Step) => boolean): number =>
    steps.filter((step, index) => test(step, steps[index + 1])).length;
  const temptations = count((step) => step.forgoesPop);
  const parkedForLater = count((step, next) => step.popped === 0 && next?.color !== step.color);
  // A second balloon right under the first takes no thought.
  const chores = count(
    (step, next) => step.popped === 0 && next?.color === step.color && next.col === step.col,
  );
  const underHanging = count((step) => step.isUnderHanging);
  const links = steps.reduce((sum, step) => sum + Math.max(0, step.links - 1), 0);
  const finish = steps[steps.length - 1].popped;
  return (
    (temptations > 0 ? 4 : 0) +
    2 * Math.min(3, temptations) +
    3 * Math.min(2, parkedForLater) -
    4 * chores +
    (idea === 'hanging' ? 3 : 0.5) * Math.min(2, underHanging) +
    2 * links +
    Math.min(9, finish) +
    2 * colorsOnBoard(board).length +
    mirroredPieces(board) / 3
  );
}

/** How many pieces have their like in the mirrored place. */
function mirroredPieces(board: ReadonlyBoard): number {
  let count = 0;
  for (const row of board) {
    for (const [col, piece] of row.entries()) {
      if (piece && piece === row[row.length - 1 - col]) count++;
    }
  }
  return count;
}
