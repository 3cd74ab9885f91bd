import { charmOf } from '../../../games/voyage/charms';
import type { VoyageState } from '../../../games/voyage/state';
import { MOST_CHARMS } from '../../../games/voyage/terms';
import { cutTo } from '../../../layout/columns';
import type { Canvas } from '../../paint/canvas';
import { centered, inset, type Rect } from '../../paint/geometry';
import { drawFrame, drawGlass } from '../../paint/panes';
import { scoreBlock } from '../../panel/panel';
import type { ResultCard } from '../../panel/result-card';
import { buttonRows, drawButtons } from '../../widgets/buttons';
import { type Block, drawStack, gap, heightOf, type Note, noteBlock } from '../../widgets/stack';
import { drawIcon, ICON_SIZE } from './art/icons';
import { beginInLight } from './art/light';
import { drawRoute, LARGE_ROUTE } from './art/route';
import { drawCharmNote } from './charm-panel';

const CHARM_PITCH = 13;
/** From so many lines, the route is a picture and still leaves room for all else. */
const ROOMY_HEIGHT = 28;

/** Draws the end of a voyage: the route, the score, the charms, and all that the result has to say. */
export function drawLastCard(
  canvas: Canvas,
  state: VoyageState,
  card: ResultCard,
  explained?: number,
): void {
  const { headline, nameInput, notes, buttons, help = '' } = card;
  const width = Math.min(canvas.width, 72);
  const area = inset(centered(canvas, { width, height: 0 }), 2, 0);
  const line = (note: Note, extra = {}): Block =>
    noteBlock(canvas, area, note, { isCentered: true, ...extra });
  const places: Rect[] = [];
  const drawCharms = (y: number): void => {
    const pitch = Math.min(CHARM_PITCH, Math.floor(area.width / MOST_CHARMS));
    const { x } = centered(area, { width: pitch * state.charms.length, height: 0 });
    state.charms.map(charmOf).forEach(({ id, name, color }, slot) => {
      const place = (places[slot] = {
        x: x + slot * pitch,
        y,
        width: pitch,
        height: ICON_SIZE.height,
      });
      drawIcon(canvas, place, id, color);
      canvas.center(place, y + place.height, cutTo(name, pitch - 1), { bold: true });
    });
  };
  const route = inset(area, -1, 0);
  const isRoomy = canvas.height >= ROOMY_HEIGHT && route.width >= LARGE_ROUTE.width;
  const routeHeight = isRoomy ? LARGE_ROUTE.height : 2;
  const blocks = [
    line(headline, { bold: true }),
    gap(8),
    scoreBlock(canvas, area, state.score, true),
    {
      height: routeHeight,
      draw: (y: number) =>
        drawRoute(canvas, { ...inset(route, isRoomy ? 0 : 4, 0), y, height: routeHeight }, state),
    },
    ...(state.charms.length > 0
      ? [{ height: ICON_SIZE.height + 1, dropOrder: 0.5, draw: drawCharms }]
      : []),
    gap(7),
    line({ text: help }),
    // The charms are shown above, and need no list in words.
    ...notes
      .filter(({ text }) => !text.startsWith('Charms:'))
      .map((note, index) => line(note, { dropOrder: 1 + index / 20 })),
    gap(6),
    ...(nameInput
      ? [
          {
            height: 2,
            draw: (y: number) =>
              nameInput.draw(canvas, centered(area, { width: 26, height: 0 }), y),
          },
        ]
      : []),
  ];
  const keyLines = Math.max(1, buttonRows(buttons, width - 2).length);
  const pane = centered(canvas, {
    width,
    height: Math.min(canvas.height, heightOf(blocks) + keyLines + 2),
  });
  const inside = inset(pane, 1, 1);

  beginInLight(canvas, state.sky);
  drawGlass(canvas, pane);
  drawFrame(canvas, pane, { ink: canvas.look.palette[headline.tone ?? 'dim'] });
  drawStack(canvas, { ...inside, height: inside.height - keyLines }, blocks);
  drawButtons(canvas, inside, buttons);
  drawCharmNote(canvas, state, places, explained, ({ x, y, height }) => ({
    x: x - 10,
    y: y + height + 1,
  }));
}
