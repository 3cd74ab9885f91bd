import { COLORS, PLUS, STAR } from '../../src/engine/board/board';
import { GAMES } from '../../src/games';
import { THEME_NAMES } from '../../src/layout/preferences';
import { drawPiece } from '../../src/tui/art/pieces';
import { appearanceOf } from '../../src/tui/paint/appearance';
import { Canvas } from '../../src/tui/paint/canvas';
import { cellOfHeight } from '../../src/tui/paint/geometry';

const FORMS = [
  ...[undefined, 'white', 'ghost', 'lit', 'coming'].map((state) => ({ state })),
  { state: 'coming', scale: 0.6 },
  { isWide: true },
];
const SIZES = [{ width: 2, height: 1 }, ...[1, 2, 3, 4].map(cellOfHeight)];
const CASES = GAMES.flatMap(({ id, view: { art } }) =>
  [...COLORS, ...(art.items ? [STAR, PLUS] : [])].flatMap((piece) =>
    FORMS.flatMap((form) => SIZES.map((size) => ({ id, art, size, drawn: { piece, ...form } }))),
  ),
);

describe.each(THEME_NAMES)('in the theme %s', (theme) => {
  test.each([...['true', 256, 16, 'none'].map((depth) => [depth, true]), [256, false]])(
    'every piece is seen in every state and size, at depth %s, Unicode %s',
    (depth, hasUnicode) => {
      const canvas = new Canvas(9, 4, appearanceOf(theme, { depth, hasUnicode, isLight: false }));
      const { background } = canvas.look.palette;
      const unseen = CASES.filter(({ art, size, drawn }) => {
        canvas.begin('blank', () => undefined);
        drawPiece(canvas, { x: 0, y: 0, ...size }, drawn, art);
        return canvas.chars.every((char, at) => char === ' ' && canvas.paper[at] === background);
      });
      expect(unseen.map(({ id, size, drawn }) => JSON.stringify([id, size, drawn]))).toEqual([]);
    },
  );
});
