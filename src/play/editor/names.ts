import { colorName, colorsOnBoard } from '../../engine/board/board';
import { capitalize } from '../../engine/text/words';
import type { Puzzle } from '../../games/balloons/puzzle/rules';
import { charactersOf, NAME_LIMIT } from '../../engine/text/names';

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
    return freeName(`${adjective} ${NOUNS[(first + index) % NOUNS.length]}`, taken);
  });
}

/** A name as it is, or if it is taken, with a number and cut to leave room for that. */
export function freeName(wanted: string, taken: readonly (string | undefined)[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) {
    const room = NAME_LIMIT - ` ${number}`.length;
    name = `${charactersOf(wanted).slice(0, room).join('').trimEnd()} ${number}`;
  }
  return name;
}
