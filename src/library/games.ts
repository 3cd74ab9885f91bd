import { type Cell, sameCell } from '../engine/board/board';
import type { MovePicker } from '../engine/picking/picking';
import * as engine from '../games';
import type { BalloonsState as EngineBalloonsState } from '../games/balloons/state';
import { publish } from './adapter';
import { check, TEXT } from './arguments';
import { duel } from './duel';
import type { Game, Published } from './types';

/** A game of Balloon Bash, in any mode. */
export type BalloonsState = Published<EngineBalloonsState>;

/** Where a picker lets a dragged piece go. */
function dragWith<S>(
  picker: MovePicker<S, unknown>,
): (state: S, from: Cell, pointer: Cell) => Cell | undefined {
  return (state, from, cell) => {
    const { aim } = picker.answer(state, { cursor: from, grabbed: from }, { kind: 'drag', cell });
    return sameCell(aim.cursor, from) ? undefined : aim.cursor;
  };
}

/** Balloon Bash. A move is a column. */
export const balloons = publish(engine.balloons, { shapes: ['balloon'] });

/** Color Lines. A move takes a ball from one cell to another. */
export const lines = publish(engine.lines, {
  shapes: ['ball'],
  dragTo: dragWith(engine.lines.view.picking),
  decor: (state) => ({ ...engine.lines.view.decor?.(state), backdrop: 'checked' }),
});

/** Bubble Breaker. A move is any cell of a group. */
export const breaker = publish(engine.breaker, { shapes: ['bubble'] });

/** Bubble Drop. A move is any cell of a group. */
export const drop = publish(engine.drop, { shapes: ['drop'] });

/** Candy Swap. A move swaps two neighbouring cells. */
export const candy = publish(engine.candy, {
  shapes: ['ball', 'diamond', 'triangle', 'square', 'star'],
  dragTo: dragWith(engine.candy.view.picking),
  decor(state) {
    const decor = engine.candy.view.decor?.(state);
    return { locked: [], ...decor, backdrop: decor?.locked ? 'festive' : 'checked' };
  },
});

/** Every game. The first is the main one. */
export const GAMES: readonly Game[] = [balloons, lines, breaker, drop, candy];

/** The game with that id, or the duel. Throws an `InputError` if there is none. */
export function findGame(id: string): Game {
  check('id', id, TEXT);
  return id === duel.id ? duel : GAMES[engine.GAMES.indexOf(engine.findGame(id))];
}
