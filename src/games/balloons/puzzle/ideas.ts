import { EMPTY, isColor } from '../../../engine/board/board';
import { inEvery, type Proof, search } from './proof';
import type { Puzzle } from './rules';

/** The ideas of the six chapters, in their order. */
export const IDEAS = ['pops', 'building', 'hanging', 'diagonals', 'items', 'chains'] as const;
export type Idea = (typeof IDEAS)[number];

/** For each idea, whether a puzzle cannot be solved without it. */
export const NEEDS_IDEA: Record<Idea, (puzzle: Puzzle, proof: Proof) => boolean> = {
  pops: (_, { solutions }) => solutions.flat().every((step) => step.popped > 0),
  building: (_, proof) => inEvery(proof, (step) => step.popped === 0),
  hanging: (_, proof) => inEvery(proof, (step) => step.isUnderHanging),
  diagonals: (puzzle) => isUnsolvable({ ...puzzle, diagonal: false }),
  items: (puzzle) =>
    isUnsolvable({
      ...puzzle,
      board: puzzle.board.map((row) => row.map((piece) => (isColor(piece) ? piece : EMPTY))),
    }),
  chains: (puzzle) => isUnsolvable({ ...puzzle, chains: false }),
};

function isUnsolvable(puzzle: Puzzle): boolean {
  return search(puzzle, { solutions: 0 }).isComplete;
}
