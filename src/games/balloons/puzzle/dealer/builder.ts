// A beam search that builds a puzzle backwards from the empty sky, one release at a time.
import { type Board, EMPTY, makeBoard, type ReadonlyBoard } from '../../../../engine/board/board';
import type { Dice } from '../../../../engine/dice';
import { SMALLEST_POP } from '../../../shared/sky/rules';
import { gradeOf, GRADES, NEEDS_IDEA } from '../grades';
import { proofOf, search, type Step, stepOf } from '../proof';
import { TIP_WORK } from '../rate';
import type { Puzzle } from '../rules';
import { parkingsBefore, popsBefore } from './backwards';
import type { Design } from './design';
import { funScoreOf } from './fun-score';
import { misfitOf } from './outline';
import { countVariations } from './solution-checks';
import { madeSymmetric } from './symmetry';

/** The endings that are kept at each length, and the pops that are guessed for them together. */
const BEAM_WIDTH = 6;
const GUESSES = 90;
/** How many finished skies are made symmetric, and how many of those get a whole search. */
const MOST_TIDIED = 100;
const MOST_PROVED = 6;
/** The most solutions of a puzzle whose grade sets no limit. */
const MOST_SOLUTIONS = 3;

/** What each flaw of an ending takes off its fun score, when the search ranks endings. */
const COST = {
  otherSolution: 4,
  /** Each piece by which it is ahead of or behind an even pace of filling its outline. */
  offPace: 2,
  strayPiece: 4,
};

/** The end of a puzzle: a sky, and the releases that clear it. */
interface Ending {
  readonly board: Board;
  readonly steps: readonly Step[];
  /** How good a puzzle it may grow into. */
  readonly promise: number;
  readonly otherSolutions: number;
}

/** A proved puzzle, and how much players should enjoy it. */
export interface Built {
  readonly puzzle: Puzzle;
  readonly funScore: number;
}

/** Tries to build a puzzle to a design. About one try in three gives one. */
export function build(design: Design, dice: Dice, checkIn: () => void): Built | undefined {
  return new Builder(design, dice, checkIn).build();
}

class Builder {
  constructor(
    private readonly design: Design,
    private readonly dice: Dice,
    private readonly checkIn: () => void,
  ) {}

  build(): Built | undefined {
    const { design } = this;
    const board = makeBoard(design.outline.length, design.outline[0].length, () => EMPTY);
    let beam: Ending[] = [{ board, steps: [], promise: 0, otherSolutions: 0 }];
    for (let length = 1; length < design.balloons; length++) {
      beam = this.bestOf(this.lengthened(beam));
    }
    const { needs } = GRADES[design.grade - 1];
    let proofs = 0;
    for (const rough of this.lengthened(beam).slice(0, MOST_TIDIED)) {
      if ((needs && !rough.steps.some(needs)) || this.isLoose(rough)) continue;
      const tidy = madeSymmetric(rough.board, rough.steps, design);
      if (!tidy || this.isLoose({ ...rough, board: tidy })) continue;
      const built = this.proved({ ...rough, board: tidy });
      if (built || ++proofs === MOST_PROVED) return built;
    }
    return undefined;
  }

  /** Endings with one release more in front, the most promising first. */
  private lengthened(beam: readonly Ending[]): Ending[] {
    const { design, dice } = this;
    const found = new Map<string, Ending>();
    for (const { board, steps, otherSolutions } of beam) {
      this.checkIn();
      const left = design.balloons - steps.length - 1;
      const { missing, strays } = misfitOf(board, design.outline);
      const releases = design.idea === 'pops' ? [] : parkingsBefore(board, design);
      for (let guess = 0; guess < GUESSES / beam.length; guess++) {
        // The puzzle's first pops may have to fill the outline, and its last one may be large.
        const fillsOutline = left - strays <= 1 && dice.below(2) === 0;
        const extra = fillsOutline ? missing : dice.below(steps.length > 0 ? 6 : 8);
        releases.push(...popsBefore(board, SMALLEST_POP + extra, design, dice));
      }
      for (const { before, col, color } of releases) {
        const cost = this.shapeCost(before, left) + COST.otherSolution * otherSolutions;
        if (cost === Infinity) continue;
        const longer = [stepOf(before, col, color, design.rules), ...steps];
        const promise = funScoreOf(before, longer, design) - cost;
        found.set(`${before.join()}${color}`, {
          board: before,
          steps: longer,
          promise,
          otherSolutions,
        });
      }
    }
    return [...found.values()].sort((a, b) => b.promise - a.promise);
  }

  /** The first few endings that are sound puzzles themselves. */
  private bestOf(endings: readonly Ending[]): Ending[] {
    const beam: Ending[] = [];
    for (const ending of endings) {
      const lines = !this.isLoose(ending) && this.solutionsOf(ending);
      if (lines) beam.push({ ...ending, otherSolutions: lines.length - 1 });
      if (beam.length === BEAM_WIDTH) break;
    }
    return beam;
  }

  /** How hard it will be to reach the outline with so many releases still to be put in front. */
  private shapeCost(board: ReadonlyBoard, left: number): number {
    const { outline, pieces, balloons } = this.design;
    const { missing, strays, patches } = misfitOf(board, outline);
    // Each stray piece uses up a release. The remaining releases can pop.
    const pops = left - strays;
    if (pops < -1) return Infinity;
    return (
      COST.offPace * Math.abs(missing - (pieces * left) / (balloons + 0.5)) +
      COST.strayPiece * (strays + Number(pops < 0)) +
      Math.max(0, patches - 0.6 * pops)
    );
  }

  /** Whether its solution has several near copies. This is far quicker to tell than a search. */
  private isLoose({ board, steps }: Ending): boolean {
    return countVariations(board, steps, this.design.rules) > 1;
  }

  private puzzleOf({ board, steps }: Ending): Puzzle {
    return { ...this.design.switches, next: steps.map(({ color }) => color), board };
  }

  /** All its solutions, if they are few, need the whole queue, and a tip could find them. */
  private solutionsOf(ending: Ending): (readonly number[])[] | undefined {
    const solutions = GRADES[this.design.grade - 1].mostSolutions ?? MOST_SOLUTIONS;
    const limits = { solutions, work: TIP_WORK, checkIn: this.checkIn };
    const { lines, isComplete } = search(this.puzzleOf(ending), limits);
    const needsWholeQueue = lines.every(({ length }) => length === ending.steps.length);
    return isComplete && needsWholeQueue ? lines : undefined;
  }

  private proved(ending: Ending): Built | undefined {
    const { design } = this;
    const [puzzle, lines] = [this.puzzleOf(ending), this.solutionsOf(ending)];
    if (!lines) return undefined;
    const proof = proofOf(puzzle, lines);
    if (gradeOf(puzzle, proof) !== design.grade) return undefined;
    if (!NEEDS_IDEA[design.idea](puzzle, proof)) return undefined;
    const least = Math.min(
      ...proof.solutions.map((steps) => funScoreOf(puzzle.board, steps, design)),
    );
    return { puzzle, funScore: least - 2 * lines.length };
  }
}
