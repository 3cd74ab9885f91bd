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

/** Equal for puzzles that differ only in colours, by mirroring, or in the empty rows below. */
export function likeness({ board, next }: Puzzle): string {
  const rows = board.slice(0, board.findLastIndex((row) => row.some(Boolean)) + 1);
  const views = [rows, rows.map((row) => row.toReversed())].map((view) => {
    const order = [...new Set([...next, ...view.flat()].filter(isColor))];
    const rename = (piece: number): number => (isColor(piece) ? order.indexOf(piece) + 1 : piece);
    return [next, ...view].map((row) => row.map(rename).join()).join('/');
  });
  return views.sort()[0];
}

function isUnsolvable(puzzle: Puzzle): boolean {
  return search(puzzle, { solutions: 0 }).isComplete;
}
