import { clamp } from '../../../../engine/range';
import { RED } from '../../../../games/voyage/pieces';
import type { VoyageState } from '../../../../games/voyage/state';
import { SKIES } from '../../../../games/voyage/terms';
import { RIVAL_NAMES } from '../../../../games/voyage/tricks';
import { fillGradient } from '../../../art/landscape';
import { drawString } from '../../../art/pieces';
import { characterOf } from '../../../art/rivals/characters';
import type { Canvas, Style } from '../../../paint/canvas';
import { mix } from '../../../paint/color';
import { cellOfHeight, inset, type Rect, type Size } from '../../../paint/geometry';
import { BADGE, drawBadge } from './badges';
import { drawBalloon } from './balloons';
import { inkStyle } from './chips';
import { airColors } from './light';

/** What the route shows of a voyage. In a shop, the player is already bound for the next sky. */
type Progress = Pick<VoyageState, 'route' | 'sky' | 'phase' | 'status'>;

/** The least room for the route as a picture. In less it is a line, which needs 19 columns. */
export const LARGE_ROUTE: Size = { width: 70, height: 6 };

const MAX_STEP = 7;

/** A sky on the route, and the column of its mark. */
interface Stop {
  readonly x: number;
  readonly rival?: number;
  readonly isPassed: boolean;
  readonly isHere: boolean;
  /** The voyage ended here. */
  readonly isLost: boolean;
}

/**
 * Draws the ten skies across a rectangle: a line of stops, with a rival's initial at every second
 * one. A second line names the next rival, or all if there is room. From `LARGE_ROUTE` up, the
 * rivals wait above the line in a panorama of the day.
 */
export function drawRoute(canvas: Canvas, rect: Rect, progress: Progress): void {
  const isLarge = rect.width >= LARGE_ROUTE.width && rect.height >= LARGE_ROUTE.height;
  // The picture needs room for half a balloon at the first stop, and half a face at the last.
  const [before, after] = isLarge ? [2, BADGE.width >> 1] : [0, 0];
  const room = rect.width - 1 - before - after;
  const step = clamp(Math.floor(room / (SKIES - 1)), 1, MAX_STEP);
  const stops = stopsOf(progress, rect.x + before + ((room - step * (SKIES - 1)) >> 1), step);
  const y = rect.y + (isLarge ? BADGE.height : 0);
  // The mark of the present stop may stand out by a column at either end.
  canvas.clipped(inset(rect, -1, 0), () => {
    if (isLarge) drawPanorama(canvas, { ...rect, height: BADGE.height }, stops, step);
    drawTrack(canvas, y, stops, step);
    drawNames(canvas, { ...rect, y: y + 1 }, stops, step);
  });
}

function stopsOf({ route, sky, phase, status }: Progress, left: number, step: number): Stop[] {
  const here = sky + Number(phase === 'shop' || status === 'won');
  return route.map(({ rival }, index) => ({
    x: left + index * step,
    rival,
    isPassed: index + 1 < here,
    isHere: index + 1 === here,
    isLost: index + 1 === here && status === 'over',
  }));
}

function drawTrack(canvas: Canvas, y: number, stops: readonly Stop[], step: number): void {
  const { good, dim } = canvas.look.palette;
  for (const { x, isPassed } of stops.slice(0, -1)) {
    canvas.text(x + 1, y, (isPassed ? '━' : '·').repeat(step - 1), {
      ink: isPassed ? good : dim,
    });
  }
  for (const stop of stops) {
    const { x, rival, isPassed, isHere } = stop;
    const mark = isPassed
      ? rival
        ? '★'
        : '●'
      : rival
        ? RIVAL_NAMES[rival - 1][0]
        : isHere
          ? '●'
          : '○';
    const style = styleOf(canvas, stop);
    if (isHere && step > 2) canvas.text(x - 1, y, ` ${mark} `, style);
    else canvas.text(x, y, mark, style);
  }
}

function styleOf({ look }: Canvas, { rival, isPassed, isHere, isLost }: Stop): Style {
  const { accent, background, bad, dim, good } = look.palette;
  if (isHere) {
    return {
      ink: background,
      paper: isLost ? bad : accent,
      bold: true,
      inverse: look.depth === 'none',
    };
  }
  if (isPassed) return { ink: good };
  return rival ? inkStyle(characterOf({ level: rival }).color, look) : { ink: dim };
}

function drawNames(canvas: Canvas, line: Rect, stops: readonly Stop[], step: number): void {
  const { look } = canvas;
  const next = stops.find(({ rival, isPassed }) => rival && !isPassed);
  for (const stop of stops) {
    const { x, rival, isPassed } = stop;
    if (!rival || (step < 5 && stop !== next)) continue;
    const name = RIVAL_NAMES[rival - 1];
    const left = clamp(x - (name.length >> 1), line.x, line.x + line.width - name.length);
    const ink = isPassed
      ? look.palette.dim
      : inkStyle(characterOf({ level: rival }).color, look).ink;
    canvas.text(left, line.y, name, { ink, bold: stop === next });
  }
}

/** The day from dawn to night, with the rivals in it, and a balloon where the player is. */
function drawPanorama(canvas: Canvas, area: Rect, stops: readonly Stop[], step: number): void {
  const { look } = canvas;
  for (let x = area.x; x < area.x + area.width && look.hasScenery && look.isPainted; x++) {
    const sky = 1 + clamp((x - stops[0].x) / step, 0, SKIES - 1);
    const [before, after] = [airColors(Math.floor(sky), look), airColors(Math.ceil(sky), look)];
    const ramp =
      look.depth === 'true'
        ? before.map((color, index) => mix(color, after[index], sky % 1))
        : airColors(Math.round(sky), look);
    fillGradient(canvas, { ...area, x, width: 1 }, ramp);
  }
  for (const { x, rival, isPassed, isHere } of stops) {
    if (rival) drawBadge(canvas, { ...area, x: x - (BADGE.width >> 1), ...BADGE }, rival, isPassed);
    else if (isHere) {
      const cell = { x: x - 2, y: area.y + 1, ...cellOfHeight(2) };
      drawBalloon(canvas, cell, RED);
      drawString(canvas, cell, 1);
    }
  }
}
