import { drawPiece, symbolFor } from '../../src/tui/art/pieces';
import { appearanceOf } from '../../src/tui/paint/appearance';
import { Canvas } from '../../src/tui/paint/canvas';
import { balloons } from '../../src/games';

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
  'a small piece of colour %i keeps its symbol when another is drawn above it',
  (piece) => {
    const look = appearanceOf('dark', { depth: 'true', hasUnicode: true, isLight: false });
    const canvas = new Canvas(3, 3, look);
    canvas.begin('blank', () => undefined);
    for (const y of [1, 0]) {
      drawPiece(canvas, { x: 0, y, width: 3, height: 1 }, { piece }, balloons.view.art);
    }
    expect(canvas.chars[canvas.indexOf(1, 1)]).toBe(symbolFor(piece, look));
  },
);
