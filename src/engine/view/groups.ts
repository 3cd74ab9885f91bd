import type { Cell, ReadonlyBoard } from '../board/board';
import { type BubbleRules, groupAt } from '../board/bubbles';
import { Refusal } from '../errors';
import type { GameState } from '../match/state';
import { describePiece, describePops } from '../text/sentences';
import { plural } from '../text/words';
import type { Preview } from './view';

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
