import { EMPTY, isColor } from '../../../engine/board/board';
import { inEvery, isSound, type Proof, search, type Step } from './proof';
import type { Puzzle } from './rules';

/** What a puzzle of some grade must be. */
export interface Grade {
  /** The least length of its queue. */
  readonly balloons: number;
  /** Random play wins less than once in so many tries. */
  readonly winsOneIn: number;
  /** What some release of every solution must do. */
  readonly needs?: (step: Step) => boolean;
  readonly mostSolutions?: number;
}

const popsNothing = (step: Step): boolean => step.popped === 0;
const forgoesPop = (step: Step): boolean => step.forgoesPop;

/** The grades, from 1 up. */
export const GRADES: readonly Grade[] = [
  { balloons: 3, winsOneIn: 20 },
  { balloons: 4, winsOneIn: 100, needs: popsNothing },
  { balloons: 5, winsOneIn: 1000, needs: forgoesPop },
  { balloons: 6, winsOneIn: 5000, needs: forgoesPop },
  { balloons: 7, winsOneIn: 20_000, needs: forgoesPop, mostSolutions: 2 },
];

/** The highest grade whose conditions a puzzle meets, if any. */
export function gradeOf(puzzle: Puzzle, proof: Proof): number | undefined {
  const meets = ({ balloons, winsOneIn, needs, mostSolutions = Infinity }: Grade): boolean =>
    puzzle.next.length >= balloons &&
    proof.odds < 1 / winsOneIn &&
    proof.solutions.length <= mostSolutions &&
    (!needs || inEvery(proof, needs));
  return (isSound(puzzle, proof) && GRADES.findLastIndex(meets) + 1) || undefined;
}

/** The ideas of the six chapters, in their order. */
export const IDEAS = ['pops', 'building', 'hanging', 'diagonals', 'items', 'chains'] as const;
export type Idea = (typeof IDEAS)[number];

/** For each idea, whether a puzzle cannot be solved without it. */
export const NEEDS_IDEA: Record<Idea, (puzzle: Puzzle, proof: Proof) => boolean> = {
  pops: (_, { solutions }) => solutions.flat().every((step) => step.popped > 0),
  building: (_, proof) => inEvery(proof, popsNothing),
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
