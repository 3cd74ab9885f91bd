import {
  cellsWhere,
  colorName,
  countPieces,
  EMPTY,
  pieceAt,
  sameCell,
} from '../../engine/board/board';
import { type Pop, totalCount, totalPoints } from '../../engine/board/pops';
import { pickColumn } from '../../engine/picking/column';
import { sentences, tellPops } from '../../engine/text/sentences';
import { capitalize, plural } from '../../engine/text/words';
import type { Preview, View } from '../../engine/view/view';
import { type BalloonsState, tryFlight } from './rules';

/** How Balloon Bash looks and reads. */
export const view: View<BalloonsState, number> = {
  art: {
    place: 'sky',
    shapes: ['balloon'],
    items: { star: { name: 'bomb', shape: 'bomb' }, plus: { name: 'present', shape: 'present' } },
    picture: [
      [1, 3, 3, 4, 2],
      [1, 0, 0, 4, 0],
      [0, 0, 3, 0, 0],
    ],
  },
  picking: pickColumn,
  rules: [
    'Release the next balloon from an empty cell of the bottom row. It floats up until something is in its way.',
    'If it makes a region of 3 or more of one colour, the region pops. The other balloons hang where they are.',
    'A balloon is worth 10 points in a region of 3 or 4, 50 in one of 5 to 9, and 100 in one of 10 or more.',
    'Pop them all to win. If the bottom row fills up, the game is over.',
    'With --items, a present (+) gives 100 points and a bomb (*) bursts the cells around it. Stop right under one, or pop a balloon beside it.',
  ],
  guide: {
    start: 'Aim with the arrows and press Enter, or click in the bottom row.',
    moved: 'Now join 3 of a colour. The aim lights up what would pop.',
  },

  fields: ({ next, board }) => [
    { label: 'Next', value: next === EMPTY ? [] : [next] },
    { label: 'Balloons', value: countPieces(board) },
  ],

  preview(state, cursor): Preview {
    if (pieceAt(state.board, cursor) !== EMPTY) return { text: 'This column is full.' };
    const { board, stop, pops } = tryFlight(state, cursor.col);
    const gone = cellsWhere(state.board, (piece, row, col) => piece !== 0 && !board[row][col]);
    const [count, points] = [totalCount(pops), plural(totalPoints(pops), 'point')];
    const result = count > 0 ? ` and pops ${count} for ${points}` : ` and earns ${points}`;
    return {
      held: { ...cursor, piece: state.next },
      landing: sameCell(stop, cursor) ? undefined : { ...stop, piece: state.next },
      path: cellsWhere(board, (_, row, col) => col === stop.col && row > stop.row),
      popping: pieceAt(board, stop) === EMPTY ? [...gone, stop] : gone,
      points: totalPoints(pops),
      text: `Stops in row ${stop.row + 1}${pops.length > 0 ? result : ''}.`,
    };
  },

  tell(before, col, { pops }) {
    const balloon = `${capitalize(colorName(before.next))} balloon`;
    const { stop } = tryFlight(before, col);
    const where = `${balloon}, column ${col + 1}, stopped in row ${stop.row + 1}.`;
    return sentences(where, ...pops.map(tellPop));
  },

  ending: ({ status }) => [
    status === 'won' ? 'Every balloon is popped.' : 'The bottom row is full.',
  ],
};

function tellPop(pop: Pop): string {
  if (pop.cause === 'present') return `A present gave ${pop.points} points.`;
  return tellPops([pop], pop.cause === 'bomb' ? 'A bomb burst' : 'Popped');
}
