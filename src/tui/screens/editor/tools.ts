import { type Cell, colorName, countPieces, EMPTY, PLUS, STAR } from '../../../engine/board/board';
import { capitalize, plural } from '../../../engine/text/words';
import { resized } from '../../../games/balloons/puzzle/edits';
import { FEWEST_ROWS, LARGEST_SIDE } from '../../../games/balloons/puzzle/rules';
import type { PuzzleDocument } from '../../../play/editor/document';
import type { Action } from '../../../play/player/keymap';
import type { App } from '../../screen';
import { type Button, keyLabel, keyLabelOf } from '../../widgets/buttons';
import { BRUSHES, type Painter } from './painter';

/** A piece to paint with, or the eraser. */
export interface BrushTool {
  readonly piece: number;
  readonly isChosen: boolean;
  readonly button: Button;
}

/** The number of rows or of columns. */
export interface SizeTool {
  readonly label: string;
  readonly value: number;
  readonly fewer: Button;
  readonly more: Button;
}

/** Something that is on or off. */
export interface SwitchTool {
  readonly isOn: boolean;
  readonly button: Button;
}

/** The editor's tools as they now stand, each with the buttons that work it. */
export interface Tools {
  readonly brushes: readonly BrushTool[];
  readonly sizes: readonly SizeTool[];
  readonly switches: readonly SwitchTool[];
}

const BRUSH_ADVICE: Partial<Record<number, string>> = {
  [EMPTY]: 'Eraser. A right click erases too, and so does painting the same thing twice.',
  [STAR]: 'A bomb bursts the cells around it, if hit from below or by a pop beside it.',
  [PLUS]: 'A present is in the way until it is hit from below, or by a pop beside it.',
};

const SWITCH_ADVICE = {
  diagonal: 'With diagonals, balloons also join corner to corner.',
  chains: 'With chains, everything floats up after a pop, and may pop again.',
  symmetry: 'With symmetry, you paint the left and the right at once.',
};

/** The tools for a puzzle. Each one tells `say` what it does when it is used. */
export function toolsOf(
  app: App,
  document: PuzzleDocument,
  painter: Painter,
  say: (text: string) => void,
): Tools {
  const { puzzle } = document;
  const [rows, cols] = [puzzle.board.length, puzzle.board[0].length];

  function brush(piece: number, index: number): BrushTool {
    const action = piece === STAR ? 'bomb' : piece === PLUS ? 'present' : 'column';
    const key = app.player.keymap.keysOf(action).at(action === 'column' ? index : 0) ?? '';
    const run = (): void => {
      painter.brush = piece;
      say(BRUSH_ADVICE[piece] ?? `${capitalize(colorName(piece))}. Paint the sky, or the queue.`);
    };
    const button: Button = { action, keyLabel: keyLabel(key), label: '', run };
    return { piece, isChosen: piece === painter.brush, button };
  }

  function resize(action: Action, by: Cell, isAvailable: boolean): Button {
    const limits = `A sky has ${FEWEST_ROWS} to ${LARGEST_SIDE} rows, and 1 to ${LARGEST_SIDE} columns.`;
    const run = (): void => {
      if (!isAvailable) return say(limits);
      const { row, col } = painter.cursor;
      const { isInQueue } = painter;
      document.change(resized(puzzle, by));
      const lost = countPieces(puzzle.board) - countPieces(document.puzzle.board);
      const undo = keyLabelOf(app.player.keymap, 'undo');
      if (lost > 0) say(`That cut off ${plural(lost, 'piece')}. Press ${undo} to undo it.`);
      painter.moveTo({ row: isInQueue ? row + by.row : Math.min(row, rows + by.row - 1), col });
    };
    return app.button(action, '', run, { isAvailable });
  }

  function toggle(action: Action, name: keyof typeof SWITCH_ADVICE): SwitchTool {
    const isOn = name === 'symmetry' ? painter.isSymmetric : puzzle[name] === true;
    const run = (): void => {
      if (name === 'symmetry') painter.isSymmetric = !isOn;
      else document.change({ ...puzzle, [name]: !isOn });
      say(isOn ? `No ${action}.` : SWITCH_ADVICE[name]);
    };
    return { isOn, button: app.button(action, action, run) };
  }

  return {
    brushes: BRUSHES.map(brush),
    sizes: [
      {
        label: 'Rows',
        value: rows,
        fewer: resize('fewerRows', { row: -1, col: 0 }, rows > FEWEST_ROWS),
        more: resize('moreRows', { row: 1, col: 0 }, rows < LARGEST_SIDE),
      },
      {
        label: 'Columns',
        value: cols,
        fewer: resize('fewerColumns', { row: 0, col: -1 }, cols > 1),
        more: resize('moreColumns', { row: 0, col: 1 }, cols < LARGEST_SIDE),
      },
    ],
    switches: [
      toggle('diagonals', 'diagonal'),
      toggle('chains', 'chains'),
      toggle('symmetry', 'symmetry'),
    ],
  };
}

/** Every button of the tools. */
export function buttonsOf({ brushes, sizes, switches }: Tools): Button[] {
  return [
    ...[...brushes, ...switches].map(({ button }) => button),
    ...sizes.flatMap(({ fewer, more }) => [fewer, more]),
  ];
}
