import {
  type Cell,
  EMPTY,
  GAP,
  type Placed,
  type ReadonlyBoard,
  sameCell,
} from '../../engine/board/board';
import type { Decor } from '../../engine/view/art';
import type { Preview, View } from '../../engine/view/view';
import type { Look } from './look';
import { colorOf, type Face } from './piece';

/** A board with all that is shown on it. */
export interface BoardScene {
  readonly view: View;
  readonly board: ReadonlyBoard;
  readonly decor?: Decor;
  readonly cursor?: Cell;
  readonly picked?: Cell;
  readonly preview?: Preview;
  /** The cells of the tip's move. */
  readonly tip?: readonly Cell[];
  readonly burst?: readonly Placed[];
}

function byCell<T extends Cell>(cells: readonly T[] = []): (cell: Cell) => T | undefined {
  const key = ({ row, col }: Cell): number => row * 1000 + col;
  const found = new Map(cells.map((cell) => [key(cell), cell]));
  return (cell) => found.get(key(cell));
}

/** Works out, for each cell of a scene, what it shows. */
export function facesOf(scene: BoardScene, look: Look): (cell: Cell) => Face {
  const { view, board, decor, cursor, picked, preview } = scene;
  const { palette } = look;
  const { held, landing } = preview ?? {};
  const [burstAt, comingAt] = [byCell(scene.burst), byCell(decor?.coming)];
  const [onPath, isPopping] = [byCell(preview?.path), byCell(preview?.popping)];
  const [isLocked, isTip] = [byCell(decor?.locked), byCell(scene.tip)];
  const isLaunchRow = (cell: Cell): boolean =>
    view.art.place === 'sky' && cell.row === board.length - 1;

  function contentOf(cell: Cell): Face {
    const piece = board[cell.row][cell.col];
    const [burst, coming] = [burstAt(cell), comingAt(cell)];
    if (piece === GAP) return { piece: EMPTY };
    // A piece that is in hand has left its cell.
    if (piece !== EMPTY) {
      return held && sameCell(cell, picked) ? { piece, form: 'hollow' } : { piece };
    }
    if (burst) return { piece: burst.piece, form: 'burst' };
    if (held && sameCell(cell, held)) return { piece: held.piece };
    if (landing && sameCell(cell, landing)) return { piece: landing.piece, form: 'hollow' };
    if (coming) return { piece: coming.piece, form: 'coming' };
    if (held && onPath(cell)) return { piece, dot: { char: '•', fg: colorOf(held.piece, look) } };
    const backdrop = palette['plain'];
    const isMarkedOut =
      view.art.place === 'sky'
        ? isLaunchRow(cell)
        : decor?.coming && backdrop?.[0] === backdrop?.[1];
    return isMarkedOut
      ? { piece, dot: { char: isLaunchRow(cell) ? '↑' : '·', fg: palette.dim } }
      : { piece };
  }

  function settingOf(cell: Cell): Pick<Face, 'brackets' | 'bg' | 'halo'> {
    const bg = palette.cursor;
    if (sameCell(cell, picked)) return { brackets: '<>', bg, halo: palette.accent };
    if (sameCell(cell, cursor)) return { brackets: '[]', bg, halo: palette.text };
    if (isTip(cell)) return { brackets: '»«', bg, halo: palette.good };
    if (board[cell.row][cell.col] === GAP) return { bg: palette.gap };
    // Bars would spoil the shapes, so they stand only where a background cannot be relied on.
    if (isLocked(cell)) {
      return { brackets: look.hasColor && !look.isAscii ? undefined : '||', bg: palette.locked };
    }
    if (isLaunchRow(cell)) return { bg: palette.lane };
    return { bg: palette['plain']?.[(cell.row + cell.col) % 2] };
  }

  return (cell) => {
    // Spelled out: spreading these for every cell of every frame grew the process by 25 MB.
    const { piece, form, dot } = contentOf(cell);
    const { brackets, bg, halo } = settingOf(cell);
    return { piece, form, dot, brackets, bg, halo, isLit: isPopping(cell) !== undefined };
  };
}
