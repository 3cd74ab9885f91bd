import { type Cell, sameCell } from '../board/board';
import type { Refusal } from '../errors';
import type { FromTo } from '../text/notation';
import {
  type Aim,
  type GestureResult,
  centerCell,
  type MovePicker,
  stepWithin,
  type WithBoard,
} from './picking';

/** What a game tells the picker about its cells. */
export interface FromToRules<S> {
  /** What the second pick does, such as "swap". */
  readonly verb: string;
  /** Why nothing can be picked up in a cell, if nothing can. */
  refusePick(state: S, cell: Cell): Refusal | undefined;
  /** Whether a second pick tries a move, as opposed to picking anew. */
  isTarget(state: S, move: FromTo): boolean;
  /** Where a dragged piece follows the pointer to, if anywhere. */
  dragTo(state: S, from: Cell, pointer: Cell): Cell | undefined;
}

/** Picking a piece and then where it goes, by two picks or by one drag. */
export function pickFromTo<S extends WithBoard>(rules: FromToRules<S>): MovePicker<S, FromTo> {
  function choose(state: S, picked: Cell | undefined, cursor: Cell): GestureResult<FromTo> {
    const move = picked && { from: picked, to: cursor };
    if (move && rules.isTarget(state, move)) return { aim: { cursor, picked }, move };
    const refusal = rules.refusePick(state, cursor);
    if (refusal) return { aim: { cursor, picked }, refusal };
    return { aim: { cursor, picked: sameCell(cursor, picked) ? undefined : cursor } };
  }

  function drag(state: S, aim: Aim, pointer: Cell): Aim {
    const { grabbed } = aim;
    if (!grabbed || sameCell(pointer, grabbed)) return { ...aim, cursor: pointer };
    return {
      grabbed,
      picked: grabbed,
      cursor: rules.dragTo(state, grabbed, pointer) ?? aim.cursor,
    };
  }

  function drop(state: S, { cursor, picked, grabbed }: Aim, pointer?: Cell): GestureResult<FromTo> {
    if (!grabbed || !pointer || sameCell(pointer, grabbed)) return { aim: { cursor, picked } };
    const target = rules.dragTo(state, grabbed, pointer) ?? pointer;
    return { ...choose(state, grabbed, target), wasDragged: true };
  }

  return {
    verbs: { step: 'move', act: 'pick', picked: rules.verb },
    start: ({ board }) => ({ cursor: centerCell(board) }),
    aimAt: (_, { from, to }) => ({ cursor: to, picked: from }),
    answer(state, aim, gesture): GestureResult<FromTo> {
      switch (gesture.kind) {
        case 'step':
          return {
            aim: { picked: aim.picked, cursor: stepWithin(state.board, aim.cursor, gesture.by) },
          };
        case 'act':
          return choose(state, aim.picked, aim.cursor);
        case 'hover':
          return { aim: { picked: aim.picked, cursor: gesture.cell } };
        case 'press': {
          const answer = choose(state, aim.picked, gesture.cell);
          if (answer.move ?? answer.refusal) return answer;
          return { aim: { ...answer.aim, grabbed: gesture.cell } };
        }
        case 'drag':
          return { aim: drag(state, aim, gesture.cell) };
        case 'release':
          return drop(state, aim, gesture.cell);
        default:
          return { aim };
      }
    },
  };
}
