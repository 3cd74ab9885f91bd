import { clamp } from '../../../engine/range';
import { MAIN_GAME } from '../../../games';
import { cutTo } from '../../../layout/columns';
import { drawPicture } from '../../art/picture';
import { drawPiece, drawString } from '../../art/pieces';
import { paintScenery } from '../../art/scenery';
import { drawLogo } from '../../art/title';
import type { Canvas } from '../../paint/canvas';
import { cellOfHeight, centered, centerOf, inset, noise, type Rect } from '../../paint/geometry';
import { drawGlass } from '../../paint/panes';
import { type Button, buttonRows, drawButtons, drawLink } from '../../widgets/buttons';
import { drawBackdrop } from '../../widgets/page';
import { ScrollRange } from '../../widgets/scroll-range';
import type { MenuItem } from './items';

/** What the title screen shows. */
export interface TitleScreen {
  readonly main: readonly MenuItem[];
  readonly sisters: readonly MenuItem[];
  readonly selected: MenuItem;
  readonly buttons: readonly Button[];
  /** The milliseconds since it opened. */
  readonly age: number;
  /** Goes to another start of an item, as the left and right arrows do. */
  turn(item: MenuItem, by: number): void;
}

/** How long the balloons take to rise into place. */
export const ENTRANCE_MS = 1500;

const FULL = { width: 76, height: 23 };
const LIST_WIDTH = 58;
const ARROW_WIDTH = 3;
const TITLE_WIDTH = 10;
/** The balloons around the list: side, cells out from it, cells down from its middle, and colour. */
const BALLOONS = [
  [-1, 0.15, -0.75, 1],
  [-1, 0.85, 0.25, 4],
  [1, 0.2, 0.05, 2],
  [1, 0.8, -0.95, 3],
  [-1, 2.1, -1.2, 5],
  [1, 2.2, 0.3, 7],
  [-1, 3.3, 0.1, 6],
  [1, 3.4, -1.5, 8],
];

/** Draws the title, the list, a picture of each other game, and the keys. A small window gets one list. */
export function drawTitleScreen(canvas: Canvas, screen: TitleScreen): void {
  const { main, sisters, selected, buttons } = screen;
  const room = beginTitleFrame(canvas, buttons);
  if (canvas.width < FULL.width || canvas.height < FULL.height) {
    drawLogo(canvas, { ...room, height: 1 }, MAIN_GAME.title);
    const all = [...main, ...sisters];
    const range = new ScrollRange();
    range.resize(room.height - 2, all.length);
    range.reveal(all.indexOf(selected), 1);
    const list = centered(
      { ...room, y: 1, height: room.height - 1 },
      { width: Math.min(room.width, LIST_WIDTH + 8), height: range.count },
    );
    drawGlass(canvas, list);
    range
      .indices()
      .forEach((index, down) =>
        drawItem(canvas, { ...list, y: list.y + down, height: 1 }, all[index], screen, 16),
      );
    return;
  }

  const lines = canvas.width >= 108 && canvas.height >= 34 ? 3 : 2;
  const card = { width: 3 * cellOfHeight(lines).width + 3, height: 2 * lines + 2 };
  const spacing = room.height >= 2 * main.length + card.height + 7 ? 2 : 1;
  const listHeight = spacing * (main.length - 1) + 3;
  const spare = room.height - 4 - listHeight - card.height;
  const air = clamp(Math.floor(spare / 4), spare >= 2 ? 1 : 0, 4);
  const block = centered(room, {
    width: room.width,
    height: 4 + listHeight + card.height + 2 * air,
  });
  const list = centered(
    { ...block, y: block.y + 4 + air, height: listHeight },
    { width: LIST_WIDTH, height: listHeight },
  );
  drawBalloons(canvas, list, lines + 1, screen.age);
  drawLogo(canvas, { ...block, height: room.height }, MAIN_GAME.title);
  drawGlass(canvas, list);
  main.forEach((item, index) =>
    drawItem(
      canvas,
      { ...inset(list, 1, 0), y: list.y + 1 + spacing * index, height: 1 },
      item,
      screen,
      TITLE_WIDTH,
    ),
  );
  const row = centered(
    { ...block, y: list.y + listHeight + air, height: card.height },
    { width: sisters.length * (card.width + 1) - 1, height: card.height },
  );
  sisters.forEach((item, index) =>
    drawGameCard(
      canvas,
      { ...row, ...card, x: row.x + index * (card.width + 1) },
      item,
      item === selected,
      lines,
    ),
  );
}

/** Begins a frame with the sky, and the keys along its bottom. Returns the room above them. */
export function beginTitleFrame(canvas: Canvas, buttons: readonly Button[]): Rect {
  const keyLines = buttonRows(buttons, canvas.width).length;
  const room = { x: 0, y: 0, width: canvas.width, height: canvas.height - keyLines };
  drawBackdrop(canvas);
  drawGlass(canvas, { ...room, y: room.height, height: keyLines });
  drawButtons(canvas, canvas, buttons);
  return room;
}

function drawItem(
  canvas: Canvas,
  rect: Rect,
  item: MenuItem,
  screen: TitleScreen,
  titleWidth: number,
): void {
  const isSelected = item === screen.selected;
  const { accent, dim, raised, text } = canvas.look.palette;
  const isHovered = canvas.onClick(rect, () => item.run());
  if (isSelected || isHovered) canvas.fill(rect, raised, isSelected ? 1 : 0.5);
  const ink = isSelected ? accent : item.isAvailable === false ? dim : text;
  const after = canvas.text(
    rect.x,
    rect.y,
    `${isSelected ? '»' : ' '} ${item.title.padEnd(titleWidth)}`,
    { ink, bold: item.isAvailable !== false },
  );
  const end = rect.x + rect.width - (item.turn ? 2 * ARROW_WIDTH : 0);
  const room = end - after;
  if (item.turn && room >= 0) {
    drawLink(canvas, { x: end, y: rect.y }, ' ← ', () => screen.turn(item, -1));
    drawLink(canvas, { x: end + ARROW_WIDTH, y: rect.y }, ' → ', () => screen.turn(item, 1));
  }
  if (room > 12) {
    canvas.text(after, rect.y, cutTo(item.detail, room), { ink: isSelected ? text : dim });
  }
}

function drawGameCard(
  canvas: Canvas,
  rect: Rect,
  item: MenuItem,
  isSelected: boolean,
  lines: number,
): void {
  const { accent, background, text, raised } = canvas.look.palette;
  const { art } = item.game.view;
  const isHovered = canvas.onClick(rect, () => item.run());
  const area = { ...rect, height: rect.height - 1 };
  const board = { ...area, y: area.y + area.height + 1, height: 0 };
  canvas.fill(area, background);
  if (canvas.look.hasScenery) paintScenery(canvas, art.place, { area, board, cell: area });
  drawPicture(canvas, { ...area, y: area.y + 1, height: area.height - 1 }, art, lines);
  const label = { ...rect, y: rect.y + area.height, height: 1 };
  canvas.fill(label, isSelected ? accent : isHovered ? raised : background);
  canvas.center(label, label.y, isSelected ? `» ${item.title}` : item.title, {
    ink: isSelected ? background : text,
    bold: true,
  });
}

/** Draws the balloons that rise into place on both sides of a pane. */
export function drawBalloons(canvas: Canvas, list: Rect, lines: number, age: number): void {
  const cell = cellOfHeight(lines);
  BALLOONS.forEach(([side, out, down, piece], index) => {
    const left = 1 - clamp((age / ENTRANCE_MS - 0.3 * noise(index, 0)) / 0.7);
    const x = Math.round(
      side < 0 ? list.x - (out + 1) * cell.width : list.x + list.width + out * cell.width,
    );
    const y = Math.round(centerOf(list).y + (down - 0.5) * lines) + left ** 3 * canvas.height;
    if (x < 0 || x + cell.width > canvas.width) return;
    canvas.clipped({ x, y: 0, width: cell.width, height: canvas.height - 1 }, () => {
      drawString(canvas, { ...cell, x, y }, lines);
      drawPiece(canvas, { ...cell, x, y }, { piece }, MAIN_GAME.view.art);
    });
  });
}
