import { colorName, colorsOnBoard, EMPTY, type ReadonlyBoard } from '../../../engine/board/board';
import { pieceName } from '../../../engine/text/board-words';
import { sentences } from '../../../engine/text/sentences';
import { capitalize, listOf, plural } from '../../../engine/text/words';
import type { Lesson } from '../../../engine/view/view';
import { columnsNearBottom, hasRoom, openColumns } from '../../shared/sky/columns';
import { countLinks } from '../../shared/sky/flight';
import { SKY_ART } from '../../shared/sky/words';
import type { ModeView } from '../mode';
import {
  CLEAR_SKY_POINTS,
  colorsOfWave,
  fullCount,
  inView,
  missesAfter,
  type StormState,
} from './rules';

/** What a storm adds to the view. */
export const view: ModeView<StormState> = {
  fields: (state) => [
    { label: 'Next', value: inView(state) },
    {
      label: 'Misses left',
      value: state.waveIn,
      meter: { value: state.waveIn, of: fullCount(state.wave) },
    },
    { label: 'Wave', value: state.wave, isMinor: true },
  ],

  decor: ({ board, comingRow }) => ({
    place: 'storm',
    waiting: { edge: 'top', pieces: comingRow },
    endangered: endangeredColumns(board),
  }),

  tellDecor({ board, comingRow, status, waveIn }) {
    const danger = status === 'playing' ? describeDanger(board, waveIn) : undefined;
    return { board: `Coming row: ${describeRow(comingRow)}.`, status: danger };
  },

  previewEndOfTurn(state, { board, pops }) {
    if (colorsOnBoard(board).length === 0) return 'The sky clears!';
    const isWaveDue = missesAfter(state, countLinks(pops)) === 0;
    const isLast = isWaveDue
      ? !hasRoom(board) || openColumns(board.slice(0, -1)).length === 0
      : openColumns(board).length === 0;
    if (isLast) return 'That ends the game.';
    return isWaveDue ? 'That miss brings the wave.' : undefined;
  },

  describeEndOfTurn(before, after) {
    if (after.pops.some(({ cause }) => cause === 'clear sky')) {
      return `The sky is clear, for ${CLEAR_SKY_POINTS} points! Three new rows came in.`;
    }
    if (after.wave > before.wave) return describeWave(before, after);
    if (after.pops.length === 0) return 'A miss.';
    const regained = after.waveIn - before.waveIn;
    return regained > 0 ? `That won back ${regained === 1 ? 'a miss' : `${regained} misses`}.` : '';
  },

  lesson,

  ending: ({ board, wave, options: { wave: start = 0 } }) => [
    openColumns(board).length === 0
      ? 'The bottom row is full.'
      : `A full column left no room for wave ${wave + 1}.`,
    `You weathered ${plural(wave - start, 'wave')}${start > 0 ? ` after wave ${start}` : ''}.`,
  ],
};

/** The columns that have no room for a wave, or will have none after the next. */
function endangeredColumns(board: ReadonlyBoard): number[] {
  return columnsNearBottom(board, 1);
}

function describeDanger(board: ReadonlyBoard, waveIn: number): string | undefined {
  const endangered = endangeredColumns(board);
  const full = endangered.filter((col) => board[board.length - 1][col] !== EMPTY);
  const threat = waveIn === 1 ? 'one more miss' : 'a wave';
  if (full.length > 0) return `${describeColumns(full)} full: ${threat} would end the game.`;
  return endangered.length > 0 ? `${describeColumns(endangered)} nearly full.` : undefined;
}

function describeColumns(columns: readonly number[]): string {
  const numbers = listOf(
    columns.map((col) => String(col + 1)),
    'and',
  );
  return columns.length === 1 ? `Column ${numbers} is` : `Columns ${numbers} are`;
}

function describeRow(pieces: readonly number[]): string {
  return pieces.map((piece) => pieceName(piece, SKY_ART)).join(', ');
}

function describeWave(before: StormState, { options, wave }: StormState): string {
  const colors = colorsOfWave(options, wave);
  return sentences(
    `A miss. Wave ${wave} pushed everything down, under a new top row: ${describeRow(before.comingRow)}.`,
    colors > colorsOfWave(options, wave - 1) && `${capitalize(colorName(colors))} joins the storm.`,
    fullCount(wave) < fullCount(wave - 1) && 'The waves come sooner now.',
  );
}

function lesson({ options, board, score, pops, wave, waveIn }: StormState): Lesson | undefined {
  const teach = (id: string, text: string): Lesson => ({ id: `storm-${id}`, text });
  if (wave === 0 && score === 0 && waveIn > 1) {
    return teach('miss', 'A release that pops nothing is a miss. Four misses bring a wave.');
  }
  if (endangeredColumns(board).length > 0) {
    return teach(
      'danger',
      'A column is in danger! If a wave pushes it off the bottom, the game ends.',
    );
  }
  if (countLinks(pops) > 1) {
    return teach('link', 'A chain! Each link after the first wins back a miss.');
  }
  if (pops.length > 0) return undefined;
  if (wave === 0 && waveIn === 1) {
    return teach('wave', 'One more miss, and the coming row pushes everything down.');
  }
  if (waveIn < fullCount(wave) || wave === 0) return undefined;
  if (fullCount(wave) < fullCount(wave - 1)) {
    return teach('gale', 'The storm is rising: from now on, fewer misses bring a wave.');
  }
  if (colorsOfWave(options, wave + 1) > colorsOfWave(options, wave)) {
    return teach('colour', 'A new colour is on its way. Every third wave adds one.');
  }
  return wave === 1
    ? teach('five', 'Think big: a region of 5 earns 250 points, and one of 3 only 30.')
    : undefined;
}
