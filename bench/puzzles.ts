import * as built from '../dist';
import { chapterOf, LAST_PUZZLE, puzzleAt } from '../src/games/balloons/puzzle/course';
import { gradeOf } from '../src/games/balloons/puzzle/grades';
import { proofOf } from '../src/games/balloons/puzzle/proof';
import { printTable, timed } from './report';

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
