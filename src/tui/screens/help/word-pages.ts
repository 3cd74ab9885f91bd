import { COLORS, colorsOnBoard, PLUS, STAR } from '../../../engine/board/board';
import type { Match } from '../../../engine/match/match';
import { resultRulesOf } from '../../../engine/match/results';
import { pieceName } from '../../../engine/text/board-words';
import { sentences } from '../../../engine/text/sentences';
import { cutTo, widthOf } from '../../../layout/columns';
import { flow } from '../../../layout/flow';
import { helpOf, type Keymap, type Scope } from '../../../play/player/keymap';
import { showSeed } from '../../../play/results/shell-quoting';
import { drawPiece } from '../../art/pieces';
import type { Canvas } from '../../paint/canvas';
import { centered, type Rect } from '../../paint/geometry';
import { keyLabel } from '../../widgets/buttons';
import { type Block, gap, noteBlock } from '../../widgets/stack';
import type { HelpPage } from './help-page';

const KEY_COLUMN = 36;
const PIECE = { width: 9, height: 4 };

/** The pieces by name, how to make a move, and the seed. */
export function piecesPage(match: Match): HelpPage {
  const { guide } = match.game.view;
  const seed = resultRulesOf(match).showsSeed ? match.seed : '';
  const paragraphs = [
    sentences(guide.start, guide.picked),
    sentences(
      'Every move is saved.',
      seed !== '' && `This deal's seed is ${cutTo(showSeed(seed), 40)}.`,
    ),
  ];
  return {
    name: 'colours',
    blocks: (canvas, area) => [
      ...legend(canvas, area, match),
      ...paragraphs.flatMap((text) => [
        gap(),
        noteBlock(canvas, area, { text }, { isCentered: true }),
      ]),
    ],
  };
}

function legend(canvas: Canvas, area: Rect, { game, state, options }: Match): Block[] {
  const { art } = game.view;
  const colors = COLORS.slice(0, Math.max(options.colors ?? 0, ...colorsOnBoard(state.board)));
  const nameOf = (piece: number): string => pieceName(piece, art);
  const widthFor = (piece: number): number => Math.max(PIECE.width, nameOf(piece).length) + 2;
  const pieces = [...colors, ...(art.items ? [STAR, PLUS] : [])];
  return flow(pieces, area.width - 1, (piece) => widthFor(piece) - 1).map((row) => ({
    height: PIECE.height + 2,
    draw(y) {
      const width = row.reduce((sum, piece) => sum + widthFor(piece), 0);
      let { x } = centered(area, { width, height: 1 });
      for (const piece of row) {
        const tile = { x, y, width: widthFor(piece), height: PIECE.height };
        drawPiece(canvas, centered(tile, PIECE), { piece }, art);
        canvas.center(tile, y + PIECE.height, nameOf(piece), { ink: canvas.look.palette.dim });
        x += tile.width;
      }
    },
  }));
}

/** Rules in full, a paragraph each. */
export function wordsPage(paragraphs: readonly string[]): HelpPage {
  return {
    name: 'rules',
    blocks: (canvas, area) =>
      paragraphs.flatMap((text) => [gap(), noteBlock(canvas, area, { text })]).slice(1),
  };
}

/** Every key of a game, down one column and then the next. */
export function keysPage(keymap: Keymap, scope: Scope = 'play'): HelpPage {
  const lines = keymap.actionsIn(scope).map((action) => {
    const labels = keymap.keysOf(action).map(keyLabel);
    const keys = labels.length > 3 ? `${labels[0]}…${labels.at(-1) ?? ''}` : labels.join(' ');
    return { keys, help: helpOf(action) };
  });
  return {
    name: 'keys',
    blocks(canvas, area) {
      const count = area.width >= 2 * KEY_COLUMN ? 2 : 1;
      const height = Math.ceil(lines.length / count);
      const { x } = centered(area, { width: Math.min(area.width, count * KEY_COLUMN), height });
      const style = { ink: canvas.look.palette.accent, bold: true };
      const drawColumn = (column: typeof lines, left: number, top: number): void => {
        const indent = 1 + Math.max(...column.map(({ keys }) => widthOf(keys)));
        column.forEach(({ keys, help }, down) => {
          canvas.text(left, top + down, keys, style);
          canvas.text(left + indent, top + down, help);
        });
      };
      const draw = (y: number): void => {
        drawColumn(lines.slice(0, height), x, y);
        drawColumn(lines.slice(height), x + KEY_COLUMN + 2, y);
      };
      return [{ height, draw }];
    },
  };
}
