import { BOTH_SEATS, type Seat, type Winner } from '../../../../engine/match/versus';
import { cutTo, widthOf } from '../../../../layout/columns';
import type { Table } from '../../../../play/table/table';
import { drawStar, rampFor } from '../../../art/pieces';
import { drawConfetti } from '../../../motion/particles';
import { drawBigText } from '../../../paint/big-text';
import type { Canvas } from '../../../paint/canvas';
import { sampleRamp } from '../../../paint/color';
import { cellOfHeight, centered, inset, type Rect } from '../../../paint/geometry';
import { drawFrame } from '../../../paint/panes';
import { type Block, drawStack, heightOf, type Note, noteBlock } from '../../../widgets/stack';
import type { SkyView } from './sky-view';

/** The balloon colours of the count, from 1 up: a traffic light. */
const COUNT_COLORS = [2, 4, 1];

const WIDEST_LINE = 22;

/** Sets some notes on a pane in the middle of a sky, under the count if there is one. */
export function drawSign(canvas: Canvas, sky: Rect, notes: readonly Note[], count?: number): void {
  const longest = Math.min(WIDEST_LINE, Math.max(9, ...notes.map(({ text }) => widthOf(text))));
  const width = Math.min(sky.width, longest + 4 + (longest % 2));
  const area = inset(centered(sky, { width, height: sky.height }), width > 16 ? 2 : 1, 0);
  const blocks = [
    ...(count === undefined ? [] : [countBlock(canvas, area, count)]),
    ...notes.map((note, index) =>
      noteBlock(canvas, area, note, { isCentered: true, bold: index === 0, dropOrder: index }),
    ),
  ];
  const pane = centered(sky, { width, height: Math.min(sky.height, heightOf(blocks) + 2) });
  canvas.fill(pane, canvas.look.palette.background);
  drawFrame(canvas, pane, { ink: canvas.look.palette.dim });
  drawStack(canvas, inset(pane, 1, 1), blocks);
}

/** Tells a spectator who plays each sky, and why nobody moves. */
export function drawSpectatorSigns(
  canvas: Canvas,
  skies: Readonly<Record<Seat, SkyView>>,
  table: Table,
): void {
  const { status, names, unready, roundClock } = table;
  for (const side of BOTH_SEATS) {
    let why = table.isPaused ? 'Paused' : '';
    if (table.awaitsReady) why = unready.has(side) ? 'Not ready yet' : 'Ready!';
    if (status.kind === 'reconnecting') {
      why = (status.seat ?? side) === side ? 'Cut off' : 'Waiting';
    }
    if (status.kind === 'closed') why = 'Ended';
    const notes: Note[] = [{ text: names[side], tone: 'accent' }, { text: why }];
    drawSign(canvas, skies[side].board.viewport.rect, notes, roundClock.count);
  }
}

/** Fades the loser's sky, and crowns the winner's, unless more rounds must decide the match. */
export function drawOutcome(
  canvas: Canvas,
  skies: Readonly<Record<Seat, SkyView>>,
  winner: Winner | undefined,
  { confettiMs, isRoundOnly }: { confettiMs?: number; isRoundOnly?: boolean } = {},
): void {
  const { palette, depth, isPainted } = canvas.look;
  for (const side of BOTH_SEATS) {
    const { rect } = skies[side].board.viewport;
    if (side !== winner) {
      if (depth === 'true') canvas.tint(rect, palette.background, 0.55);
      continue;
    }
    if (confettiMs !== undefined) drawConfetti(canvas, rect, confettiMs);
    const height = Math.min(7, rect.height >> 2, (rect.width - 1) >> 1);
    const star = centered(rect, cellOfHeight(height));
    if (isPainted && height > 2 && !isRoundOnly) drawStar(canvas, star, 'gold');
    canvas.center(
      rect,
      star.y + height,
      cutTo(isRoundOnly ? ' ROUND WON ' : ' W I N N E R ', rect.width + 1),
      {
        ink: palette.background,
        paper: palette.accent,
        bold: true,
        inverse: depth === 'none',
      },
    );
  }
}

function countBlock(canvas: Canvas, area: Rect, count: number): Block {
  const { look } = canvas;
  const ramp = rampFor(COUNT_COLORS[count - 1], look);
  const shades = [0.7, 0.55, 0.4].map((tone) => sampleRamp(ramp, tone));
  if (look.isAscii || area.height < 10) {
    const style = { ink: shades[1], bold: true, inverse: true };
    return { height: 1, draw: (y) => canvas.center(area, y, `  ${count}  `, style) };
  }
  const { x } = centered(area, { width: 3, height: 3 });
  return { height: 3, draw: (y) => drawBigText(canvas, { x, y }, String(count), () => shades) };
}
