// Prints candidates for a chapter, the most promising first. See docs/puzzles.md.
import { program } from 'commander';
import { Dice } from '../../src/engine/dice';
import { TIP_WORK } from '../../src/games/balloons/puzzle/hint';
import type { Puzzle } from '../../src/games/balloons/puzzle/rules';
import { formatPuzzle } from '../../src/games/balloons/puzzle/text';
import { invent, type Wish } from './invent';
import { isHard, isSound, judge, likeness, NEEDS_IDEA, type Step, type Verdict } from './judge';

const MOST_SOLUTIONS = 4;

/** A puzzle that is fit for its chapter. */
export interface Candidate extends Verdict {
  readonly puzzle: Puzzle;
  readonly charm: number;
}

/** The candidates among so many invented puzzles, the most charming first. */
export function findCandidates(wish: Wish, tries: number, dice: Dice): Candidate[] {
  const found = new Map<string, Candidate>();
  for (let tried = 0; tried < tries; tried++) {
    const puzzle = invent(wish, dice);
    const verdict = puzzle && judge(puzzle, MOST_SOLUTIONS, TIP_WORK);
    if (!verdict || !isSound(puzzle, verdict)) continue;
    // Hanging balloons are not taught before the third chapter.
    const isEarly = wish.chapter < 3 && NEEDS_IDEA[2](puzzle, verdict);
    if (isEarly || !NEEDS_IDEA[wish.chapter - 1](puzzle, verdict)) continue;
    const charm = Math.min(...verdict.solutions.map(charmOf)) - 2 * verdict.solutions.length;
    found.set(likeness(puzzle), { ...verdict, puzzle, charm });
  }
  return [...found.values()].sort((a, b) => b.charm - a.charm);
}

/** Players like to resist a pop, to see a long chain, and to end on a big one. */
function charmOf(steps: Step[]): number {
  const surprises = steps.map(
    (step) => 3 * +step.forgoesPop + +step.isUnderHanging + Math.max(0, step.links - 1),
  );
  return surprises.reduce((sum, surprise) => sum + surprise, steps[steps.length - 1].popped / 2);
}

function describe({ puzzle, ...verdict }: Candidate): string {
  const lines = verdict.solutions.map((steps) => steps.map(({ col }) => col + 1).join(' '));
  const odds = `1 in ${Math.round(1 / verdict.odds)} at random${isHard(verdict) ? ', hard' : ''}`;
  return `Solved by ${lines.join('; ')} (${odds})\n${formatPuzzle(puzzle)}\n`;
}

if (require.main === module) {
  const { tries, show, hard, seed, ...wish } = program
    .name('npm run puzzles --')
    .option('--chapter <n>', 'whose idea must be needed', Number, 2)
    .option('--balloons <n>', 'the length of the queue', Number, 5)
    .option('--cols <n>', 'columns', Number, 6)
    .option('--colors <n>', 'colours', Number, 3)
    .option('--depth <n>', 'rows that may hold a piece', Number, 3)
    .option('--hard', 'only those fit for the end of a chapter')
    .option('--tries <n>', 'skies to invent', Number, 2000)
    .option('--show <n>', 'candidates to print', Number, 5)
    .option('--seed <text>', 'other skies', 'puzzles')
    .parse()
    .opts();
  const candidates = findCandidates(wish as Wish, tries, Dice.fromSeed(seed));
  const wanted = candidates.filter((candidate) => !hard || isHard(candidate)).slice(0, show);
  console.log(wanted.map(describe).join('\n') || 'Found none; try more --tries, or another size.');
}
