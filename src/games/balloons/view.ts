import { cellsWhere, colorName, EMPTY, pieceAt, sameCell } from '../../engine/board/board';
import { type Pop, totalCount, totalPoints } from '../../engine/board/pops';
import { pickColumn } from '../../engine/picking/column';
import { sentences, tellPops } from '../../engine/text/sentences';
import { capitalize, plural } from '../../engine/text/words';
import type { Preview, View } from '../../engine/view/view';
import { tryFlight } from './flight/flight';
import { modeIn, MODES } from './modes';
import type { BalloonsState } from './state';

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
  ways: Object.entries(MODES).map(([mode, { way }]) => ({ mode, ...way })),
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

  fields: (state) => modeIn(state.options).view.fields(state),
  ending: (state) => modeIn(state.options).view.ending(state),
  lesson: (state) => modeIn(state.options).view.lesson?.(state),
  deadEnd: (state) => modeIn(state.options).view.deadEnd?.(state),
  subtitle: (options) => modeIn(options).view.subtitle?.(options),
  decor: (state) => modeIn(state.options).view.decor?.(state) ?? {},
  tellDecor: (state) => modeIn(state.options).view.tellDecor?.(state) ?? {},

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

  tell(before, col, after) {
    const balloon = `${capitalize(colorName(before.next))} balloon`;
    const { stop, pops } = tryFlight(before, col);
    const where = `${balloon}, column ${col + 1}, stopped in row ${stop.row + 1}.`;
    const end = modeIn(before.options).view.tellEndOfTurn?.(before, after);
    return sentences(where, ...pops.map(tellPop), end);
  },
};

function tellPop(pop: Pop): string {
  if (pop.cause === 'present') return `A present gave ${pop.points} points.`;
  return tellPops([pop], pop.cause === 'bomb' ? 'A bomb burst' : 'Popped');
}
