import { sentences } from '../../../engine/text/sentences';
import { formatNumber } from '../../../engine/text/words';
import type { BagChange } from '../../../games/voyage/bag-changes';
import type { Rarity } from '../../../games/voyage/charms/charm';
import { goodsOf, refuseShopMove, salePrice } from '../../../games/voyage/shop';
import type { ShopMove, VoyageState } from '../../../games/voyage/state';
import { MOST_CHARMS } from '../../../games/voyage/terms';
import { describeTrick } from '../../../games/voyage/words';
import { cutTo, wrap } from '../../../layout/columns';
import { colorFor } from '../../art/pieces';
import type { Canvas } from '../../paint/canvas';
import { mix } from '../../paint/color';
import { cellOfHeight, centered, inset, type Rect } from '../../paint/geometry';
import { drawFrame, drawGlass } from '../../paint/panes';
import { drawStack, gap, type Note, noteBlock } from '../../widgets/stack';
import { drawBagCounts, drawBalloon } from './art/balloons';
import { chipStyle, drawCoins, inkStyle, SUM_COLORS } from './art/chips';
import { drawIcon, ICON_SIZE, iconSizeIn } from './art/icons';
import { beginInLight } from './art/light';
import { drawRoute } from './art/route';
import { drawCharmNote, drawHeldCharm } from './charm-panel';

const WIDEST_CARD = 22;
const ROOMY_CARD = 19;
const TALLEST_CARD = 16;
/** The balloon colour of a card's frame. */
const RARITY_COLORS: Record<Rarity, number> = { common: 3, uncommon: 2, rare: 5 };
const BAG_COLOR = 7;

/** An offer, or a charm that is held, as the move that buys or sells it. */
export type ShopChoice = Extract<ShopMove, { index: number }>;

/** What a player adds to the picture of a shop. */
export interface ShopExtras {
  readonly chosen?: ShopChoice;
  readonly note?: Note;
  /** The slot of a charm to explain, in place of the chosen one. */
  readonly explained?: number;
  /** Called for a click on a card or a charm. */
  readonly click?: (choice: ShopChoice) => void;
}

/** Draws a shop in the whole window but for its last line: the pay, the cards, what is held, and what waits. */
export function drawShop(canvas: Canvas, state: VoyageState, extras: ShopExtras): void {
  const { background, dim, good } = canvas.look.palette;
  const pitch = Math.min(WIDEST_CARD, Math.floor(canvas.width / MOST_CHARMS));
  const heldHeight = canvas.height < 24 ? 2 : ICON_SIZE.height;
  const cardHeight = Math.min(TALLEST_CARD, canvas.height - heldHeight - 7);
  const area = centered(
    { x: 0, y: 0, width: canvas.width, height: canvas.height - 1 },
    { width: MOST_CHARMS * pitch, height: cardHeight + heldHeight + 6 },
  );
  const [head, foot] = [
    { ...area, height: 2 },
    { ...area, y: area.y + 2 + cardHeight, height: heldHeight + 4 },
  ];
  const right = area.x + area.width - 1;
  beginInLight(canvas, state.sky);

  canvas.fill(head, background);
  canvas.text(area.x + 1, head.y, `Sky ${state.sky} won!`, { ink: good, bold: true });
  drawRoute(canvas, { x: area.x + 15, y: head.y, width: area.width - 30, height: 1 }, state);
  drawCoins(canvas, { x: right, y: head.y }, state.coins);
  const pay = state.payments.map(({ why, coins }) => `+$${coins} ${why}`).join('   ');
  canvas.text(area.x + 1, head.y + 1, cutTo(pay, area.width - 2), { ink: dim });

  const left = area.x + (((MOST_CHARMS - state.offers.length) * pitch) >> 1);
  state.offers.forEach((_, index) => {
    const card = { x: left + index * pitch, y: area.y + 2, width: pitch, height: cardHeight };
    drawCard(canvas, card, state, index, extras);
  });

  canvas.fill(foot, background);
  const places = Array.from({ length: MOST_CHARMS }, (_, slot) => ({
    x: area.x + slot * pitch,
    y: foot.y,
    width: pitch,
    height: heldHeight,
  }));
  places.forEach((place, slot) => drawHeld(canvas, place, state, slot, extras));
  const y = foot.y + heldHeight;
  canvas.text(area.x + 1, y, `Bag of ${state.bag.length}`, { ink: dim });
  drawBagCounts(canvas, { x: area.x + 12, y, width: area.width - 13, height: 1 }, state.bag);
  const words = { x: area.x + 1, y: y + 1, width: area.width - 2, height: 3 };
  const next = sentences(
    `Next: sky ${state.sky + 1}, target ${formatNumber(state.route[state.sky].target)}.`,
    describeTrick(state),
  );
  drawStack(canvas, words, [
    noteBlock(
      canvas,
      words,
      { text: next, tone: state.trick ? 'bad' : undefined },
      { dropOrder: 1 },
    ),
    noteBlock(canvas, words, extras.note ?? { text: '' }),
  ]);

  const { chosen, explained = chosen?.kind === 'sell' ? chosen.index : undefined } = extras;
  drawCharmNote(canvas, state, places, explained, ({ x, y }) => ({ x, y: y - 5 }));
}

function drawCard(
  canvas: Canvas,
  card: Rect,
  state: VoyageState,
  index: number,
  { chosen, click }: ShopExtras,
): void {
  const { look } = canvas;
  const { accent, dim, raised, text } = look.palette;
  const offer = state.offers[index];
  const goods = goodsOf(offer);
  const choice = { kind: 'buy', index } as const;
  const isChosen = chosen?.kind === 'buy' && chosen.index === index;
  const isHovered = click !== undefined && canvas.onClick(card, () => click(choice));
  const color = 'rarity' in goods ? RARITY_COLORS[goods.rarity] : BAG_COLOR;
  const inside = inset(card, 1, 1);

  drawGlass(canvas, card);
  if (isChosen && look.depth === 'true') {
    canvas.fill(card, mix(raised, colorFor(color, look), 0.12));
  }
  const frame = isChosen
    ? { ink: accent, bold: true }
    : isHovered
      ? { ink: text }
      : { ink: inkStyle(color, look).ink };
  drawFrame(canvas, card, frame);
  const kind = 'rarity' in goods ? goods.rarity : 'your bag';
  canvas.center(card, card.y, isChosen ? `» ${kind} «` : ` ${kind} `, frame);
  const lines = wrap(goods.sentence, inside.width).length + wrap(goods.name, inside.width).length;
  // On narrow cards, large pictures would fit beside only some of the sentences.
  const width = card.width >= ROOMY_CARD ? inside.width : ICON_SIZE.width;
  const room = { width, height: inside.height - lines };
  const height = iconSizeIn(room, look)?.height ?? 1;
  const picture = (y: number): void => {
    const rect = { ...inside, y, height };
    if ('rarity' in goods) {
      drawIcon(canvas, rect, goods.id, goods.color, { isLit: isChosen && height > 1 });
    } else drawBagChange(canvas, rect, goods);
  };
  drawStack(canvas, inside, [
    { height, dropOrder: 1, draw: picture },
    noteBlock(
      canvas,
      inside,
      { text: goods.name, tone: isChosen ? 'accent' : undefined },
      { isCentered: true, bold: true },
    ),
    gap(),
    noteBlock(
      canvas,
      inside,
      { text: goods.sentence, tone: isChosen ? undefined : 'dim' },
      { isCentered: true },
    ),
  ]);
  const price = ` $${offer.price} `;
  const style = refuseShopMove(state, choice) ? { ink: dim } : chipStyle(SUM_COLORS.coins, look);
  canvas.center(card, card.y + card.height - 1, price, style);
}

/** The balloon that leaves the bag, and the one that comes. */
function drawBagChange(canvas: Canvas, rect: Rect, { takes, adds }: BagChange): void {
  const { bad, good } = canvas.look.palette;
  const cell =
    rect.height > 1
      ? cellOfHeight(rect.height > 4 && rect.width >= 15 ? 3 : 2)
      : { width: 3, height: 1 };
  const sides = [
    { pieces: takes, sign: '-', ink: bad },
    { pieces: adds, sign: '+', ink: good },
  ].filter(({ pieces }) => pieces.length > 0);
  const pitch = cell.width + (rect.height > 1 ? 1 : 3);
  const { x } = centered(rect, { width: pitch * sides.length - 1, height: 1 });
  sides.forEach(({ pieces, sign, ink }, index) => {
    const at = { x: x + index * pitch, y: rect.y + ((rect.height - cell.height) >> 1), ...cell };
    const count = `${sign}${pieces.length}`;
    drawBalloon(canvas, at, pieces[0]);
    if (rect.height > 1) canvas.center(at, at.y + cell.height, count, { ink, bold: true });
    else canvas.text(at.x + cell.width, at.y, count, { ink, bold: true });
  });
}

function drawHeld(
  canvas: Canvas,
  place: Rect,
  state: VoyageState,
  slot: number,
  { chosen, click }: ShopExtras,
): void {
  const id = state.charms.at(slot);
  const isChosen = chosen?.kind === 'sell' && chosen.index === slot;
  if (isChosen) canvas.fill(place, canvas.look.palette.raised);
  drawHeldCharm(canvas, { ...place, x: place.x - 1, width: place.width + 1 }, state, slot, {
    steps: [],
    jumping: isChosen ? slot : undefined,
  });
  if (!id) return;
  if (click) canvas.onClick(place, () => click({ kind: 'sell', index: slot }));
  if (place.height < ICON_SIZE.height) {
    // The price takes the line of the charm's status.
    const line = { ...place, y: place.y + place.height - 1, height: 1 };
    canvas.fill(line, canvas.ground[canvas.indexOf(line.x, line.y)]);
  }
  const text = `sell $${salePrice(id)}`;
  const style = isChosen
    ? chipStyle(SUM_COLORS.coins, canvas.look)
    : { ink: canvas.look.palette.dim };
  canvas.text(
    place.x + Math.min(ICON_SIZE.width + 1, place.width - text.length),
    place.y + place.height - 1,
    text,
    style,
  );
}
