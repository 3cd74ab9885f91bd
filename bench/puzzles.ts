import * as built from '../dist';
import { isHard, judge } from '../scripts/puzzles/judge';
import { chapterOf, LAST_PUZZLE, puzzleAt } from '../src/games/balloons/puzzle/course';
import { printTable, timed } from './report';

/** Each set puzzle's solutions and odds, and how long the built solver takes to try every line. */
export function benchPuzzles() {
  const rows = Array.from({ length: LAST_PUZZLE }, (_, index) => {
    const level = index + 1;
    const puzzle = puzzleAt(level);
    const verdict = judge(puzzle);
    const { state } = new built.Match(built.balloons, { mode: 'puzzle', level }, 'bench');
    const [, ms] = timed(() => [...built.balloons.solutions(state)]);
    const odds = `1 in ${Math.round(1 / verdict.odds).toLocaleString('en')}`;
    const { length } = verdict.solutions;
    return [
      level,
      chapterOf(level).name,
      puzzle.next.length,
      length,
      odds,
      isHard(verdict) ? 'yes' : '',
      ms.toFixed(0),
    ];
  });
  printTable(
    'Puzzles',
    ['Level', 'Chapter', 'Queue', 'Solutions', 'Random play wins', 'Hard', 'Whole search, ms'],
    rows,
  );
}
