import { type Cell, COLORS, hasCell, isColor, type ReadonlyBoard } from '../board/board';
import { type BubbleRules, groupAt } from '../board/bubbles';
import { regionAt } from '../board/regions';
import { Refusal } from '../errors';
import type { GameState } from '../match/state';
import { describePiece, describePops } from '../text/sentences';
import { plural } from '../text/words';
import type { Field, Preview } from '../view/view';
import {
  type Aim,
  type GestureResult,
  centerCell,
  type MovePicker,
  stepWithin,
  type WithBoard,
} from './picking';

/** Picking a group of bubbles by any of its cells: at once, or to be confirmed by a second pick. */
export function pickGroup({ confirms }: { confirms: boolean }): MovePicker<WithBoard, Cell> {
  function choose(board: ReadonlyBoard, { picked }: Aim, cursor: Cell): GestureResult<Cell> {
    const group = groupAt(board, cursor);
    if (group instanceof Refusal) return { aim: { cursor }, refusal: group };
    const isMove = !confirms || (picked && hasCell(group, picked));
    return isMove ? { aim: { cursor }, move: cursor } : { aim: { cursor, picked: cursor } };
  }

  return {
    verbs: { step: 'move', act: confirms ? 'pick' : 'pop', picked: 'pop' },
    start: ({ board }) => ({ cursor: centerCell(board) }),
    aimAt: (_, cell) => ({ cursor: cell, picked: confirms ? cell : undefined }),
    answer({ board }, aim, gesture): GestureResult<Cell> {
      const { picked } = aim;
      switch (gesture.kind) {
        case 'step': {
          // Stepping off a picked group lets it go, so that Enter is never ambiguous.
          const cursor = stepWithin(board, aim.cursor, gesture.by);
          const stays = picked && hasCell(regionAt(board, picked), cursor);
          return { aim: stays ? { cursor, picked } : { cursor } };
        }
        case 'act':
          return choose(board, aim, picked ?? aim.cursor);
        case 'press':
          return choose(board, aim, gesture.cell);
        case 'hover':
        case 'drag':
          return { aim: { cursor: gesture.cell, picked } };
        default:
          return { aim };
      }
    },
  };
}

/** The group at a cell and what it is worth. */
export function previewGroup(board: ReadonlyBoard, cell: Cell, rules: BubbleRules): Preview {
  const group = groupAt(board, cell);
  if (group instanceof Refusal) return { text: '' };
  const points = rules.points(group.length);
  return { popping: group, points, text: `Pops ${group.length} for ${plural(points, 'point')}.` };
}

/** The pop of a group, in words. */
export function describeGroupPop(before: GameState, cell: Cell, after: GameState): string {
  return `${describePiece(before.board, cell, 'bubbles')}. ${describePops(after.pops, 'Popped')}`;
}

/** The panel's count of the bubbles, which shows what is left of each colour too. */
export function bubblesField(board: ReadonlyBoard): Field {
  const counts = COLORS.map((piece) => ({ piece, count: 0 }));
  for (const row of board) for (const piece of row) if (isColor(piece)) counts[piece - 1].count++;
  const value = counts.reduce((sum, { count }) => sum + count, 0);
  return { label: 'Bubbles', value, byColor: counts.filter(({ count }) => count > 0) };
}
