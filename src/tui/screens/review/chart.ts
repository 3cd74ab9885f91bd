import type { MoveReview, Verdict } from '../../../review/review';
import { colorFor } from '../../art/pieces';
import type { Appearance } from '../../paint/appearance';
import type { Canvas } from '../../paint/canvas';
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
/** A band of bars takes at least this many lines. */
const BAND_LINES = 2;
/** The least share of the full height that a bar takes, so that marked moves stand out. */
const LEAST_HEIGHT: Record<Verdict, number> = { best: 0, good: 0.1, mistake: 0.45, blunder: 0.75 };
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const YELLOW = 4;

/** The colour of a verdict, in the chart and in words. */
export function verdictColor(verdict: Verdict, look: Appearance): Color {
  const { good, dim, bad } = look.palette;
  return { best: good, good: dim, mistake: colorFor(YELLOW, look), blunder: bad }[verdict];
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
  for (let bar = 0; bar < bars; bar++) {
    const first = bar * movesPerBar;
    const index = worstOf(moves, first, movesPerBar);
    const x = area.x + (bar % barsPerBand) * width;
    const rect = { x, y: area.y + Math.floor(bar / barsPerBand) * height, width, height };
    const isHovered = canvas.onClick(rect, () => chart.select(index));
    const isSelected = Math.floor(selected / movesPerBar) === bar;
    drawBar(canvas, rect, moves[index], worstLoss, isSelected || isHovered);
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
  isLit: boolean,
): void {
  const { look } = canvas;
  const { dim, raised, text } = look.palette;
  const least = LEAST_HEIGHT[move?.verdict ?? 'best'];
  // Small slips stay low even in a game that has nothing worse.
  const most = move?.verdict === 'good' ? 0.3 : 1;
  const share = least + ((most - least) * (move?.loss ?? 0)) / (worstLoss || 1);
  const eighths = Math.max(1, Math.round(8 * height * share));
  const ink = move ? verdictColor(move.verdict, look) : dim;
  for (let line = 0; line < height; line++) {
    const filled = Math.max(0, Math.min(8, eighths - 8 * line));
    const glyph = !move && filled > 0 ? '·' : barGlyph(filled, look);
    // Wide bars stand a column apart.
    const bar = glyph.repeat(Math.max(1, width - 1));
    if (isLit && filled === 0) {
      canvas.text(x, y + height - 1 - line, '│'.padEnd(bar.length), { ink: text, bold: true });
    } else
      canvas.text(x, y + height - 1 - line, bar, {
        ink: isLit ? text : ink,
        paper: isLit ? raised : undefined,
        inverse: isLit && look.depth === 'none',
      });
  }
}

function barGlyph(eighths: number, { isAscii }: Appearance): string {
  return (isAscii ? ' __..::##' : EIGHTHS)[eighths];
}
