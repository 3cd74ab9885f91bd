import type { Cell } from '../../../engine/board/board';
import { cutTo } from '../../../layout/columns';
import { boardLines, type LeaderBoard, leaderBoardsOf } from '../../../play/online/leaderboards';
import type { Online } from '../../../play/online/online';
import type { Canvas } from '../../paint/canvas';
import { centered, type Rect } from '../../paint/geometry';
import type { App, Screen } from '../../screen';
import { arrowsButton, type Button } from '../../widgets/buttons';
import { cycle } from '../../widgets/form';
import { drawMoreSigns, drawPage } from '../../widgets/page';
import { ScrollRange } from '../../widgets/scroll-range';
import { noteBlock } from '../../widgets/stack';
import { balloonBlock } from './balloon';

const TAB_WIDTH = 18;
const PODIUM = { width: 30, height: 13 };
/** Where each of the best three flies: the third of the podium, and the lines from its top. */
const PLACES = [
  [1, 0],
  [0, 2],
  [2, 4],
];

/** A server's ratings, and its boards of today's voyage and puzzle, one at a time. */
export class LeadersScreen implements Screen {
  readonly scope = 'page';
  private readonly boards: LeaderBoard[];
  private board: LeaderBoard;
  private readonly range = new ScrollRange();

  constructor(
    private readonly app: App,
    private readonly online: Online,
  ) {
    this.boards = leaderBoardsOf(online.leaders);
    [this.board] = this.boards;
  }

  buttons(): Button[] {
    const { app } = this;
    return [
      arrowsButton(app.player.keymap, 'next board', () => this.step({ row: 0, col: 1 })),
      ...app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { board, range } = this;
    const height = Math.max(17, canvas.height - 13);
    const inside = drawPage(canvas, { title: 'Leaders', buttons: this.buttons(), height });
    const hint = noteBlock(
      canvas,
      inside,
      { text: inside.height > 9 ? board.hint : '', tone: 'dim' },
      { isCentered: true },
    );
    const body = { ...inside, y: inside.y + 2, height: inside.height - 2 - hint.height };
    this.drawTabs(canvas, inside);
    hint.draw(body.y + body.height);
    if (board.rows.length === 0) {
      return canvas.center(body, body.y + (body.height >> 1) - 1, 'Nobody yet.');
    }
    const left = body.width >= 72 && body.height >= PODIUM.height ? PODIUM.width : 0;
    if (left > 0) this.drawPodium(canvas, { ...body, ...PODIUM, y: body.y + 1 });
    const list = {
      ...body,
      x: body.x + left,
      y: body.y + Math.sign(left),
      width: body.width - left,
    };
    const lines = boardLines(board);
    range.resize(list.height - 2 * Math.sign(left), lines.length);
    range.indices().forEach((index, down) => {
      const isOwn = board.rows[index].name === this.online.name;
      const style = isOwn ? { ink: canvas.look.palette.accent, bold: true } : {};
      canvas.center(
        list,
        list.y + down,
        cutTo(`${isOwn ? '»' : ' '} ${lines[index]}`, list.width),
        style,
      );
    });
    drawMoreSigns(canvas, inside, range, (by) => range.scroll(by));
  }

  step({ row, col }: Cell): void {
    if (col === 0) this.range.scroll(row);
    else this.turnTo(cycle(this.boards, this.board, Math.sign(col)));
  }

  private turnTo(board: LeaderBoard): void {
    this.board = board;
    this.range.first = 0;
  }

  private drawTabs(canvas: Canvas, area: Rect): void {
    const { accent, background, dim, text } = canvas.look.palette;
    const tabs = area.width >= 3 * TAB_WIDTH ? this.boards : [this.board];
    const { x } = centered(area, { width: tabs.length * TAB_WIDTH, height: 1 });
    tabs.forEach((board, index) => {
      const rect = { x: x + index * TAB_WIDTH, y: area.y + 1, width: TAB_WIDTH, height: 1 };
      const isHovered = canvas.onClick(rect, () => this.turnTo(board));
      const style =
        board === this.board
          ? { ink: accent, paper: background, bold: true, inverse: true }
          : { ink: isHovered ? text : dim };
      canvas.center(rect, rect.y, ` ${board.title} `, style);
    });
  }

  /** The best fly highest. */
  private drawPodium(canvas: Canvas, area: Rect): void {
    const width = area.width / PLACES.length;
    this.board.rows.slice(0, PLACES.length).forEach(({ name, result, place }, index) => {
      const [third] = PLACES[index];
      const [, down] = PLACES[place - 1];
      const column = {
        x: area.x + third * width,
        y: area.y + down,
        width,
        height: area.height - 3 - down,
      };
      balloonBlock(canvas, column, name, 4, column.height - 4).draw(column.y);
      canvas.center(column, column.y + column.height, cutTo(name, width - 1), { bold: true });
      canvas.center(column, column.y + column.height + 1, cutTo(result, width - 1), {
        ink: canvas.look.palette.accent,
      });
    });
  }
}
