import type { Cell } from '../board/board';
import type { TurnEvent } from '../board/events';

/** Where the piece in each of some cells is after some events; undefined for one that is gone. */
export function followPieces(
  cells: readonly (Cell | undefined)[],
  events: readonly TurnEvent[],
): readonly (Cell | undefined)[] {
  return events.reduce((places, event) => {
    if (event.kind === 'deal') return places.map(() => undefined);
    const changes = new Map<string, Cell | undefined>();
    if (event.kind === 'pop') for (const cell of event.pieces) changes.set(keyOf(cell), undefined);
    if (event.kind === 'move') {
      for (const { from, to } of event.movements) changes.set(keyOf(from), to);
    }
    return places.map((cell) =>
      cell && changes.has(keyOf(cell)) ? changes.get(keyOf(cell)) : cell,
    );
  }, cells);
}

/** Those of some cells that are among the others. */
export function cellsAmong(cells: readonly Cell[], others: readonly (Cell | undefined)[]): Cell[] {
  const keys = new Set(others.map((cell) => cell && keyOf(cell)));
  return cells.filter((cell) => keys.has(keyOf(cell)));
}

/** A cell as the key of a map. */
export function keyOf({ row, col }: Cell): string {
  return `${row},${col}`;
}
