import * as built from '../dist';
import { chapterOf, LAST_PUZZLE, puzzleAt } from '../src/games/balloons/puzzle/course';
import { gradeOf, IDEAS, NEEDS_IDEA } from '../src/games/balloons/puzzle/grades';
import { proofOf, type Step } from '../src/games/balloons/puzzle/proof';
import type { Puzzle } from '../src/games/balloons/puzzle/rules';
import { dealMatch } from '../src/play/puzzles/dealing';
import { jobs } from '../test/support/context';
import { likeness } from '../test/support/likeness';
import { median, percentile, printTable, seeds, timed } from './report';

/** Each set puzzle's solutions and odds, and how long the built solver takes to try every line. */
export function benchPuzzles() {
  const rows = Array.from({ length: LAST_PUZZLE }, (_, index) => {
    const level = index + 1;
    const puzzle = puzzleAt(level);
    const proof = proofOf(puzzle);
    const { state } = new built.Match(built.balloons, { mode: 'puzzle', level }, 'bench');
    const [, ms] = timed(() => [...built.balloons.solutions(state)]);
    const odds = `1 in ${Math.round(1 / proof.odds).toLocaleString('en')}`;
    const { length } = proof.solutions;
    return [
      level,
      chapterOf(level).name,
      puzzle.next.length,
      length,
      odds,
      gradeOf(puzzle, proof) ?? '',
      ms.toFixed(0),
    ];
  });
  printTable(
    'Puzzles',
    ['Level', 'Chapter', 'Queue', 'Solutions', 'Random play wins', 'Grade', 'Whole search, ms'],
    rows,
  );
}

/** The conditions of the grades, written out again so that the dealer's own grades are checked against it. */
const CONDITIONS = [
  { balloons: [3], tries: 20 },
  { balloons: [4], tries: 100, needs: (step: Step) => step.popped === 0 },
  { balloons: [5], tries: 1000, needs: (step: Step) => step.forgoesPop },
  { balloons: [6], tries: 5000, needs: (step: Step) => step.forgoesPop },
  { balloons: [7, 8], tries: 20_000, needs: (step: Step) => step.forgoesPop, mostSolutions: 2 },
];

/** Deals 100 seeds of each grade on the worker thread, and proves each puzzle anew. */
export async function benchDealer() {
  const rows = [];
  for (const [
    index,
    { balloons, tries, needs, mostSolutions = Infinity },
  ] of CONDITIONS.entries()) {
    const deals = [];
    for (const seed of seeds('deal', 100)) {
      const start = performance.now();
      const puzzle = (await dealMatch(jobs, index + 1, seed)).options as Puzzle;
      deals.push({ puzzle, ms: performance.now() - start, proof: proofOf(puzzle) });
    }
    const good = deals.filter(
      ({ puzzle: { board, next }, proof: { solutions, odds } }) =>
        Math.max(board.length, board[0].length) <= 8 &&
        balloons.includes(next.length) &&
        solutions.length > 0 &&
        solutions.length <= mostSolutions &&
        solutions.every((steps) => steps.length === next.length && steps.some(needs ?? Boolean)) &&
        odds < 1 / tries,
    );
    const times = deals.map(({ ms }) => Math.round(ms));
    rows.push([
      index + 1,
      good.length,
      new Set(deals.map(({ puzzle }) => likeness(puzzle))).size,
      median(deals.map(({ proof }) => Math.round(1 / proof.odds))),
      IDEAS.map(
        (idea) => deals.filter((one) => NEEDS_IDEA[idea](one.puzzle, one.proof)).length,
      ).join('; '),
      ...[0.5, 0.95, 1].map((share) => percentile(times, share)),
    ]);
  }
  printTable(
    'Dealt puzzles, 100 seeds a grade (limits: 95% within 2,000 ms, and all within 5,000)',
    [
      'Grade',
      'Meet it',
      'Different',
      'Random play wins 1 in',
      `Need ${IDEAS.join('; ')}`,
      'Median ms',
      '95%',
      'Slowest',
    ],
    rows,
  );
}
