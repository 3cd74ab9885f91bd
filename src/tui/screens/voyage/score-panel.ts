import { clamp } from '../../../engine/range';
import { formatNumber, plural } from '../../../engine/text/words';
import { loadoutOf } from '../../../games/voyage/loadout';
import { leftInBag } from '../../../games/voyage/sky';
import type { VoyageState } from '../../../games/voyage/state';
import type { Gain, SumStep } from '../../../games/voyage/sum';
import { POINTS_PER_BALLOON } from '../../../games/voyage/terms';
import { trickOf } from '../../../games/voyage/tricks';
import { cutTo } from '../../../layout/columns';
import type { Canvas } from '../../paint/canvas';
import { centerOf, inset, type Point, type Rect } from '../../paint/geometry';
import { drawVeil } from '../../paint/panes';
import { scoreBlock } from '../../panel/panel';
import { drawBar } from '../../widgets/bar';
import { type Block, drawStack, gap, type Note, noteBlock } from '../../widgets/stack';
import { drawBagCounts } from './art/balloons';
import { chipStyle, colorOfGain, formatGain, inkStyle, SUM_COLORS } from './art/chips';
import { hourOf } from './art/light';
import { drawRoute } from './art/route';

/** What stands to the right of the sky. */
export interface ScorePanel {
  readonly state: VoyageState;
  /** The sky's score as far as it has been seen, and what the aimed release would add to it. */
  readonly skyScore: number;
  readonly promised: number;
  readonly steps: readonly SumStep[];
  readonly total?: number;
  /** The step that has just arrived, which makes its side of the sum flash. */
  readonly arrived?: SumStep;
  readonly note?: Note;
}

/** The places that sparks fly to. */
export interface ScorePlaces {
  readonly points: Point;
  readonly mult: Point;
  readonly target: Point;
}

/** Draws the route, the target as it fills, the sum of a release, the trick and the bag. */
export function drawScorePanel(canvas: Canvas, rect: Rect, panel: ScorePanel): ScorePlaces {
  const { state, skyScore } = panel;
  const { accent, bad, dim } = canvas.look.palette;
  const area = inset(rect, 1, rect.height > 26 ? 1 : 0);
  const line = (draw: (y: number) => void, dropOrder?: number): Block => ({
    height: 1,
    dropOrder,
    draw,
  });
  const ends = (y: number, left: string, right: string, ink = dim): void => {
    canvas.text(area.x, y, left, { bold: true });
    canvas.text(area.x + area.width - right.length, y, right, { ink });
  };
  const releases = loadoutOf(state).terms.releases;
  const pips = '●'.repeat(state.releasesLeft).padEnd(releases, '○');
  const trick = trickOf(state.trick);
  const [target, sum] = [{ x: centerOf(area).x, y: 0 }, { y: 0 }];
  const bag = { x: area.x + 4, y: area.y + area.height - 2, width: area.width - 4, height: 2 };

  drawVeil(canvas, rect);
  drawStack(canvas, { ...area, height: area.height - bag.height }, [
    line((y) => ends(y, `Sky ${state.sky}`, hourOf(state.sky))),
    line((y) => drawRoute(canvas, { ...area, y, height: 1 }, state), 3),
    gap(7),
    scoreBlock(canvas, area, skyScore),
    line((y) => drawTargetBar(canvas, { ...area, y: (target.y = y) }, panel)),
    line((y) => ends(y, '', `of ${formatNumber(state.target)}`, accent)),
    line((y) => ends(y, `${state.releasesLeft} left`, pips, state.releasesLeft > 2 ? accent : bad)),
    gap(6),
    { height: 2, draw: (y) => drawProduct(canvas, { ...area, y: (sum.y = y) }, panel) },
    ...partsOf(panel.steps).map(([label, gain], index) =>
      line(
        (y) => {
          const text = formatGain(gain);
          canvas.text(area.x, y, cutTo(label, area.width - text.length - 1), { ink: dim });
          canvas.text(
            area.x + area.width - text.length,
            y,
            text,
            inkStyle(colorOfGain(gain), canvas.look),
          );
        },
        2 + index / 10,
      ),
    ),
    gap(5),
    noteBlock(canvas, area, panel.note ?? { text: '' }),
    noteBlock(
      canvas,
      area,
      { text: trick ? `${trick.name}: ${trick.sentence}` : '', tone: 'bad' },
      { dropOrder: 1 },
    ),
  ]);
  canvas.text(area.x, bag.y, 'Bag', { ink: dim });
  canvas.clipped(bag, () => drawBagCounts(canvas, bag, leftInBag(state)));
  return {
    target,
    points: { x: area.x + 3, y: sum.y },
    mult: { x: area.x + area.width - 3, y: sum.y },
  };
}

/** What the aimed release would add shows faintly beyond what has been scored. */
function drawTargetBar(
  canvas: Canvas,
  area: Rect,
  { state, skyScore, promised }: ScorePanel,
): void {
  const { good, accent } = canvas.look.palette;
  const columns = (score: number): number => area.width * clamp(score / state.target);
  const from = Math.ceil(columns(skyScore));
  const more = Math.max(0, Math.round(columns(skyScore + promised)) - from);
  const ink = skyScore + promised >= state.target ? good : accent;
  drawBar(canvas, area, skyScore / state.target);
  canvas.text(area.x + from, area.y, (canvas.look.isAscii ? ':' : '▒').repeat(more), { ink });
}

/** Points times mult on one line, and what that makes on the next. */
function drawProduct(
  canvas: Canvas,
  area: Rect,
  { state, skyScore, promised, steps, total, arrived }: ScorePanel,
): void {
  const { look } = canvas;
  const { accent, dim, good, raised } = look.palette;
  const { pointsSoFar = 0, multSoFar = 0 } = steps.at(-1) ?? {};
  const width = (area.width - 3) >> 1;
  const chip = (x: number, value: string, color: number): void => {
    const isFlashing = arrived !== undefined && colorOfGain(arrived) === color;
    const style =
      steps.length > 0 ? chipStyle(color, look, isFlashing) : { ink: dim, paper: raised };
    canvas.text(x, area.y, ' '.repeat(width), style);
    canvas.center({ x, width }, area.y, value, style);
  };
  chip(area.x, steps.length > 0 ? formatNumber(pointsSoFar) : 'points', SUM_COLORS.points);
  chip(area.x + area.width - width, steps.length > 0 ? String(multSoFar) : 'mult', SUM_COLORS.mult);
  canvas.center(area, area.y, '×', { bold: true });
  if (!total) return;
  const isEnough = promised > 0 && skyScore + promised >= state.target;
  canvas.center(area, area.y + 1, `= ${formatNumber(total)}${isEnough ? ' ✓' : ''}`, {
    ink: isEnough ? good : accent,
    bold: true,
  });
}

/** The parts of a sum that no charm stands for, with like steps joined. */
function partsOf(steps: readonly SumStep[]): [label: string, gain: Gain][] {
  const countOf = (kind: SumStep['kind']): number =>
    steps.filter((step) => step.kind === kind).length;
  const balloons = steps.reduce(
    (sum, step) => sum + (step.kind === 'balloons' ? step.count : 0),
    0,
  );
  const [links, large] = [countOf('link'), countOf('large')];
  const own: [count: number, label: string, gain: Gain][] = [
    [balloons, plural(balloons, 'balloon'), { points: balloons * POINTS_PER_BALLOON }],
    [links, plural(links, 'link'), { mult: links }],
    [large, plural(large, 'large region'), { mult: large }],
  ];
  return [
    ...own.filter(([count]) => count > 0).map(([, label, gain]): [string, Gain] => [label, gain]),
    ...steps.flatMap((step): [string, Gain][] => {
      if (step.kind === 'trick') return [[trickOf(step.id)?.name ?? '', step]];
      return step.kind === 'gold' ? [['Gold', step]] : [];
    }),
  ];
}
