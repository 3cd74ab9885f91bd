import { colorName, colorsOnBoard } from '../../engine/board/board';
import { capitalize } from '../../engine/text/words';
import type { Puzzle } from '../../games/balloons/puzzle/rules';

const NOUNS = ['Lantern', 'Comet', 'Garland', 'Kite', 'Parade', 'Crown', 'Breeze', 'Knot'];

/** Names to offer for a puzzle, after its colours, the commonest first. None of them is taken. */
export function namesFor({ board }: Puzzle, taken: readonly (string | undefined)[]): string[] {
  const pieces = board.flat();
  const count = (color: number): number => pieces.filter((piece) => piece === color).length;
  const colors = colorsOnBoard(board).sort((a, b) => count(b) - count(a));
  const adjectives = colors.length > 0 ? colors.map(colorName) : ['clear'];
  const first = pieces.reduce((sum, piece) => sum + piece, 0);
  return NOUNS.map((_, index) => {
    const adjective = capitalize(adjectives[index % adjectives.length]);
    const stem = `${adjective} ${NOUNS[(first + index) % NOUNS.length]}`;
    let name = stem;
    for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
    return name;
  });
}
