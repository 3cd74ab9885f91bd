import { type Cell, EMPTY, GAP, pieceAt, sameCell } from '../../engine/board/board';
import type { Art } from '../../engine/view/art';
import { colorFor, drawPiece, type DrawnPiece } from '../art/pieces';
import type { MovingPiece } from '../motion/moving-pieces';
import type { Canvas } from '../paint/canvas';
import { inset, symbolPoint, type Rect } from '../paint/geometry';
import { drawAimLabels, drawLinkNumbers, drawUnderlay } from './aim';
import type { BoardFrame } from './board-frame';
import { drawBunting, drawLaunchRow, drawStrings } from './balloon-details';
import type { Viewport } from './viewport';
import { drawWaiting } from './waiting';

/** Draws the cells in view: what lies under the pieces, the pieces, and what lies on them. */
export function drawCells(canvas: Canvas, viewport: Viewport, frame: BoardFrame): void {
  const { art, moving, decor, preview } = frame;
  const lit = new Set(preview?.popping?.map(cellKey));
  const draw = (cell: Cell, drawn: DrawnPiece): void => {
    if (viewport.shows(cell)) drawPiece(canvas, viewport.rectOf(cell), drawn, art);
  };
  const showsTop = viewport.rows.first === 0 && viewport.cell.width > 2;
  if (art.hasLaunchRow && !decor.waiting && showsTop) drawBunting(canvas, viewport.rect);
  drawWaiting(canvas, viewport, frame);
  // The smallest pieces overhang their cells.
  const overhang = viewport.cell.height === 1 ? 1 : 0;
  canvas.clipped(inset(viewport.rect, -overhang, -overhang), () => {
    if (art.hasLaunchRow) drawLaunchRow(canvas, viewport, frame);
    drawUnderlay(canvas, viewport, frame);
    if (art.hasLaunchRow) drawStrings(canvas, viewport, frame);
    for (const ball of decor.coming ?? []) {
      if (viewport.shows(ball) && pieceAt(frame.board, ball) === EMPTY) {
        drawComing(canvas, viewport.rectOf(ball), ball.piece, art);
      }
    }
    for (const drawn of [...piecesAtRest(viewport, frame), ...previewPieces(frame)]) {
      const isLit = !drawn.state && lit.has(cellKey(drawn));
      draw(withShakeAndHop(drawn, frame), isLit ? { piece: drawn.piece, state: 'lit' } : drawn);
    }
    for (const piece of moving) draw(piece, piece);
    for (const cell of decor.locked ?? []) drawLock(canvas, viewport.rectOf(cell));
    drawLinkNumbers(canvas, viewport, frame);
    drawAimLabels(canvas, viewport, frame);
  });
}

function cellKey({ row, col }: Cell): number {
  return row * 1000 + col;
}

function piecesAtRest(viewport: Viewport, { board, aim, preview }: BoardFrame): MovingPiece[] {
  const pieces: MovingPiece[] = [];
  const cols = viewport.cols.indices();
  for (const row of viewport.shownRows()) {
    for (const col of cols) {
      const piece = board[row][col];
      if (piece === EMPTY || piece === GAP) continue;
      // A piece that is being dragged has left its cell.
      const hasLeft = preview?.held !== undefined && sameCell({ row, col }, aim?.grabbed);
      pieces.push({ row, col, piece, state: hasLeft ? 'ghost' : undefined });
    }
  }
  return pieces;
}

/** The piece about to be played, and its ghost where it would come to rest. */
function previewPieces({ aim, preview = { text: '' } }: BoardFrame): MovingPiece[] {
  const { held, landing } = preview;
  const isStillInItsCell = aim?.picked !== undefined && !aim.grabbed;
  return [
    ...(landing ? [{ state: 'ghost' as const, ...landing }] : []),
    ...(held ? [{ state: isStillInItsCell ? ('ghost' as const) : undefined, ...held }] : []),
  ];
}

function withShakeAndHop(cell: Cell, { aim, shake, hop }: BoardFrame): Cell {
  const isPicked = sameCell(cell, aim?.picked);
  const isShaken = aim?.picked ? isPicked : sameCell(cell, aim?.cursor);
  return { row: cell.row - (isPicked ? hop : 0), col: cell.col + (isShaken ? shake : 0) };
}

/** A coming ball is only an outline. Where all pieces are, it is only a symbol. */
function drawComing(canvas: Canvas, rect: Rect, piece: number, art: Art): void {
  const { x, y } = symbolPoint(rect);
  if (canvas.look.isPainted) {
    drawPiece(canvas, { x: x - 1, y, width: 3, height: 1 }, { piece, state: 'coming' }, art);
  } else drawPiece(canvas, rect, { piece, scale: 0.4 }, art);
}

/** A padlock in the cell's corner, or bars where there is no room for one. */
function drawLock(canvas: Canvas, rect: Rect): void {
  const { x, y, width, height } = rect;
  const { palette, isPainted } = canvas.look;
  if (!isPainted || height < 2) {
    for (const side of [x, x + width - 1]) {
      canvas.text(side, symbolPoint(rect).y, '#', { ink: palette.dim });
    }
    return;
  }
  const [left, bottom] = [x + width - 2, y + height - 1];
  canvas.text(left, bottom - 1, '┏┓', { ink: palette.text });
  canvas.text(left, bottom, '╺╸', { ink: palette.pieces[3][0], paper: colorFor(4, canvas.look) });
}
