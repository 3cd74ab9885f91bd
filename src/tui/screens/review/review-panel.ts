import type { LossUnit } from '../../../engine/review/judge';
import { describeMoveLoss, isMarked, type MoveReview } from '../../../engine/review/review';
import { capitalize, formatNumber } from '../../../engine/text/words';
import type { Art } from '../../../engine/view/art';
import type { Field } from '../../../engine/view/view';
import { cutTo } from '../../../layout/columns';
import { drawRainbow } from '../../art/title';
import type { Canvas } from '../../paint/canvas';
import { inset, type Rect } from '../../paint/geometry';
import { drawGlass } from '../../paint/panes';
import { fieldLines } from '../../panel/fields';
import type { PanelLayout } from '../../panel/layout';
import { drawBar } from '../../widgets/bar';
import { type Button, buttonRows, drawButtons } from '../../widgets/buttons';
import { type Block, drawStack, gap, type Note, noteBlock } from '../../widgets/stack';
import { type Chart, drawChart, drawLegend, verdictColor } from './chart';
import type { TaggedMove } from './move-tags';

const TITLE = 'REVIEW';
const NARROW = 24;

/** A move that can be chosen in the panel, and watched. */
export interface MoveRow extends TaggedMove {
  readonly label: string;
  readonly isChosen: boolean;
  watch(): void;
}

/** What the review says beside the board. */
export interface ReviewPanel extends Chart {
  readonly unit: LossUnit | undefined;
  /** The whole game in a line; until it is known, the share of the work that is done. */
  readonly summary: Note | number;
  /** The habit that cost most, in a sentence. */
  readonly habit: string;
  /** What the player could see coming, which a reason may speak of. */
  readonly coming: readonly Field[];
  readonly art: Art;
  readonly rows: readonly MoveRow[];
  readonly buttons: readonly Button[];
}

/** Draws the summary, the chart, and what there is to say about the selected move. */
export function drawReviewPanel(
  canvas: Canvas,
  { panel: rect, isBeside }: PanelLayout,
  panel: ReviewPanel,
): void {
  const isTall = rect.height > 25;
  const area = inset(rect, 1, isTall ? 1 : 0);
  const review = panel.moves.at(panel.selected);
  // A narrow panel needs the lines for its words.
  const height = !isBeside ? 2 : isTall ? 9 : area.width < NARROW ? 3 : 6;
  const chart: Block = { height, draw: (y) => drawChart(canvas, { ...area, y, height }, panel) };
  const title: Block = {
    height: 1,
    dropOrder: 3,
    draw(y) {
      drawRainbow(canvas, { x: area.x, y }, TITLE);
      drawLegend(canvas, { ...area, y }, area.width - TITLE.length - 1);
    },
  };
  const blocks = [
    title,
    summaryBlock(canvas, area, panel.summary),
    gap(9),
    chart,
    gap(9),
    headingBlock(canvas, area, panel, review),
    noteBlock(canvas, area, { text: costOf(panel.unit, review), tone: 'dim' }, { dropOrder: 1 }),
    ...fieldLines(canvas, area, panel.coming, panel.art),
    gap(8),
    ...panel.rows.map((row) => rowBlock(canvas, area, row)),
    gap(5),
    noteBlock(canvas, area, { text: review?.why ?? '' }),
    gap(7),
    noteBlock(canvas, area, { text: panel.habit, tone: 'accent' }, { dropOrder: 4 }),
  ];
  const keys = inset(area, -1, 0);
  drawGlass(canvas, rect);
  const keyLines = buttonRows(panel.buttons, keys.width).length;
  drawStack(canvas, { ...area, height: area.height - keyLines }, blocks);
  drawButtons(canvas, keys, panel.buttons, !isBeside);
}

/** It keeps two lines, so that the chart does not move when the work is done. */
function summaryBlock(canvas: Canvas, area: Rect, summary: Note | number): Block {
  if (typeof summary !== 'number') {
    const block = noteBlock(canvas, area, summary, { dropOrder: 2, bold: true });
    return { ...block, height: Math.max(2, block.height) };
  }
  const draw = (y: number): void => {
    canvas.text(area.x, y, 'Looking at every move…', { ink: canvas.look.palette.dim });
    drawBar(canvas, { ...area, y: y + 1 }, summary);
  };
  return { height: 2, dropOrder: 2, draw };
}

function headingBlock(canvas: Canvas, area: Rect, chart: Chart, review?: MoveReview): Block {
  const draw = (y: number): void => {
    const [number, count] = [chart.selected + 1, chart.moves.length].map(formatNumber);
    const place = `${number} of ${count}`;
    const fits = `Move ${place} Unjudged`.length <= area.width;
    canvas.text(area.x, y, fits ? `Move ${place}` : place, { bold: true });
    if (!review) return;
    const word = review.missedAt && !isMarked(review) ? 'Again' : capitalize(review.verdict);
    const ink = verdictColor(review.verdict, canvas.look);
    canvas.text(area.x + area.width - word.length, y, word, { ink, bold: true });
  };
  return { height: 1, draw };
}

function costOf(unit: LossUnit | undefined, review?: MoveReview): string {
  if (!review) return 'Not looked at yet.';
  if (review.missedAt && !isMarked(review)) return `Charged at move ${review.missedAt}.`;
  // In a game that is won or lost, the reason says what is known.
  return isMarked(review) && unit && unit !== 'wins'
    ? `Cost ${describeMoveLoss(unit, review.loss)}.`
    : '';
}

function rowBlock(canvas: Canvas, area: Rect, row: MoveRow): Block {
  const draw = (y: number): void => {
    const { raised, accent } = canvas.look.palette;
    const rect = { ...area, y, height: 1 };
    const isHovered = canvas.onClick(rect, () => row.watch());
    if (row.isChosen || isHovered) canvas.fill(rect, raised, row.isChosen ? 1 : 0.5);
    const x = canvas.text(area.x, y, row.isChosen ? '» ' : '  ', { ink: accent, bold: true });
    const after = canvas.text(x, y, row.tag.padEnd(7), { ink: row.color, bold: true });
    const room = area.x + area.width - after;
    // The points, which follow two spaces, are the first to go.
    const label = row.label.length <= room ? row.label : row.label.split('  ')[0];
    canvas.text(after, y, cutTo(label, room));
  };
  return { height: 1, draw };
}
