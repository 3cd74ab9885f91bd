import type { Frame } from '../../engine/match/frames';
import { COLORS } from '../../engine/board/board';
import { Dice } from '../../engine/dice';
import { frameOf } from './board';
import type { Canvas } from './canvas';
import { type Note, styleOf } from './panel';
import { colorOf, middleOf } from './piece';
import type { Viewport } from './viewport';

const SPOTS_PER_CONFETTO = 14;

/** A few words in the board's top edge, where they hide no cell. */
export function drawRibbon(canvas: Canvas, viewport: Viewport, note: Note): void {
  const frame = frameOf(viewport);
  canvas.center(frame, frame.y, ` ${note.text} `, { ...styleOf(canvas, note), inverse: true });
}

/** The points of a pop, where it happened. */
export function drawPoints(canvas: Canvas, viewport: Viewport, { burst, points }: Frame): void {
  const inView = burst?.flatMap((cell) => viewport.rectOf(cell) ?? []) ?? [];
  if (inView.length === 0 || !points) return;
  const { x, y } = middleOf(inView[inView.length >> 1]);
  const text = ` +${points} `;
  const { rect } = viewport;
  const left = Math.max(
    rect.x,
    Math.min(x - (text.length >> 1), rect.x + rect.width - text.length),
  );
  canvas.text(left, y, text, { fg: canvas.look.palette.accent, bold: true, inverse: true });
}

/** Confetti and the good news, on a board that has been cleared. */
export function drawCelebration(
  canvas: Canvas,
  { rect }: Viewport,
  lines: readonly string[],
): void {
  const dice = Dice.fromSeed('confetti');
  for (let count = 0; count < (rect.width * rect.height) / SPOTS_PER_CONFETTO; count++) {
    const [x, y] = [rect.x + dice.below(rect.width), rect.y + dice.below(rect.height)];
    canvas.text(x, y, dice.pick(['·', '•', '~', "'"]), {
      fg: colorOf(dice.pick(COLORS), canvas.look),
      bold: true,
    });
  }
  const width = Math.max(...lines.map((line) => line.length)) + 8;
  const height = lines.length + 2;
  if (width > rect.width || height > rect.height) return;
  const card = {
    x: rect.x + ((rect.width - width) >> 1),
    y: rect.y + ((rect.height - height) >> 1),
    width,
    height,
  };
  const { background, good } = canvas.look.palette;
  canvas.fill(card, { bg: background });
  canvas.frame(card, { fg: good });
  lines.forEach((line, index) =>
    canvas.center(card, card.y + 1 + index, line, {
      fg: index === 0 ? good : undefined,
      bold: true,
    }),
  );
}
