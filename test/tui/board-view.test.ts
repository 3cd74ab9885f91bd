import { balloons } from '../../src/games/balloons';
import { BoardView } from '../../src/tui/board/board-view';
import { appearanceOf } from '../../src/tui/paint/appearance';
import { Canvas } from '../../src/tui/paint/canvas';
import { symbolFor } from '../../src/tui/art/pieces';
import { symbolPoint } from '../../src/tui/paint/geometry';
import { boardOf } from '../support/positions';

const look = appearanceOf('dark', { depth: 'true', hasUnicode: true, isLight: false });

test('two boards that belong to no match share a canvas, each with its own place and motion', () => {
  const canvas = new Canvas(80, 24, look);
  const clock = { now: 0, speed: 'normal' };
  const boards = [boardOf('1.../..../..../....'), boardOf('..../.2../..../....')];
  const views = boards.map(() => new BoardView(balloons.view.art, clock));
  const movements = [{ piece: 1, from: { row: 3, col: 0 }, to: { row: 0, col: 0 } }];
  views[0].animation.play({ board: boardOf('..../..../..../1...') }, [
    { kind: 'move', motion: 'float', movements },
  ]);
  const draw = (now) => {
    canvas.begin('blank', () => undefined);
    views.forEach((view, side) => {
      view.viewport.fit(boards[side], { width: 30, height: 20 });
      view.viewport.origin = { x: 45 * side, y: 2 };
      view.draw(canvas, now, view.frameAt(now, { board: boards[side] }));
    });
  };
  const symbolAt = (side, row, col) => {
    const { x, y } = symbolPoint(views[side].viewport.rectOf({ row, col }));
    return canvas.chars[y * canvas.width + x];
  };
  const [red, green] = [1, 2].map((color) => symbolFor(color, look));

  draw(0);
  expect([symbolAt(0, 3, 0), symbolAt(0, 0, 0), symbolAt(1, 1, 1)]).toEqual([red, ' ', green]);
  draw(5000);
  expect([symbolAt(0, 0, 0), symbolAt(1, 1, 1)]).toEqual([red, green]);
  expect(views.map(({ viewport }) => viewport.cellAt({ x: 46, y: 2 }))).toEqual([
    undefined,
    { row: 0, col: 0 },
  ]);
});
