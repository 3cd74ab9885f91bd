import type { Cell } from '../../../engine/board/board';
import { capitalize } from '../../../engine/text/words';
import { cutTo } from '../../../layout/columns';
import {
  type Calendar,
  calendarOf,
  DAILY_KINDS,
  type DailyKind,
  dayName,
  resultPhrases,
} from '../../../play/daily/calendar';
import { addDays, addMonths, daysOfMonth, gradeOfDay } from '../../../play/daily/days';
import { leftToday, openDaily } from '../../../play/daily/today';
import { nextDailyTime, onNewDaily } from '../../../play/results/next-daily';
import { today } from '../../../play/session/seeds';
import { colorFor, GOLD } from '../../art/pieces';
import type { Canvas } from '../../paint/canvas';
import type { Rect } from '../../paint/geometry';
import type { App, Screen } from '../../screen';
import type { Button } from '../../widgets/buttons';
import { cycle } from '../../widgets/form';
import { drawPage } from '../../widgets/page';
import { shareStored } from '../share';
import { openWhenReady } from '../waiting';
import { DAY_WIDTH, DEAL_COLOR, drawMonth, MARKS, VOYAGE_COLOR } from './month';

/** Room for a heading and six weeks with air between them. */
const HEIGHT = 22;
const SIDE = { width: 22, height: 19 };

const CARD_HEIGHT = 3;

/** A day's puzzle, voyage and deal, beside the calendar. It opens any day up to today. */
export class CalendarScreen implements Screen {
  readonly scope = 'home';
  private kind: DailyKind;
  private selected: string;
  private calendar: Calendar;
  readonly onClosed: () => void;

  constructor(
    private readonly app: App,
    day?: string,
  ) {
    this.selected = day ?? today();
    this.onClosed = onNewDaily(app.context.clock, () => {
      this.calendar = calendarOf(this.app.player.history);
      this.app.redraw();
    });
    this.calendar = calendarOf(app.player.history);
    // A given day is that of the puzzle which the player has just left.
    this.kind = (day ? undefined : leftToday(this.calendar).at(0)) ?? 'puzzle';
  }

  buttons(): Button[] {
    const { app, calendar, selected, kind } = this;
    const done = calendar[kind].days.get(selected);
    return [
      app.button('act', done ? 'again' : 'play', () => this.play(kind), { isMain: true }),
      app.button('nextDaily', 'choose', () => (this.kind = cycle(DAILY_KINDS, kind, 1))),
      app.button('voyage', 'voyage', () => this.play('voyage'), { isHidden: true }),
      app.button('daily', 'deal', () => this.play('deal'), { isHidden: true }),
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
    const page = drawPage(canvas, {
      title: selected === today() ? 'Today' : 'Calendar',
      buttons: this.buttons(),
      height: HEIGHT,
    });
    const hasSide = page.width > 7 * DAY_WIDTH + SIDE.width && page.height >= SIDE.height;
    const width = hasSide ? 7 * DAY_WIDTH : page.width;
    const month = { ...page, width, height: page.height - (hasSide ? 1 : DAILY_KINDS.length) };
    drawMonth(canvas, month, {
      calendar,
      selected,
      choose: (day) => (day === selected ? this.play(this.kind) : this.select(day)),
      turn: (months) => this.turn(months),
    });
    const below = month.y + month.height;
    if (!hasSide) return this.drawSummary(canvas, { ...page, y: below });
    this.drawSide(canvas, { ...page, x: page.x + page.width - SIDE.width, width: SIDE.width });
    drawLegend(canvas, page.x, below);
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
    this.kind = kind;
    openWhenReady(app, (work) => openDaily(app.context, kind, selected, work));
  }

  /** The selected day, with a card for each of its dailies that a click opens, and the streaks. */
  private drawSide(canvas: Canvas, { x, y, width }: Rect): void {
    const { accent, dim } = canvas.look.palette;
    const { calendar, selected } = this;
    const isToday = selected === today();
    canvas.text(x, y, dayName(selected), { ink: accent, bold: true });
    const note = isToday ? `Today, until ${nextDailyTime()}` : 'Past: not for a streak';
    const isAllDone = DAILY_KINDS.every((kind) => calendar[kind].days.has(selected));
    canvas.text(x, y + 1, isToday || !isAllDone ? note : '', { ink: dim });
    const row = (...cells: readonly (string | number)[]): string =>
      cells
        .map((cell, col) => (col ? `${cell}`.padStart(col > 1 ? 5 : 6) : `${cell}`.padEnd(6)))
        .join('');
    const table = y + 3 + DAILY_KINDS.length * (CARD_HEIGHT + 1);
    canvas.text(x, table, row('', 'Streak', 'Best', 'Days'), { ink: dim });
    DAILY_KINDS.forEach((kind, index) => {
      const { streak, longestStreak, days } = calendar[kind];
      this.drawCard(
        canvas,
        { x, y: y + 3 + (CARD_HEIGHT + 1) * index, width, height: CARD_HEIGHT },
        kind,
      );
      const line = table + 1 + index;
      canvas.text(x, line, row(capitalize(kind), streak, longestStreak, days.size));
      if (streak > 0) {
        canvas.text(x, line, row(capitalize(kind), streak), { ink: accent, bold: true });
      }
    });
  }

  private drawCard(canvas: Canvas, card: Rect, kind: DailyKind): void {
    const { accent, dim, good, raised, text } = canvas.look.palette;
    const isChosen = kind === this.kind;
    const isHovered = canvas.onClick(card, () => this.play(kind));
    if (isHovered || canvas.look.depth !== 16) {
      canvas.fill(card, raised, isHovered || isChosen ? 1 : 0.45);
    }
    const title = {
      puzzle: `Puzzle · grade ${gradeOfDay(this.selected)}`,
      voyage: 'Voyage',
      deal: 'Classic deal',
    }[kind];
    canvas.text(card.x, card.y, `${isChosen ? '»' : ' '} ${title}`, {
      ink: isChosen ? accent : text,
      bold: true,
    });
    const isDone = this.calendar[kind].days.has(this.selected);
    this.phrasesOf(kind).forEach((phrase, down) =>
      canvas.text(card.x + 2, card.y + 1 + down, cutTo(capitalize(phrase), card.width - 2), {
        ink: isDone && down === 0 ? good : dim,
      }),
    );
  }

  /** What a small window has in place of the side: a line for each daily. */
  private drawSummary(canvas: Canvas, area: Rect): void {
    DAILY_KINDS.forEach((kind, down) => {
      const { streak } = this.calendar[kind];
      const line = `${kind === this.kind ? '»' : ' '} ${capitalize(kind)}: ${this.phrasesOf(kind)[0]} · streak ${streak}`;
      const inverse = canvas.onClick({ ...area, y: area.y + down, height: 1 }, () =>
        this.play(kind),
      );
      canvas.text(area.x, area.y + down, cutTo(line, area.width), {
        inverse,
        bold: kind === this.kind,
      });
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
    [MARKS.solved, look.palette.good, 'puzzle'],
    [MARKS.gold, colorFor(GOLD, look), 'first try, no tip'],
    [MARKS.voyage, colorFor(VOYAGE_COLOR, look), 'voyage'],
    [MARKS.deal, colorFor(DEAL_COLOR, look), 'deal'],
  ] as const;
  for (const [mark, ink, meaning] of legend) {
    x = canvas.text(x, y, `${mark} `, { ink });
    x = canvas.text(x, y, `${meaning}  `, { ink: look.palette.dim });
  }
}
