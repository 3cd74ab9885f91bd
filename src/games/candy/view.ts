import {
  type Cell,
  cellsWhere,
  GAP,
  hasCell,
  neighbors,
  pieceAt,
  stepFrom,
} from '../../engine/board/board';
import { totalCount, totalPoints } from '../../engine/board/pops';
import { Refusal } from '../../engine/errors';
import { pickFromTo } from '../../engine/picking/from-to';
import type { FromTo } from '../../engine/text/notation';
import { describeCell, describePops, sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import type { Decor } from '../../engine/view/art';
import type { Preview, View } from '../../engine/view/view';
import { crushedBy, firstCrushes } from './crush';
import { LAST_LEVEL, levelOf, MIDDLE } from './levels';
import type { CandyState } from './rules';
import { isMove, movesBomb, refuseSwap, swapped } from './swaps';

const picking = pickFromTo<CandyState>({
  verb: 'swap',
  refusePick: ({ board }, cell) =>
    pieceAt(board, cell) === GAP ? new Refusal('There is no candy in a gap.') : undefined,
  isTarget: ({ board }, { from, to }) => hasCell(neighbors(board, from), to),
  dragTo(_, from, pointer) {
    const [down, right] = [pointer.row - from.row, pointer.col - from.col];
    if (Math.abs(down) === Math.abs(right)) return undefined;
    const isVertical = Math.abs(down) > Math.abs(right);
    return stepFrom(
      from,
      isVertical ? { row: Math.sign(down), col: 0 } : { row: 0, col: Math.sign(right) },
    );
  },
});

/** How Candy Swap looks and reads. */
export const view: View<CandyState, FromTo> = {
  art: {
    place: 'sweetshop',
    shapes: ['heart', 'gumdrop', 'lozenge', 'star', 'toffee'],
    items: {
      star: { name: 'colour bomb', shape: 'pinwheel' },
      plus: { name: 'line bomb', shape: 'humbug' },
    },
    picture: [
      [5, 2, 1, 4, 3],
      [1, 1, 3, 1, 5],
      [2, 1, 4, 5, 3],
    ],
  },
  picking,
  introPages: ['name', 'rules'],
  rules: [
    'Swap two neighbouring candies to line up 3 or more of a kind. Reach the target in 15 moves.',
    'A combo scores its size, plus 0 for red, 1 for green, 2 for blue, 3 for yellow or 4 for violet. New candies fall in, and may crush too.',
    'A combo of 4 leaves a line bomb (+): swap it sideways to destroy its row, up or down for its column. A combo of 5 leaves a colour bomb (*), which destroys the kind it is swapped with. Two bombs destroy a row and a column.',
    'A blasted candy scores its row number, so bombs pay best low down.',
    'Level 2 has gaps. In level 3 the middle row and column are locked: their candies swap only with a bomb.',
  ],
  guide: {
    start: 'Pick a candy: click or drag it, or use the arrows and Enter.',
    picked: 'Now pick a neighbour that makes 3 in a row when they swap.',
  },

  fields: ({ level, levelScore, movesLeft }) => [
    { label: 'Level', value: `${level} of ${LAST_LEVEL}`, isMinor: true },
    {
      label: 'Target',
      value: `${levelScore} of ${levelOf(level).target}`,
      meter: { value: levelScore, of: levelOf(level).target },
    },
    { label: 'Moves left', value: movesLeft },
  ],

  decor(state): Decor {
    const locked = lockedCells(state);
    return locked.length > 0 ? { locked, place: 'vault' } : {};
  },

  tellDecor: (state) =>
    lockedCells(state).length > 0
      ? { board: `Locked: row ${MIDDLE + 1} and column ${MIDDLE + 1}.` }
      : {},

  preview({ board, level }, to, from): Preview {
    if (!from || !hasCell(neighbors(board, from), to)) return { text: '' };
    const swap = { from, to };
    const refusal = refuseSwap(board, levelOf(level), swap);
    if (refusal || !isMove(board, swap)) return { text: refusal?.reason ?? 'Makes no combo.' };
    const crushes = firstCrushes(swapped(board, swap), swap);
    const verb = movesBomb(board, swap) ? 'Blasts' : 'Crushes';
    return {
      popping: crushedBy(board, swap),
      points: totalPoints(crushes),
      text: `${verb} ${totalCount(crushes)} for ${plural(totalPoints(crushes), 'point')}.`,
    };
  },

  tell(_, { from, to }, { pops, reshuffled }) {
    const blasts = pops.filter(({ cause }) => cause === 'bomb');
    return sentences(
      `Swapped ${describeCell(from)} with ${describeCell(to)}.`,
      describePops(blasts, 'Explosion: blasted'),
      describePops(pops.slice(blasts.length), 'Crushed'),
      reshuffled && 'No move was left, so the candies were reshuffled.',
    );
  },

  ending({ status, level, levelScore }) {
    const result = `You scored ${levelScore}; the target was ${levelOf(level).target}.`;
    return status === 'level-lost' ? [result, 'Try again on a fresh board.'] : [result];
  },
};

function lockedCells({ board, level }: CandyState): Cell[] {
  return cellsWhere(board, (_, row, col) => levelOf(level).isLocked({ row, col }));
}
