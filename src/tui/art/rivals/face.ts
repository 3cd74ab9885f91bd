import type { Rival } from '../../../engine/match/versus';
import { clamp } from '../../../engine/range';
import { drawPixels } from '../../paint/big-text';
import type { Canvas } from '../../paint/canvas';
import { sampleRamp } from '../../paint/color';
import { centered, type Rect } from '../../paint/geometry';
import { type ShapePainter, Sprite } from '../../paint/sprite';
import type { Block } from '../../widgets/stack';
import { colorFor, rampFor } from '../pieces';
import { type Character, characterOf, type Mood } from './characters';
import { type Expression, EYES, MOUTHS } from './features';

const CLOUD = { width: 18, height: 6 };
const OUTLINE = ['   .-~~-.~-.  ', ' .(         ). ', '(             )', " `-._______.-' "];

const EXPRESSIONS: Partial<Record<Mood, Expression>> = {
  gloating: ['laughing', 'laugh'],
  shocked: ['wide', 'gasp'],
  worried: ['anxious', 'wobble'],
  won: ['laughing', 'laugh'],
  lost: ['crying', 'wail'],
};

const clouds = new Map<Character, Sprite>();

/** A rival as it looks at one moment. */
export interface Face {
  readonly rival: Pick<Rival, 'level'>;
  readonly mood: Mood;
  /** Where it looks: -1 to the left, 1 to the right. */
  readonly glance?: number;
}

/** A rival's face in the middle of some columns: painted where it can be, or else in letters. */
export function faceBlock(canvas: Canvas, area: Rect, face: Face, dropOrder?: number): Block {
  const isPainted = canvas.look.isPainted && area.width >= CLOUD.width;
  const character = characterOf(face.rival);
  const [weather, color] = character.weather;
  const expression = EXPRESSIONS[face.mood] ?? character.calm;
  const height = isPainted ? CLOUD.height : OUTLINE.length;
  return {
    height: height + 1,
    dropOrder,
    draw(y) {
      const draw = isPainted ? paintFace : writeFace;
      draw(canvas, { ...area, y, height }, character, expression, face.glance ?? 0);
      canvas.center(area, y + height, weather, { ink: colorFor(color, canvas.look), bold: true });
    },
  };
}

function paintFace(
  canvas: Canvas,
  area: Rect,
  character: Character,
  [eyes, mouth]: Expression,
  glance: number,
): void {
  const { look } = canvas;
  const at = centered(area, CLOUD);
  const cloud = clouds.get(character) ?? new Sprite(cloudPainter(character), CLOUD);
  clouds.set(character, cloud);
  cloud.draw(canvas, at, [rampFor(character.color, look)]);
  const inks = {
    '#': look.depth === 16 ? 0 : look.palette.iron.length > 1 ? look.palette.iron[0] : 16,
    o: look.palette.white,
    r: colorFor(1, look),
    t: sampleRamp(rampFor(6, look), 0.9),
  };
  const rows = ['', ...EYES[eyes][0].split('/'), '', ...MOUTHS[mouth][0].split('/')];
  drawPixels(canvas, { x: at.x + 4 + glance, y: at.y + 1 }, rows, inks);
}

function writeFace(
  canvas: Canvas,
  area: Rect,
  { color }: Character,
  [eyes, mouth]: Expression,
  glance: number,
): void {
  const ink = colorFor(color, canvas.look);
  OUTLINE.forEach((line, down) => canvas.center(area, area.y + down, line, { ink }));
  const middle = { x: area.x + glance, width: area.width };
  canvas.center(middle, area.y + 1, EYES[eyes][1], { bold: true });
  canvas.center(middle, area.y + 2, MOUTHS[mouth][1], { bold: true });
}

/** Each puff is lit from the upper left, and the cloud darkens toward its underside. */
function cloudPainter({ puffs, paleness }: Character): ShapePainter {
  return (x, y) => {
    const depth = Math.max(...puffs.map(([px, py, radius]) => radius - Math.hypot(x - px, y - py)));
    if (depth < 0) return undefined;
    const rim = 1 - clamp(depth / 0.3);
    return [1, paleness - 0.15 * y - 0.4 * rim * (y + 0.3 * x)];
  };
}
