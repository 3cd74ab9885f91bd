import { type Cell, sameCell } from '../../engine/board/board';
import type { Game } from '../../engine/match/game';
import { clamp } from '../../engine/range';
import { modeInfoOf } from '../../engine/view/view';
import { cutTo } from '../../layout/columns';
import { colorFor, drawPiece, writingOn } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import type { Rect } from '../paint/geometry';
import type { App, Screen } from '../screen';
import type { Button } from '../widgets/buttons';
import { drawMoreSigns, drawPage } from '../widgets/page';
import { ScrollRange } from '../widgets/scroll-range';
import { type MapRow, mapRowsOf } from './puzzle-map-rows';

const NAME_WIDTH = 20;
const LARGE = { width: 5, height: 3 };
const SMALL = { width: 4, height: 1 };

/** The chapters of a course with what is solved, and under them the grades of dealt puzzles. */
export class PuzzleMapScreen implements Screen {
  readonly scope = 'page';
  private readonly rows: MapRow[];
  private readonly range = new ScrollRange();
  private cursor: Cell;

  constructor(
    private readonly app: App,
    private readonly game: Game,
  ) {
    ({ rows: this.rows, start: this.cursor } = mapRowsOf(app, game));
  }

  buttons(): Button[] {
    const { app } = this;
    const isAvailable = this.rows[this.cursor.row].isOpen;
    return [
      app.button('act', 'play', () => this.play(this.cursor), {
        isMain: isAvailable,
        isAvailable,
      }),
      app.button('setup', 'make a puzzle', () => app.show({ kind: 'editor' })),
      app.button('myPuzzles', 'my puzzles', () => app.show({ kind: 'my-puzzles' })),
      app.button('menu', 'menu', () => app.show({ kind: 'menu' })),
      ...app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { rows, range, game } = this;
    const { accent, dim } = canvas.look.palette;
    const title = modeInfoOf(game.view, game.course?.options ?? {})?.title ?? game.title;
    const wanted = rows.length * LARGE.height + 2;
    const inside = drawPage(canvas, { title, buttons: this.buttons(), height: wanted });
    const most = Math.max(...rows.map(({ tiles }) => tiles.length));
    const isLarge = inside.width >= NAME_WIDTH + most * LARGE.width;
    const tile = isLarge ? LARGE : SMALL;
    const perLine = Math.min(most, Math.floor(inside.width / tile.width));
    const height = isLarge ? tile.height : 1 + Math.ceil(most / perLine);
    const top = inside.y + Number(inside.height >= wanted);
    // Large rows just fit 80 by 24, if the advice takes the line above the buttons.
    const isTight = isLarge && inside.height === rows.length * height - 1;
    range.resize(isTight ? rows.length : Math.floor((inside.height - 1) / height), rows.length);
    range.reveal(this.cursor.row, 0);
    range.indices().forEach((row, down) => {
      const { name, note, isOpen, tiles } = rows[row];
      const y = top + down * height;
      canvas.text(inside.x, y, cutTo(name, isLarge ? NAME_WIDTH - 1 : inside.width), {
        ink: row === this.cursor.row ? accent : isOpen ? undefined : dim,
        bold: isOpen,
      });
      if (isLarge) canvas.text(inside.x, y + 1, note, { ink: dim });
      tiles.forEach(({ caption = [] }, col) => {
        const at = isLarge
          ? { x: inside.x + NAME_WIDTH + col * this.pitchOf(row) * tile.width, y }
          : { x: inside.x + (col % perLine) * tile.width, y: y + 1 + Math.floor(col / perLine) };
        this.drawTile(canvas, { ...at, ...tile }, { row, col });
        if (!isLarge) return;
        caption.forEach((text, line) =>
          canvas.text(at.x + tile.width, y + line, text, { ink: dim }),
        );
      });
    });
    const advice = cutTo(rows[this.cursor.row].tiles[this.cursor.col].advice, inside.width);
    canvas.center(inside, inside.y + inside.height - Number(!isTight), advice, { ink: dim });
    drawMoreSigns(canvas, inside, range, (by) => this.step({ row: by, col: 0 }));
  }

  /** Up from the first row leads to the last. */
  step(by: Cell): void {
    const { rows, cursor } = this;
    const row =
      cursor.row + by.row === -1 ? rows.length - 1 : clamp(cursor.row + by.row, 0, rows.length - 1);
    const above = Math.floor((cursor.col * this.pitchOf(cursor.row)) / this.pitchOf(row));
    this.cursor = { row, col: clamp(above + by.col, 0, rows[row].tiles.length - 1) };
  }

  /** How many places each tile of a row takes, for all rows to be as wide as the first. */
  private pitchOf(row: number): number {
    return Math.floor(this.rows[0].tiles.length / this.rows[row].tiles.length);
  }

  private play(cell: Cell): void {
    const { isOpen, tiles } = this.rows[cell.row];
    this.cursor = cell;
    if (isOpen) tiles[cell.col].play();
  }

  private drawTile(canvas: Canvas, rect: Rect, cell: Cell): void {
    const { look } = canvas;
    const { accent, background, dim, text } = look.palette;
    const { isOpen, tiles } = this.rows[cell.row];
    const { number, piece, medal } = tiles[cell.col];
    const isHovered = canvas.onClick(rect, () => this.play(cell));
    const isSelected = sameCell(cell, this.cursor);
    const sign = { unsolved: '', solved: '✓', gold: '★' }[medal];
    const style = {
      ink: isSelected ? accent : isOpen ? text : dim,
      bold: isOpen,
      inverse: isSelected || isHovered,
    };
    if (rect.height === 1 || !look.isPainted) {
      return canvas.center(rect, rect.y, `${number}${sign}`, style);
    }

    const balloon = { ...rect, height: 2 };
    // A solved level's balloon has gone, unless it has turned to gold.
    const isThere = isOpen && medal !== 'solved';
    if (isSelected || isHovered) canvas.fill(balloon, text, isSelected ? 1 : 0.5);
    drawPiece(canvas, balloon, { piece, state: isThere ? undefined : 'ghost' }, this.game.view.art);
    // Its number takes the place of its symbol.
    const ink = isThere ? writingOn(colorFor(piece, look), look) : isSelected ? background : text;
    canvas.text(rect.x + (number > 9 ? 1 : 2), rect.y, String(number), { ink, bold: isOpen });
    canvas.text(rect.x + 2, rect.y + 1, sign, { ink });
  }
}
