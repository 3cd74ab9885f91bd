import { type Board, type Cell, copyBoard } from '../board/board';
import type { Refusal } from '../errors';
import type { Setup } from '../options/setup';
import type { View } from '../view/view';
import type { GameState } from './state';

/**
 * What a game said about itself in version 1.0, for programs that read it. All of it derives from
 * the art, the picking and the descriptors, which are what this program uses.
 */
export interface ReleasedMembers<S, M> {
  readonly levelScoreFile?: string;
  readonly setup: { readonly asksSize?: boolean };
  readonly view: {
    readonly shapes: readonly string[];
    readonly items?: { readonly star: string; readonly plus: string };
    readonly picture: Board;
    readonly cursor: 'column' | 'cell';
    readonly confirm?: string;
    readonly titlePage?: boolean;
    cellsOf(state: S, move: M): Cell[];
    choose(
      state: S,
      cell: Cell,
      picked: Cell | undefined,
    ): { readonly move: M } | { readonly picked: Cell | undefined } | Refusal;
  };
}

/** Derives those members. */
export function releasedMembersOf<S extends GameState, M>(
  { art, picking, opening }: View<S, M>,
  setup: Setup,
  levelScoreFile: string | undefined,
): ReleasedMembers<S, M> {
  const { step, act, picked } = picking.verbs;
  return {
    levelScoreFile,
    setup: { asksSize: setup.options.rows?.isAsked },
    view: {
      shapes: art.shapes,
      items: art.items && { star: art.items.star.name, plus: art.items.plus.name },
      picture: copyBoard(art.picture),
      cursor: step === 'aim' ? 'column' : 'cell',
      confirm: act === 'pick' && picked === 'pop' ? 'Pop' : undefined,
      titlePage: opening?.includes('name'),
      cellsOf(state, move) {
        const aim = picking.aimAt(state, move);
        return aim.picked ? [aim.picked, aim.cursor] : [aim.cursor];
      },
      choose(state, cell, first) {
        const press = { kind: 'press', cell, isEager: true } as const;
        const { aim, move, refusal } = picking.answer(
          state,
          { cursor: cell, picked: first },
          press,
        );
        return refusal ?? (move === undefined ? { picked: aim.picked } : { move });
      },
    },
  };
}
