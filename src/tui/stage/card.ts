import type { Match } from '../../engine/match/match';
import { formatNumber } from '../../engine/text/words';
import { headlineOf } from '../../play/results';
import { MOST_STARS, starsText } from '../../play/stars';
import { drawStar } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import { centered, inset, type Rect } from '../paint/geometry';
import { drawFrame, drawGlass } from '../paint/panes';
import { type Button, buttonRows, drawButtons } from '../widgets/buttons';
import type { NameInput } from '../widgets/name-input';
import { type Block, drawStack, gap, heightOf, type Note, noteBlock } from '../widgets/stack';
import { scoreBlock } from './panel';

/** How a game or a level has ended, and what can be done about it. */
export interface Card {
  readonly headline: Note;
  readonly score: number;
  readonly stars?: number;
  /** The first ones matter most. */
  readonly notes: readonly Note[];
  readonly nameInput?: NameInput;
  readonly buttons: readonly Button[];
}

/** The most that a card takes where it lies on a board that has been cleared. */
export const CARD_SIZE = { width: 40, height: 24 };

/** Draws the card. One that floats takes only the lines that it needs, in the middle of the area. */
export function drawCard(canvas: Canvas, area: Rect, card: Card, isFloating: boolean): void {
  const inside = inset(area, isFloating ? 2 : 1, isFloating ? 1 : 0);
  const isRoomy = area.height > 12;
  const isCentered = true;
  const { nameInput, stars } = card;
  const blocks = [
    gap(7),
    noteBlock(canvas, inside, card.headline, { isCentered, bold: true }),
    gap(6),
    ...(stars === undefined ? [] : [starsBlock(canvas, inside, stars, isRoomy), gap(8)]),
    isRoomy
      ? scoreBlock(canvas, inside, card.score, true)
      : noteBlock(canvas, inside, { text: `Score ${formatNumber(card.score)}` }, { isCentered }),
    ...card.notes.map((note, index) =>
      noteBlock(canvas, inside, note, { isCentered, spare: 1 + index / 20 }),
    ),
    gap(5),
    ...(nameInput
      ? [{ height: 2, draw: (y: number) => nameInput.draw(canvas, inside, y) }, gap(9)]
      : []),
  ];
  // The card keeps its size while its buttons are held back.
  const keyLines = Math.max(2, buttonRows(card.buttons, inside.width + 2).length);
  const height = isFloating ? Math.min(area.height, heightOf(blocks) + keyLines + 2) : area.height;
  const rect = centered(area, { width: area.width, height });
  const content = inset(rect, inside.x - area.x, isFloating || height > 25 ? 1 : 0);
  drawGlass(canvas, rect);
  if (isFloating) drawFrame(canvas, rect, { ink: canvas.look.palette.accent });
  drawStack(canvas, { ...content, height: content.height - keyLines }, blocks);
  drawButtons(canvas, inset(content, -1, 0), card.buttons);
}

function starsBlock(canvas: Canvas, area: Rect, stars: number, isRoomy: boolean): Block {
  if (!canvas.look.isPainted || !isRoomy) {
    return noteBlock(
      canvas,
      area,
      { text: starsText(stars), tone: 'accent' },
      { isCentered: true, bold: true },
    );
  }
  const cell =
    area.width >= 30 && area.height >= 20 ? { width: 9, height: 4 } : { width: 7, height: 3 };
  const left = area.x + ((area.width - MOST_STARS * cell.width) >> 1);
  return {
    height: cell.height,
    draw(y) {
      for (let star = 0; star < MOST_STARS; star++) {
        drawStar(
          canvas,
          { ...cell, x: left + star * cell.width, y },
          star < stars ? 'gold' : 'hollow',
        );
      }
    },
  };
}

/** The card that any match has when it has ended, whoever played it. */
export function plainCard({ game, state }: Match, buttons: readonly Button[]): Card {
  const headline: Note = {
    text: headlineOf(state),
    tone: state.status.endsWith('won') ? 'good' : 'accent',
  };
  return {
    headline,
    score: state.score,
    notes: game.view.ending(state).map((text) => ({ text })),
    buttons,
  };
}
