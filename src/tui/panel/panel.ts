import { formatNumber } from '../../engine/text/words';
import type { Art } from '../../engine/view/art';
import type { Field } from '../../engine/view/view';
import { drawRainbow } from '../art/title';
import { bigWidth, drawBigText } from '../paint/big-text';
import type { Canvas } from '../paint/canvas';
import { inset, type Rect } from '../paint/geometry';
import { drawGlass } from '../paint/panes';
import { type Button, buttonRows, drawButtons, lastButtons } from '../widgets/buttons';
import { type Block, drawStack, gap, type Note, noteBlock } from '../widgets/stack';
import { fieldBlocks, fieldLines } from './fields';
import type { PanelLayout } from './layout';

/** What is shown beside the board. */
export interface Panel {
  readonly title: string;
  readonly subtitle: string;
  readonly art: Art;
  readonly score: number;
  /** Set where points are not the aim, so that the score is one small field among others. */
  readonly isScoreMinor?: boolean;
  readonly best?: number;
  readonly fields: readonly Field[];
  /** A line under the fields, such as the stars that are still to be had. */
  readonly notice?: Note;
  /** What is happening, or what the aim would do. */
  readonly message: Note;
  readonly lesson?: string;
  readonly buttons: readonly Button[];
}

/** The lines that are kept for the message, so that nothing above it moves as it changes. */
const MESSAGE_LINES = 3;

/** Draws the panel: what matters now from the top, and a few keys at the bottom. */
export function drawPanel(
  canvas: Canvas,
  { panel: rect, isBeside }: PanelLayout,
  panel: Panel,
): void {
  drawGlass(canvas, rect);
  const area = inset(rect, isBeside && rect.width >= 30 ? 2 : 1, rect.height > 25 ? 1 : 0);
  const keys = inset(area, -1, 0);
  const available = panel.buttons.filter(({ isAvailable }) => isAvailable ?? true);
  const buttons = isBeside ? panel.buttons : lastButtons(available, keys.width);
  drawButtons(canvas, keys, buttons, !isBeside);

  const message = noteBlock(canvas, area, panel.message);
  const lesson = noteBlock(
    canvas,
    area,
    { text: panel.lesson ?? '', tone: 'good' },
    { dropOrder: 1 },
  );
  const blocks = isBeside
    ? [
        gap(9),
        ...headingBlocks(canvas, area, panel),
        gap(5),
        ...figureBlocks(canvas, area, panel),
        ...(panel.notice ? [noteBlock(canvas, area, panel.notice, { dropOrder: 2 })] : []),
        gap(3),
        ...(panel.lesson ? [lesson, gap(3)] : []),
        { ...message, height: Math.max(message.height, MESSAGE_LINES - (panel.lesson ? 1 : 0)) },
      ]
    : [
        ...fieldLines(
          canvas,
          area,
          [...leadFields(panel), scoreField(panel), ...minorFields(panel)],
          panel.art,
        ),
        message,
        lesson,
      ];
  drawStack(
    canvas,
    { ...area, height: area.height - buttonRows(buttons, keys.width).length },
    blocks,
  );
}

function headingBlocks(canvas: Canvas, area: Rect, panel: Panel): Block[] {
  const { title, subtitle } = panel;
  return [
    {
      height: 1,
      dropOrder: panel.isScoreMinor ? 6 : 4,
      draw: (y) => drawRainbow(canvas, { x: area.x, y }, title.toUpperCase()),
    },
    noteBlock(canvas, area, { text: subtitle, tone: 'dim' }, { dropOrder: 2 }),
  ];
}

/** What decides the next move, then the score, then the rest. */
function figureBlocks(canvas: Canvas, area: Rect, panel: Panel): Block[] {
  const rows = (fields: Field[]): Block[] => fieldBlocks(canvas, area, fields, panel.art);
  const lead = rows(leadFields(panel));
  return [
    ...(lead.length > 0 ? [...lead, gap(6)] : []),
    ...(panel.isScoreMinor
      ? rows([scoreField(panel), ...minorFields(panel)])
      : [...scoreBlocks(canvas, area, panel), gap(8), ...rows(minorFields(panel))]),
  ];
}

function leadFields({ fields }: Panel): Field[] {
  return fields.filter(({ isMinor }) => !isMinor);
}

function minorFields({ fields }: Panel): Field[] {
  return fields.filter(({ isMinor }) => isMinor);
}

function scoreField({ score }: Panel): Field {
  return { label: 'Score', value: score };
}

function scoreBlocks(canvas: Canvas, area: Rect, { score, best }: Panel): Block[] {
  const { dim, good } = canvas.look.palette;
  const draw = (y: number): void => {
    canvas.text(area.x, y, 'Score', { ink: dim });
    if (!best) return;
    const text = `Best ${formatNumber(best)}`;
    canvas.text(area.x + area.width - text.length, y, text, { ink: score > best ? good : dim });
  };
  return [{ height: 1, draw }, scoreBlock(canvas, area, score)];
}

/** A score in large digits, or in plain ones where those would not fit or cannot be drawn. */
export function scoreBlock(canvas: Canvas, area: Rect, score: number, isCentered = false): Block {
  const { palette, isAscii, depth, theme } = canvas.look;
  const width = bigWidth(String(score));
  if (isAscii || width > area.width) {
    const plain = noteBlock(
      canvas,
      area,
      { text: formatNumber(score), tone: 'accent' },
      { isCentered, bold: true },
    );
    return { ...plain, height: 2 };
  }
  const ramp =
    depth === 'true' && theme !== 'light' ? [palette.text, palette.accent] : [palette.text];
  const x = area.x + (isCentered ? (area.width - width) >> 1 : 0);
  return { height: 3, draw: (y) => drawBigText(canvas, { x, y }, String(score), () => ramp) };
}
