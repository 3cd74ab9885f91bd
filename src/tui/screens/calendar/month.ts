import { MAIN_GAME } from '../../../games';
import { type Calendar, monthName } from '../../../play/daily/calendar';
import {
  dateOf,
  daysOfMonth,
  gradeOfDay,
  WEEKDAY_GRADES,
  weekdayOf,
} from '../../../play/daily/days';
import { today } from '../../../play/session/seeds';
import { colorFor, drawPiece, GOLD, GRADE_COLORS, writingOn } from '../../art/pieces';
import type { Canvas } from '../../paint/canvas';
import type { Rect } from '../../paint/geometry';
import { drawLink } from '../../widgets/buttons';

/** A month as the calendar shows it. */
export interface Month {
  readonly calendar: Calendar;
  readonly selected: string;
  choose(day: string): void;
  turn(months: number): void;
}

/** The marks of a puzzle solved at the first try without a tip, of any other, of a voyage and of a deal. */
export const MARKS = { gold: '★', solved: '✓', voyage: '▲', deal: '♦' };
/** The colours of the marks of a voyage and of a deal. */
export const [VOYAGE_COLOR, DEAL_COLOR] = [7, 6];
/** The columns that a day needs to be a balloon. */
export const DAY_WIDTH = 7;

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
/** How far the balloon of an unsolved day sinks into the page. */
const FADE = 0.62;
const BALLOON = { width: 6, height: 2 };

/** Draws a month's name, the weekdays, and its days: as balloons where there is room. */
export function drawMonth(canvas: Canvas, area: Rect, month: Month): void {
  const { look } = canvas;
  const days = daysOfMonth(month.selected);
  const blanks = weekdayOf(days[0]);
  const weeks = Math.ceil((blanks + days.length) / 7);
  const width = Math.min(DAY_WIDTH, Math.floor(area.width / 7));
  // The last week needs no air under it.
  const isAiry = area.height - 2 >= weeks * (BALLOON.height + 1) - 1;
  const height = isAiry ? BALLOON.height + 1 : Math.max(1, Math.floor((area.height - 2) / weeks));
  const air = area.height - 2 - weeks * height > 0 ? 1 : 0;
  const left = area.x + ((area.width - 7 * width) >> 1);
  drawHeading(canvas, { ...area, x: left, width: 7 * width }, month);
  WEEKDAYS.forEach((name, col) => {
    const ink = colorFor(GRADE_COLORS[WEEKDAY_GRADES[col] - 1], look);
    const x = left + col * width + (width < DAY_WIDTH ? 0 : 2);
    canvas.text(x, area.y + 1 + air, name.slice(0, width - 1), { ink, bold: true });
  });
  days.forEach((day, index) => {
    const x = left + weekdayOf(day) * width;
    const y = area.y + 2 + air + Math.floor((blanks + index) / 7) * height;
    drawDay(canvas, { x, y, width, height }, day, month);
  });
}

function drawHeading(canvas: Canvas, area: Rect, month: Month): void {
  const { selected } = month;
  const middle = area.x + (area.width >> 1);
  canvas.center(area, area.y, monthName(selected), { bold: true });
  drawLink(canvas, { x: middle - 12, y: area.y }, ' ← ', () => month.turn(-1));
  if (selected.slice(0, 7) < today().slice(0, 7)) {
    drawLink(canvas, { x: middle + 9, y: area.y }, ' → ', () => month.turn(1));
  }
}

function drawDay(canvas: Canvas, rect: Rect, day: string, month: Month): void {
  const { look } = canvas;
  const { accent, background, dim, good, text } = look.palette;
  const date = String(dateOf(day)).padStart(2);
  const isRoomy = rect.width === DAY_WIDTH;
  const x = rect.x + (isRoomy ? 2 : 0);
  if (day > today()) return void canvas.text(x, rect.y, date, { ink: dim });

  const solved = month.calendar.puzzle.days.get(day);
  const isGold = solved?.tries === 1 && !solved.usedTip;
  const mark = solved ? MARKS[isGold ? 'gold' : 'solved'] : '';
  const dealMark = month.calendar.deal.days.has(day) ? MARKS.deal : '';
  const dealStyle = { ink: colorFor(DEAL_COLOR, look) };
  const voyageMark = month.calendar.voyage.days.has(day) ? MARKS.voyage : '';
  const voyageStyle = { ink: colorFor(VOYAGE_COLOR, look) };
  const isHovered = canvas.onClick(rect, () => month.choose(day));
  const isSelected = day === month.selected;
  if (!isRoomy || rect.height < BALLOON.height || !look.isPainted) {
    const ink = isSelected || day === today() ? accent : text;
    canvas.text(x, rect.y, date, { ink, bold: true, inverse: isSelected || isHovered });
    canvas.text(x + 2, rect.y, mark, { ink: isGold ? colorFor(GOLD, look) : good });
    canvas.text(x + 3, rect.y, dealMark, dealStyle);
    // In the narrowest day, the two marks share a place.
    if (!dealMark || rect.width > 4) {
      canvas.text(x + (dealMark ? 4 : 3), rect.y, voyageMark, voyageStyle);
    }
    return;
  }

  const balloon = { ...rect, ...BALLOON };
  const piece = isGold ? GOLD : GRADE_COLORS[gradeOfDay(day) - 1];
  if (isSelected) canvas.fill(balloon, solved ? text : accent);
  else if (isHovered) canvas.fill(balloon, text, 0.5);
  const isFaded = !solved && !isSelected && look.depth === 'true';
  const state = solved || isFaded ? undefined : 'ghost';
  const page = canvas.ground[canvas.indexOf(rect.x, rect.y)];
  drawPiece(canvas, balloon, { piece, state, isWide: true }, MAIN_GAME.view.art);
  if (isFaded) canvas.tint(balloon, page, FADE);
  const isOnLight = isSelected && look.hasScenery;
  const ink = solved ? writingOn(colorFor(piece, look), look) : isOnLight ? background : text;
  // With 16 colours, bold would turn dark writing grey.
  canvas.text(x, rect.y, date, { ink, bold: solved !== undefined && look.depth !== 16 });
  canvas.text(x + 1, rect.y + 1, mark, { ink });
  // They stand on their balloon's corners, since between two balloons they could be either's.
  const [right, paper] = [rect.x + BALLOON.width - 1, isSelected ? background : page];
  canvas.text(right, rect.y, voyageMark, { ...voyageStyle, paper });
  canvas.text(right, rect.y + 1, dealMark, { ...dealStyle, paper });
}
