import { boardFromValues, type CellValue, formatBoard } from '../../../engine/text/board-text';
import { type Puzzle, SWITCHES } from './rules';

/** Ten puzzles around one idea. */
export interface Chapter {
  readonly name: string;
  /** The idea, in a sentence. */
  readonly lesson: string;
  /** Puzzles as `formatPuzzle` writes them, with an empty line between each two. */
  readonly puzzles: string;
}

/** The text of each puzzle of a chapter. */
export function textsOf({ puzzles }: Chapter): string[] {
  return puzzles.trim().split('\n\n');
}

/** The flags that set a puzzle, and under them its board. */
export function formatPuzzle(puzzle: Puzzle): string {
  const switches = SWITCHES.filter((name) => puzzle[name]).map((name) => ` --${name}`);
  const board = formatBoard(puzzle.board).replaceAll('0', '.');
  return `--next ${puzzle.next.join()}${switches.join('')}\n${board}`;
}

/** The reverse of `formatPuzzle`. It checks nothing, since a match does. */
export function parsePuzzle(text: string): Puzzle {
  const [flags, ...rows] = text
    .split('\n')
    .map((line) => line.trim().replaceAll('.', '0').split(' '));
  const switches = SWITCHES.filter((name) => flags.includes(`--${name}`));
  return {
    ...Object.fromEntries(switches.map((name) => [name, true])),
    next: flags[flags.indexOf('--next') + 1].split(',').map(Number),
    board: boardFromValues(rows as CellValue[][]),
  };
}
