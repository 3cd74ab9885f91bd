import type { VoyageState } from '../../../../games/voyage/state';
import { SKIES } from '../../../../games/voyage/terms';
import { RIVAL_NAMES } from '../../../../games/voyage/tricks';
import { colorFor } from '../../../art/pieces';
import { characterOf } from '../../../art/rivals/characters';
import type { Canvas } from '../../../paint/canvas';
import { centered, type Rect } from '../../../paint/geometry';

/**
 * Draws the ten skies on one line: a dot for each, or the initial of the rival who guards it. With a
 * second line, the rivals are named there.
 */
export function drawRoute(canvas: Canvas, area: Rect, state: VoyageState): void {
  const { look } = canvas;
  const { accent, background, bad, dim, good } = look.palette;
  const step = Math.min(7, Math.floor((area.width - 1) / (SKIES - 1)));
  const { x } = centered(area, { width: step * (SKIES - 1) + 1, height: 1 });
  const passed = state.status === 'won' || state.phase === 'shop' ? state.sky : state.sky - 1;
  state.route.forEach(({ rival }, index) => {
    const [at, isPassed] = [x + index * step, index < passed];
    const name = rival ? RIVAL_NAMES[rival - 1] : '';
    const ink = rival ? colorFor(characterOf({ level: rival }).color, look) : isPassed ? good : dim;
    const here = {
      ink: background,
      paper: state.status === 'over' ? bad : accent,
      bold: true,
      inverse: look.depth === 'none',
    };
    if (index < SKIES - 1)
      canvas.text(at + 1, area.y, (isPassed ? '━' : '·').repeat(step - 1), {
        ink: isPassed ? good : dim,
      });
    canvas.text(
      at,
      area.y,
      name.charAt(0) || (index <= passed ? '●' : '○'),
      index === passed ? here : { ink, bold: isPassed || name !== '' },
    );
    if (area.height > 1) canvas.text(at - (name.length >> 1), area.y + 1, name, { ink });
  });
}
