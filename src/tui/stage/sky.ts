/** Numbers the columns along the bottom row, and warns of those in danger. */
export function drawLaunchRow(canvas: Canvas, viewport: Viewport, { board, decor }: Scene): void {
  const { look } = canvas;
  const { dim, text, white } = look.palette;
  const cols = board[0].length;
  const every = String(cols).length < viewport.cell.width ? 1 : 5;
  for (const col of viewport.cols.indices()) {
    const rect = viewport.rectOf({ row: board.length - 1, col });
    const y = rect.y + rect.height - 1;
    if (decor.endangered?.includes(col)) {
      canvas.center(rect, y, ' ! '.slice(0, rect.width), { ink: white, paper: colorFor(1, look), bold: true, inverse: look.depth === 'none' });
    } else if ((col + 1) % every === 0 || col === 0) {
      // Up to ten, a column's number is its key.
      canvas.center(rect, y, String(cols > 10 ? col + 1 : (col + 1) % 10), { ink: look.theme === 'light' ? text : dim });
    }
  }
}

/** Hangs a string under each balloon that has nothing below it, and trails one under a floating one. */
export function drawStrings(canvas: Canvas, viewport: Viewport, { board, actors, preview }: Scene): void {
  const { look } = canvas;
  const { height } = viewport.cell;
  const hang = (cell: Cell, lines: number): void => {
    const rect = viewport.rectOf(cell);
    const [x, top] = [markPoint(rect).x, Math.ceil(rect.y + height - 0.3)];
    for (let y = top; y < top + lines && canvas.indexOf(x, y) >= 0; y++) {
      const ground = canvas.ground[canvas.indexOf(x, y)];
      const ink = look.depth === 'true' ? mix(ground, look.palette.text, 0.5 - (0.3 * (y - top)) / lines) : look.palette.dim;
      canvas.text(x, y, '()'[(y + cell.col) & 1], { ink });
    }
  };
  if (height < 2) return;
  for (const row of viewport.rows.indices()) {
    for (const col of viewport.cols.indices()) {
      const isFree = board[row + 1][col] === EMPTY && row + 2 < board.length && !sameCell({ row: row + 1, col }, preview?.landing);
      if (isFree && isColor(board[row][col])) hang({ row, col }, Math.max(2, height - 1));
    }
  }
  for (const actor of actors) if (actor.trailsString) hang(actor, height + 1);
}
