import type { MoveReview, Verdict } from '../../../engine/review/review';
import { colorFor } from '../../art/pieces';
import type { Appearance } from '../../paint/appearance';
import type { Canvas, Style } from '../../paint/canvas';
import type { Color } from '../../paint/color';
import type { Rect } from '../../paint/geometry';

/** The chart of a review: a bar for each move, as high as its loss. */
export interface Chart {
  /** Undefined for a move that is not reviewed yet. */
  readonly moves: readonly (MoveReview | undefined)[];
  readonly selected: number;
  select(index: number): void;
}

const WIDEST_BAR = 3;
/** A band takes at least this many lines: two of bars, and one for the pointer and the numbers. */
const BAND_LINES = 3;
/** The least share of the full height that a bar takes, so that marked moves stand out. */
const LEAST_HEIGHT: Record<Verdict, number> = {
  unjudged: 0,
  best: 0,
  good: 0.1,
  mistake: 0.45,
  blunder: 0.75,
};
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const YELLOW = 4;

/** The colour of a verdict, in the chart and in words. */
export function verdictColor(verdict: Verdict, look: Appearance): Color {
  const { good, dim, bad } = look.palette;
  return { unjudged: dim, best: good, good: dim, mistake: colorFor(YELLOW, look), blunder: bad }[
    verdict
  ];
}

/**
 * Draws the whole game in an area. Moves that do not fit side by side go on in further bands, like
 * lines of text. In a game too long even for that, a bar stands for the worst of several moves.
 */
export function drawChart(canvas: Canvas, area: Rect, chart: Chart): void {
  const { moves, selected } = chart;
  const mostBands = Math.max(1, Math.floor(area.height / BAND_LINES));
  const movesPerBar = Math.ceil(moves.length / (mostBands * area.width));
  const bars = Math.ceil(moves.length / movesPerBar);
  const bands = Math.ceil(bars / area.width);
  const barsPerBand = Math.ceil(bars / bands);
  const width = Math.min(WIDEST_BAR, Math.floor(area.width / barsPerBand));
  const height = Math.floor(area.height / bands);
  const worstLoss = moves.reduce((most, move) => Math.max(most, move?.loss ?? 0), 0);
  const rectOf = (bar: number): Rect => ({
    x: area.x + (bar % barsPerBand) * width,
    y: area.y + Math.floor(bar / barsPerBand) * height,
    width,
    height,
  });
  const writeUnder = (bar: number, text: string, style: Style): unknown =>
    canvas.text(rectOf(bar).x, rectOf(bar).y + height - 1, text, style);
  const { dim, text } = canvas.look.palette;
  const selectedBar = Math.floor(selected / movesPerBar);
  for (let bar = 0; bar < bars; bar++) {
    const index = worstOf(moves, bar * movesPerBar, movesPerBar);
    const rect = rectOf(bar);
    const isHovered = canvas.onClick(rect, () => chart.select(index));
    drawBar(canvas, { ...rect, height: height - 1 }, moves[index], worstLoss);
    const number = String(bar * movesPerBar + 1);
    const isUnderPointer = selectedBar >= bar && (selectedBar - bar) * width <= number.length;
    if (bar % barsPerBand === 0 && !isUnderPointer) writeUnder(bar, number, { ink: dim });
    if (bar === selectedBar || isHovered) {
      writeUnder(bar, '↑', { ink: bar === selectedBar ? text : dim, bold: true });
    }
  }
}

/** Names the colours of the marked moves at the right of an area's first line, if there is room. */
export function drawLegend(canvas: Canvas, { x, y, width }: Rect, room: number): void {
  const { look } = canvas;
  const verdicts = ['mistake', 'blunder'] as const;
  const needed = verdicts.map((verdict) => `▆${verdict}`).join(' ').length;
  if (needed > room || look.depth === 'none') return;
  let left = x + width - needed;
  for (const verdict of verdicts) {
    left = canvas.text(left, y, barGlyph(6, look), { ink: verdictColor(verdict, look) });
    left = canvas.text(left, y, verdict, { ink: look.palette.dim }) + 1;
  }
}

function worstOf(moves: Chart['moves'], first: number, count: number): number {
  let worst = first;
  for (let index = first; index < Math.min(first + count, moves.length); index++) {
    if ((moves[index]?.loss ?? -1) > (moves[worst]?.loss ?? -1)) worst = index;
  }
  return worst;
}

function drawBar(
  canvas: Canvas,
  { x, y, width, height }: Rect,
  move: MoveReview | undefined,
  worstLoss: number,
): void {
  const { look } = canvas;
  const { dim } = look.palette;
  const least = LEAST_HEIGHT[move?.verdict ?? 'best'];
  // Small slips stay low even in a game that has nothing worse.
  const most = move?.verdict === 'good' ? 0.3 : 1;
  const share = least + ((most - least) * (move?.loss ?? 0)) / (worstLoss || 1);
  const eighths = Math.max(1, Math.round(8 * height * share));
  const ink = move ? verdictColor(move.verdict, look) : dim;
  for (let line = 0; line < height; line++) {
    const filled = Math.max(0, Math.min(8, eighths - 8 * line));
    // A filled background has no hairline between one line and the next.
    const paper = filled === 8 && look.isPainted ? ink : undefined;
    const glyph = !move && filled > 0 ? '·' : barGlyph(filled, look);
    // Wide bars stand a column apart.
    canvas.text(x, y + height - 1 - line, glyph.repeat(Math.max(1, width - 1)), { ink, paper });
  }
}

function barGlyph(eighths: number, { isAscii }: Appearance): string {
  return (isAscii ? ' __..::##' : EIGHTHS)[eighths];
}
