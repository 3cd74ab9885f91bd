import type { Cell } from '../../../engine/board/board';
import { capitalize } from '../../../engine/text/words';
import { MAIN_GAME } from '../../../games';
import { cutTo } from '../../../layout/columns';
import {
  type Calendar,
  calendarOf,
  DAILIES,
  DAILY_KINDS,
  type DailyKind,
  dayName,
  resultPhrases,
} from '../../../play/daily/calendar';
import { addDays, addMonths, daysOfMonth, gradeOfDay } from '../../../play/daily/days';
import { nextDailyTime, onNewDaily } from '../../../play/results/next-daily';
import { dailyGame } from '../../../play/session/new-game';
import { today } from '../../../play/session/seeds';
import { colorFor } from '../../art/pieces';
import { GOLD } from '../../art/puzzle-colors';
import type { Canvas } from '../../paint/canvas';
import type { Rect } from '../../paint/geometry';
import type { App, Screen } from '../../screen';
import type { Button } from '../../widgets/buttons';
import { drawPage } from '../../widgets/page';
import { shareStored } from '../share';
import { openWhenReady } from '../waiting';
import { DAY_WIDTH, DEAL_COLOR, drawMonth, MARKS } from './month';

/** Room for a heading and six weeks with air between them. */
const HEIGHT = 22;
const SIDE = { width: 22, height: 19 };

/** The days on which the daily puzzle and the daily deal were done. It opens any day up to today. */
export class CalendarScreen implements Screen {
  readonly scope = 'page';
  private calendar: Calendar;
  readonly onClosed: () => void;

  constructor(
    private readonly app: App,
    private selected = today(),
  ) {
    this.onClosed = onNewDaily(app.context.clock, () => {
      this.calendar = calendarOf(this.app.player.history);
      this.app.redraw();
    });
    this.calendar = calendarOf(app.player.history);
  }

  buttons(): Button[] {
    const { app, calendar, selected } = this;
    const done = calendar.puzzle.days.get(selected) ?? calendar.deal.days.get(selected);
    return [
      app.button('act', 'puzzle', () => this.play('puzzle'), { isMain: true }),
      app.button('daily', 'deal', () => this.play('deal')),
      app.button('share', 'share', () => done && shareStored(app, done), {
        isAvailable: done !== undefined,
      }),
      app.button('pageUp', 'month', () => this.turn(-1)),
      app.button('menu', 'menu', () => app.show({ kind: 'menu' })),
      ...app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { calendar, selected } = this;
    const page = drawPage(canvas, { title: 'Calendar', buttons: this.buttons(), height: HEIGHT });
    const hasSide = page.width > 7 * DAY_WIDTH + SIDE.width && page.height >= SIDE.height;
    const width = hasSide ? 7 * DAY_WIDTH : page.width;
    const month = { ...page, width, height: page.height - (hasSide ? 1 : DAILY_KINDS.length) };
    drawMonth(canvas, month, {
      calendar,
      selected,
      choose: (day) => (day === selected ? this.play('puzzle') : this.select(day)),
      turn: (months) => this.turn(months),
    });
    const below = month.y + month.height;
    if (!hasSide) return this.drawSummary(canvas, { ...page, y: below });
    this.drawSide(canvas, { ...page, x: page.x + page.width - SIDE.width, width: SIDE.width });
    drawLegend(canvas, page.x + 1, below);
  }

  /** An arrow goes by a day or a week. A jump goes by a month, or sideways to the month's end. */
  step({ row, col }: Cell): void {
    const days = daysOfMonth(this.selected);
    if (Math.abs(row) > 1) this.turn(Math.sign(row));
    else if (Math.abs(col) > 1) this.select(days[col < 0 ? 0 : days.length - 1]);
    else this.select(addDays(this.selected, 7 * row + col));
  }

  private turn(months: number): void {
    this.select(addMonths(this.selected, months));
  }

  private select(day: string): void {
    this.selected = day > today() ? today() : day;
  }

  private play(kind: DailyKind): void {
    const { app, selected } = this;
    const { options } = DAILIES[kind];
    openWhenReady(app, (work) => dailyGame(app.context, MAIN_GAME, options, work, selected));
  }

  /** The selected day, with a card for each of its dailies that a click opens, and the streaks. */
  private drawSide(canvas: Canvas, { x, y, width }: Rect): void {
    const { accent, dim, good, raised } = canvas.look.palette;
    const { calendar, selected } = this;
    const isToday = selected === today();
    canvas.text(x, y, dayName(selected), { ink: accent, bold: true });
    const note = isToday ? `Today, until ${nextDailyTime()}` : 'Past: not for a streak';
    const isAllDone = DAILY_KINDS.every((kind) => calendar[kind].days.has(selected));
    canvas.text(x, y + 1, isToday || !isAllDone ? note : '', { ink: dim });
    DAILY_KINDS.forEach((kind, index) => {
      const card = { x, y: y + 3 + 5 * index, width, height: 4 };
      const isHovered = canvas.onClick(card, () => this.play(kind));
      if (isHovered || canvas.look.depth !== 16) canvas.fill(card, raised, isHovered ? 1 : 0.5);
      const title = kind === 'puzzle' ? `Puzzle · grade ${gradeOfDay(selected)}` : 'Classic deal';
      canvas.text(x + 1, card.y, title, { bold: true });
      const done = calendar[kind].days.get(selected);
      this.phrasesOf(kind).forEach((phrase, down) =>
        canvas.text(x + 1, card.y + 1 + down, cutTo(capitalize(phrase), width - 1), {
          ink: done && down === 0 ? good : undefined,
        }),
      );
    });
    const row = (cells: readonly (string | number)[]): string =>
      cells.map((cell, col) => (col ? `${cell}`.padStart(7) : `${cell}`.padEnd(8))).join('');
    const { puzzle, deal } = calendar;
    canvas.text(x, y + 13, row(['', 'Puzzle', 'Deal']), { ink: dim });
    canvas.text(x, y + 14, row(['Streak', puzzle.streak, deal.streak]), {
      ink: accent,
      bold: true,
    });
    canvas.text(x, y + 15, row(['Longest', puzzle.longestStreak, deal.longestStreak]));
    canvas.text(x, y + 16, row(['Days', puzzle.days.size, deal.days.size]));
  }

  /** What a small window has in place of the side: a line for each daily. */
  private drawSummary(canvas: Canvas, area: Rect): void {
    DAILY_KINDS.forEach((kind, down) => {
      const { streak } = this.calendar[kind];
      const line = `${capitalize(kind)}: ${this.phrasesOf(kind)[0]} · streak ${streak}`;
      canvas.center(area, area.y + down, cutTo(line, area.width));
    });
  }

  private phrasesOf(kind: DailyKind): string[] {
    const done = this.calendar[kind].days.get(this.selected);
    return done ? resultPhrases(done) : [kind === 'puzzle' ? 'still to solve' : 'still to play'];
  }
}

function drawLegend(canvas: Canvas, x: number, y: number): void {
  const { look } = canvas;
  const legend = [
    [MARKS.solved, look.palette.good, 'puzzle solved'],
    [MARKS.gold, colorFor(GOLD, look), 'at the first try, without a tip'],
    [MARKS.deal, colorFor(DEAL_COLOR, look), 'deal played'],
  ] as const;
  for (const [mark, ink, meaning] of legend) {
    x = canvas.text(x, y, `${mark} `, { ink });
    x = canvas.text(x, y, `${meaning}   `, { ink: look.palette.dim });
  }
}
