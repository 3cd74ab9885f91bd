import { formatNumber, plural } from '../../../engine/text/words';
import type { Solvable } from '../../../games/balloons/puzzle/assess';
import { LAST_GRADE } from '../../../games/balloons/puzzle/rules';
import type { Judged } from '../../../play/editor/live-judge';
import type { Note } from '../../widgets/stack';

/** A verdict as a heading and what follows from it, the most important first. */
export function verdictNotes({ puzzle, verdict }: Judged, findKey: string): Note[] {
  const find = `press ${findKey} to find one.`;
  if (verdict.kind === 'solvable') return solvableNotes(verdict, puzzle.next.length);
  if (verdict.kind === 'failed') {
    return [
      { text: 'It could not be judged', tone: 'bad' },
      { text: 'The next change tries again.' },
    ];
  }
  if (verdict.kind === 'empty') {
    return [
      { text: 'Paint a sky', tone: 'accent' },
      { text: 'A puzzle is some balloons, and a queue that pops them all.' },
    ];
  }
  if (puzzle.next.length === 0) {
    return [
      { text: 'It needs a queue', tone: 'accent' },
      { text: `Paint one under the sky, or ${find}` },
    ];
  }
  if (verdict.kind === 'unsolvable') {
    return [
      { text: 'No solution', tone: 'bad' },
      { text: `This queue cannot clear the sky. Change it, or ${find}` },
    ];
  }
  return [
    { text: 'Too large to search', tone: 'accent' },
    { text: 'It may have a solution. Try fewer columns, or a shorter queue.' },
  ];
}

function solvableNotes(verdict: Solvable, queueLength: number): Note[] {
  const { solution, solutions, isComplete, winsOneIn, grade } = verdict;
  const ways = isComplete ? plural(solutions, 'way') : `${solutions}+ ways`;
  const pips = '●'.repeat(grade ?? 0).padEnd(LAST_GRADE, '○');
  const ungraded = isComplete ? `Below grade 1  ${pips}` : 'Too many ways to grade';
  const rating: Note =
    solution.length < queueLength
      ? {
          text: `A shorter queue does it: ${solution.length} of the ${queueLength}.`,
          tone: 'accent',
        }
      : { text: grade ? `Grade ${grade}  ${pips}` : ungraded };
  const luck: Note[] =
    winsOneIn === undefined
      ? []
      : [{ text: `Luck wins 1 in ${formatNumber(winsOneIn)}`, tone: 'dim' }];
  return [
    { text: `✓ Solvable in ${ways}`, tone: 'good' },
    rating,
    ...luck,
    { text: `Solution ${solution.map((col) => col + 1).join(' ')}`, tone: 'dim' },
  ];
}
