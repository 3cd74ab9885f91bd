import { type Cell, sameCell } from '../../engine/board/board';
import type { Game } from '../../engine/match/game';
import { clamp } from '../../engine/range';
import { modeInfoOf } from '../../engine/view/view';
import { cutTo } from '../../layout/columns';
import { newLevel } from '../../play/session/new-game';
import {
  type ChapterProgress,
  countSolved,
  courseProgress,
  nextLevel,
} from '../../play/results/standing';
import { colorFor, drawPiece, writingOn } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import type { Rect } from '../paint/geometry';
import type { Host, Screen } from '../screen';
import type { Button } from '../widgets/buttons';
import { drawMoreSigns, drawPage } from '../widgets/page';
import { ScrollRange } from '../widgets/scroll-range';

/** The colour of each chapter's levels, in turn. Yellow is kept for gold. */
const CHAPTER_COLORS = [1, 2, 3, 5, 7, 6];
const GOLD = 4;
const NAME_WIDTH = 20;
const LARGE = { width: 5, height: 3 };
const SMALL = { width: 4, height: 1 };

/** The chapters of a course, with what is solved. */
export class PuzzleMapScreen implements Screen {
  readonly scope = 'page';
  private readonly chapters: ChapterProgress[];
  private readonly range = new ScrollRange();
  /** A chapter, and a level of it. */
  private cursor: Cell;

  constructor(
    private readonly host: Host,
    private readonly game: Game,
  ) {
    this.chapters = courseProgress(host.player.history, game);
    const next = nextLevel(this.chapters) ?? 1;
    const row = this.chapters.findIndex(({ levels }) => levels.some(({ level }) => level === next));
    this.cursor = { row, col: next - this.chapters[row].levels[0].level };
  }

  buttons(): Button[] {
    const { host } = this;
    const isAvailable = this.chapters[this.cursor.row].winsNeeded === 0;
    return [
      host.button('act', 'play', () => this.play(this.cursor), {
        isMain: isAvailable,
        isAvailable,
      }),
      host.button('menu', 'menu', () => host.show({ kind: 'menu' })),
      ...host.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { chapters, range, game } = this;
    const title = modeInfoOf(game.view, game.course?.options ?? {})?.title ?? game.title;
    const inside = drawPage(canvas, {
      title,
      buttons: this.buttons(),
      height: chapters.length * LARGE.height + 2,
    });
    const most = Math.max(...chapters.map(({ levels }) => levels.length));
    const isLarge = inside.width >= NAME_WIDTH + most * LARGE.width;
    const tile = isLarge ? LARGE : SMALL;
    const perLine = Math.min(most, Math.floor(inside.width / tile.width));
    const height = isLarge ? tile.height : 1 + Math.ceil(most / perLine);
    const top = inside.y + (inside.height > chapters.length * height + 1 ? 1 : 0);
    range.resize(Math.floor((inside.height - 1) / height), chapters.length);
    range.reveal(this.cursor.row, 0);
    range.indices().forEach((row, down) => {
      const { name, levels, winsNeeded } = chapters[row];
      const y = top + down * height;
      const { accent, dim } = canvas.look.palette;
      canvas.text(inside.x, y, cutTo(name, isLarge ? NAME_WIDTH - 1 : inside.width), {
        ink: row === this.cursor.row ? accent : winsNeeded > 0 ? dim : undefined,
        bold: winsNeeded === 0,
      });
      if (isLarge) {
        canvas.text(
          inside.x,
          y + 1,
          winsNeeded > 0 ? 'locked' : `${countSolved(levels)} of ${levels.length}`,
          { ink: dim },
        );
      }
      levels.forEach((_, col) => {
        const at = isLarge
          ? { x: inside.x + NAME_WIDTH + col * tile.width, y }
          : { x: inside.x + (col % perLine) * tile.width, y: y + 1 + Math.floor(col / perLine) };
        this.drawLevel(canvas, { ...at, ...tile }, { row, col });
      });
    });
    canvas.center(inside, inside.y + inside.height - 1, cutTo(this.advice(), inside.width), {
      ink: canvas.look.palette.dim,
    });
    drawMoreSigns(canvas, inside, range, (by) => this.step({ row: by, col: 0 }));
  }

  step(by: Cell): void {
    const row = clamp(this.cursor.row + by.row, 0, this.chapters.length - 1);
    this.cursor = {
      row,
      col: clamp(this.cursor.col + by.col, 0, this.chapters[row].levels.length - 1),
    };
  }

  private advice(): string {
    const { winsNeeded } = this.chapters[this.cursor.row];
    if (winsNeeded === 0) return 'A puzzle solved without a tip earns a gold star.';
    return `Solve ${winsNeeded} more in ${this.chapters[this.cursor.row - 1].name} to open this chapter.`;
  }

  private play(cell: Cell): void {
    const { levels, winsNeeded } = this.chapters[cell.row];
    this.cursor = cell;
    if (winsNeeded === 0) {
      this.host.show(newLevel(this.host.player, this.game, levels[cell.col].level));
    }
  }

  private drawLevel(canvas: Canvas, rect: Rect, cell: Cell): void {
    const { look } = canvas;
    const { accent, background, dim, text } = look.palette;
    const { levels, winsNeeded } = this.chapters[cell.row];
    const { level, medal } = levels[cell.col];
    const isHovered = canvas.onClick(rect, () => this.play(cell));
    const isSelected = sameCell(cell, this.cursor);
    const isOpen = winsNeeded === 0;
    const sign = { unsolved: '', solved: '✓', gold: '★' }[medal];
    const style = {
      ink: isSelected ? accent : isOpen ? text : dim,
      bold: isOpen,
      inverse: isSelected || isHovered,
    };
    if (rect.height === 1 || !look.isPainted) {
      return canvas.center(rect, rect.y, `${level}${sign}`, style);
    }

    const balloon = { ...rect, height: 2 };
    const piece = medal === 'gold' ? GOLD : CHAPTER_COLORS[cell.row % CHAPTER_COLORS.length];
    // A solved level's balloon has gone, unless it has turned to gold.
    const isThere = isOpen && medal !== 'solved';
    if (isSelected || isHovered) canvas.fill(balloon, text, isSelected ? 1 : 0.5);
    drawPiece(canvas, balloon, { piece, state: isThere ? undefined : 'ghost' }, this.game.view.art);
    // Its number takes the place of its symbol.
    const ink = isThere ? writingOn(colorFor(piece, look), look) : isSelected ? background : text;
    canvas.text(rect.x + (level > 9 ? 1 : 2), rect.y, String(level), { ink, bold: isOpen });
    canvas.text(rect.x + 2, rect.y + 1, sign, { ink });
  }
}
