import { clamp } from '../../../engine/range';
import { sentences } from '../../../engine/text/sentences';
import { charmOf } from '../../../games/voyage/charms';
import { charmStatus, charmTurnedOff } from '../../../games/voyage/loadout';
import type { VoyageState } from '../../../games/voyage/state';
import type { SumStep } from '../../../games/voyage/sum';
import { MOST_CHARMS } from '../../../games/voyage/terms';
import { describeGain } from '../../../games/voyage/words';
import { cutTo, wrap } from '../../../layout/columns';
import { colorFor } from '../../art/pieces';
import { drawRainbow } from '../../art/title';
import type { Canvas } from '../../paint/canvas';
import { mix } from '../../paint/color';
import { contains, inset, type Point, type Rect } from '../../paint/geometry';
import { drawFrame, drawVeil } from '../../paint/panes';
import { chipStyle, colorOfGain, drawCoins, formatGain, inkStyle } from './art/chips';
import { drawIcon, ICON_SIZE, iconSizeIn } from './art/icons';

/** What the charms show beside themselves. */
export interface CharmActivity {
  /** The steps of the sum that is previewed, or that is being added up. */
  readonly steps: readonly SumStep[];
  /** The slot of the charm whose step is being added right now. */
  readonly jumping?: number;
}

/** Draws the purse, and under it a place for each charm. Returns those places. */
export function drawCharmPanel(
  canvas: Canvas,
  rect: Rect,
  state: VoyageState,
  activity: CharmActivity,
): Rect[] {
  const roomy = rect.height > 26 ? 1 : 0;
  const area = inset(rect, 1, roomy);
  const pitch = Math.min(ICON_SIZE.height + 1, Math.floor((area.height - 2) / MOST_CHARMS));
  // The scenery stays open below the last charm.
  drawVeil(canvas, {
    ...rect,
    height: Math.min(
      rect.height,
      roomy + 2 + pitch * state.charms.length + (state.charms.length === MOST_CHARMS ? 3 : 0),
    ),
  });
  drawRainbow(canvas, area, 'VOYAGE');
  canvas.text(area.x, area.y + 1, `${state.charms.length} of ${MOST_CHARMS} charms`, {
    ink: canvas.look.palette.dim,
  });
  drawCoins(canvas, { x: area.x + area.width, y: area.y }, state.coins);
  return Array.from({ length: MOST_CHARMS }, (_, slot) => {
    const place = {
      x: rect.x,
      y: area.y + 2 + slot * pitch,
      width: rect.width,
      height: Math.min(pitch, ICON_SIZE.height),
    };
    if (slot < state.charms.length) drawHeldCharm(canvas, place, state, slot, activity);
    return place;
  });
}

/** Draws the charm in a slot as its picture, its name, its count and what it adds; or the empty place. */
export function drawHeldCharm(
  canvas: Canvas,
  place: Rect,
  state: VoyageState,
  slot: number,
  { steps, jumping }: CharmActivity,
): void {
  const { look } = canvas;
  const { dim, raised, accent, bad } = look.palette;
  const id = state.charms.at(slot);
  const picture = place.width >= 15 ? iconSizeIn(place, look) : undefined;
  const icon = {
    x: place.x + 1,
    y: place.y,
    width: picture?.width ?? 4,
    height: place.height,
  };
  const middle = place.y + ((place.height - 1) >> 1);
  if (!id) {
    return canvas.center(icon, middle + Number(picture?.height === ICON_SIZE.height), '○', {
      ink: look.depth === 'true' ? mix(raised, dim, 0.3) : dim,
    });
  }

  const charm = charmOf(id);
  const gains = steps.filter((step) => step.kind === 'charm' && step.slot === slot);
  const isOff = state.phase === 'sky' && id === charmTurnedOff(state);
  if (gains.length > 0 && look.depth === 'true') {
    canvas.fill(place, colorFor(charm.color, look), slot === jumping ? 0.45 : 0.16);
  }
  drawIcon(canvas, icon, id, charm.color, { isLit: slot === jumping, isOff });

  const x = icon.x + icon.width + 1;
  const room = place.x + place.width - x;
  const isTall = place.height >= ICON_SIZE.height;
  const linesOf = (text: string, width: number): string[] =>
    isTall ? wrap(text, width) : [cutTo(text, width)];
  // A long name takes the gap beside its picture too.
  const names = linesOf(charm.name, room + 1);
  const status = isOff ? 'turned off' : charmStatus(state, slot);
  const statuses = status ? linesOf(status, room) : [];
  const top = place.y + Number(isTall && names.length + statuses.length <= 2);
  const below = top + names.length;
  names.forEach((name, line) =>
    canvas.text(x - Number(name.length > room), top + line, name, {
      ink: isOff ? dim : gains.length > 0 ? accent : undefined,
      bold: true,
    }),
  );
  if (gains.length === 0) {
    statuses.forEach((text, line) =>
      canvas.text(x, below + line, text, { ink: isOff ? bad : dim }),
    );
  }
  gains.forEach((gain, line) => {
    const text = describeGain(gain).length + 2 > room ? formatGain(gain) : describeGain(gain);
    canvas.text(x, below + line, ` ${text} `, chipStyle(colorOfGain(gain), look));
  });
}

/**
 * Explains the charm in a slot, or else the one whose place is under the mouse. Its card stands as
 * near to `cornerFor` that place as the window allows.
 */
export function drawCharmNote(
  canvas: Canvas,
  state: VoyageState,
  places: readonly Rect[],
  explained: number | undefined,
  cornerFor: (place: Rect) => Point,
): void {
  const { pointer } = canvas;
  const slot = explained ?? places.findIndex((place) => pointer && contains(place, pointer));
  if (!(slot in places && slot in state.charms)) return;
  const near = cornerFor(places[slot]);
  const { name, sentence, color } = charmOf(state.charms[slot]);
  const status = charmStatus(state, slot);
  const width = Math.min(34, canvas.width);
  const lines = wrap(sentences(sentence, status && `Now: ${status}.`), width - 4);
  const height = lines.length + 2;
  const card = {
    x: clamp(near.x, 0, canvas.width - width),
    y: clamp(near.y, 0, canvas.height - height - 1),
    width,
    height,
  };
  const style = inkStyle(color, canvas.look);
  canvas.fill(card, canvas.look.palette.background);
  drawFrame(canvas, card, style);
  canvas.text(card.x + 2, card.y, ` ${name} `, style);
  lines.forEach((line, down) => canvas.text(card.x + 2, card.y + 1 + down, line));
}
