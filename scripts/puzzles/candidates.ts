import { colorsOnBoard } from '../../src/engine/board/board';
import type { Dice } from '../../src/engine/dice';
import { TIP_WORK } from '../../src/games/balloons/puzzle/rate';
import type { Puzzle } from '../../src/games/balloons/puzzle/rules';
import { invent, vary, type Wish } from './invent';
import { isSound, judge, likeness, NEEDS_IDEA, type Step, type Verdict } from './judge';

const MOST_SOLUTIONS = 6;
/** The small changes that are tried on each candidate. */
const POLISHES = 60;

/** A puzzle that is fit for its chapter. */
export interface Candidate extends Verdict {
  readonly puzzle: Puzzle;
  readonly charm: number;
}

/** The candidates among so many invented puzzles, the most charming first. */
export function findCandidates(wish: Wish, tries: number, dice: Dice): Candidate[] {
  const found = new Map<string, Candidate>();
  for (let tried = 0; tried < tries; tried++) {
    const invented = invent(wish, dice);
    let best = invented && audition(invented, wish);
    for (let polish = 0; best && polish < POLISHES; polish++) {
      const varied = audition(vary(best.puzzle, wish, dice), wish);
      if (varied && varied.charm >= best.charm) best = varied;
    }
    if (best) found.set(likeness(best.puzzle), best);
  }
  return [...found.values()].sort((a, b) => b.charm - a.charm);
}

function audition(puzzle: Puzzle, { chapter, colors }: Wish): Candidate | undefined {
  if (colorsOnBoard(puzzle.board).length < colors) return undefined;
  const verdict = judge(puzzle, MOST_SOLUTIONS, TIP_WORK);
  if (!verdict || !isSound(puzzle, verdict)) return undefined;
  const { solutions } = verdict;
  // Hanging balloons are not taught before the third chapter.
  if (chapter < 3 && solutions.flat().some((step) => step.isUnderHanging)) return undefined;
  if (!NEEDS_IDEA[chapter - 1](puzzle, verdict)) return undefined;
  const wit = Math.min(...solutions.map((steps) => witOf(steps, puzzle.next)));
  return { ...verdict, puzzle, charm: wit + 6 * symmetryOf(puzzle) - 2 * solutions.length };
}

/** Players like to resist a pop, to plan ahead, to see a long chain, and to end on a big pop. */
function witOf(steps: Step[], queue: readonly number[]): number {
  const worths = steps.map(({ col, popped, links, forgoesPop, isUnderHanging }, at) => {
    const isForLater = popped === 0 && queue[at + 1] !== queue[at];
    // Two balloons in a row under a lone one take no thought.
    const isChore =
      popped === 0 && !isForLater && steps[at + 1].col === col && steps[at + 1].popped === 3;
    return (
      3 * +forgoesPop +
      3 * +isForLater -
      4 * +isChore +
      +isUnderHanging +
      2 * Math.max(0, links - 1)
    );
  });
  return worths.reduce(
    (sum, worth) => sum + worth,
    Math.min(10, steps[steps.length - 1].popped) / 2,
  );
}

/** The share of the pieces that have their like in the mirrored place. */
function symmetryOf({ board }: Puzzle): number {
  const mirrored = board.flatMap((row) =>
    row.flatMap((piece, col) => (piece ? [piece === row.at(-1 - col)] : [])),
  );
  return mirrored.filter(Boolean).length / mirrored.length;
}
