import type { Cell } from '../../../../engine/board/board';
import { clamp } from '../../../../engine/range';
import { formatNumber } from '../../../../engine/text/words';
import { voyage } from '../../../../games/voyage';
import { CHARMS, charmsAmong } from '../../../../games/voyage/charms';
import { type Collection, collectionOf, startOf } from '../../../../games/voyage/records';
import { dailyStart } from '../../../../games/voyage/share';
import { ALTITUDES, bagOf, BAGS, type VoyageOptions } from '../../../../games/voyage/starts';
import { cutTo } from '../../../../layout/columns';
import { lastStart } from '../../../../play/results/locks';
import { nextDailyTime, onNewDaily } from '../../../../play/results/next-daily';
import { firstTry } from '../../../../play/results/standing';
import { dailyGame, newGame } from '../../../../play/session/new-game';
import { today } from '../../../../play/session/seeds';
import type { HistoryEntry } from '../../../../store/entries';
import type { Canvas } from '../../../paint/canvas';
import type { Rect } from '../../../paint/geometry';
import type { App, Screen } from '../../../screen';
import type { Button } from '../../../widgets/buttons';
import { drawPage } from '../../../widgets/page';
import { type Block, drawStack, gap, noteBlock } from '../../../widgets/stack';
import { ScoresScreen } from '../../scores';
import { shareStored } from '../../share';
import { openWhenReady } from '../../waiting';
import { ICON_SIZE } from '../art/icons';
import { drawAltitude, drawBag, drawCard } from './cards';
import { CollectionScreen } from './collection';

const HEIGHT = 20;
const CARD_WIDTH = 13;
/** The rows that the arrows go through. */
const [BAG_ROW, ALTITUDE_ROW, LINK_ROW] = [0, 1, 2];

/** A bag or an altitude. */
interface Choice {
  readonly label: string;
  readonly sentence: string;
  /** What opens it, while it is locked. */
  readonly key?: string;
}

/** Where a voyage begins: a bag and an altitude to choose, the daily voyage, and the collection. */
export class VoyageStartScreen implements Screen {
  readonly scope = 'page';
  readonly onClosed: () => void;
  private readonly collection: Collection;
  /** The bags, and the altitudes. */
  private readonly choices: readonly (readonly Choice[])[];
  /** The place that is chosen in each row. */
  private readonly chosen: number[];
  private row = BAG_ROW;
  private dailyResult: HistoryEntry | undefined;

  constructor(private readonly app: App) {
    const { player, context } = app;
    const { bags, altitudes } = (this.collection = collectionOf(
      player.history.recordsOf(voyage).tally,
    ));
    const last = startOf(lastStart(player, voyage));
    this.chosen = [BAGS.indexOf(bagOf(last)), last.altitude - 1, 0];
    this.choices = [
      BAGS.map(({ id, name, sentence }, at) => ({
        label: name,
        sentence,
        key: bags.includes(id) ? undefined : `a win with the ${BAGS[at - 1].name} bag`,
      })),
      ALTITUDES.map(({ name, sentence }, at) => ({
        label: `${at + 1} ${name}`,
        sentence,
        key: altitudes.includes(at + 1) ? undefined : `a win at altitude ${at}`,
      })),
    ];
    this.readDaily();
    this.onClosed = onNewDaily(context.clock, () => {
      this.readDaily();
      app.redraw();
    });
  }

  buttons(): Button[] {
    const { app, row, dailyResult, options } = this;
    const link = row === LINK_ROW ? this.links()[this.chosen[row]] : undefined;
    const isAvailable = link !== undefined || this.isOpen;
    return [
      app.button('act', link?.verb ?? 'set sail', () => (link ? link.run() : this.setSail()), {
        isMain: isAvailable,
        isAvailable,
      }),
      app.button('daily', 'daily', () => this.playDaily(), { isHidden: dailyResult !== undefined }),
      ...(dailyResult ? [app.button('share', 'share', () => shareStored(app, dailyResult))] : []),
      app.button('scores', 'scores', () =>
        app.open(new ScoresScreen(app, { game: voyage, options })),
      ),
      app.button('help', 'rules', () => app.show({ kind: 'voyage-page', page: 'help' })),
      ...app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const inside = drawPage(canvas, {
      title: voyage.title,
      buttons: this.buttons(),
      height: HEIGHT,
    });
    const pitch = Math.min(CARD_WIDTH + 1, Math.floor((inside.width + 1) / BAGS.length));
    const width = pitch * BAGS.length - 1;
    const area = { ...inside, x: inside.x + ((inside.width - width) >> 1), width };
    const hasPictures = inside.height >= HEIGHT - 2 && pitch > CARD_WIDTH;
    const card = { ...area, width: pitch - 1, height: hasPictures ? ICON_SIZE.height + 1 : 1 };
    drawStack(canvas, area, [
      gap(),
      ...this.rowBlocks(canvas, area, card, BAG_ROW),
      ...this.rowBlocks(canvas, area, card, ALTITUDE_ROW),
      gap(8),
      { height: 2, draw: (y) => this.drawLinks(canvas, { ...area, y, height: 2 }) },
    ]);
  }

  step({ row, col }: Cell): void {
    this.row = clamp(this.row + row, BAG_ROW, LINK_ROW);
    this.number(this.chosen[this.row] + col);
  }

  number(index: number): void {
    const { length } = this.choices.at(this.row) ?? this.links();
    this.chosen[this.row] = clamp(index, 0, length - 1);
  }

  private get options(): VoyageOptions {
    return { bag: BAGS[this.chosen[BAG_ROW]].id, altitude: this.chosen[ALTITUDE_ROW] + 1 };
  }

  private get isOpen(): boolean {
    return this.choices.every((choices, row) => !choices[this.chosen[row]].key);
  }

  private setSail(): void {
    const { app, options } = this;
    if (!this.isOpen) return;
    app.player.rememberSetup(voyage, options);
    app.show(newGame(app.context, voyage, options));
  }

  private playDaily(): void {
    openWhenReady(this.app, (work) => dailyGame(this.app.context, voyage, {}, work));
  }

  private readDaily(): void {
    this.dailyResult = firstTry(this.app.player.history, voyage, dailyStart(today()), today());
  }

  private links(): { title: string; detail: string; verb: string; run: () => void }[] {
    const { app, collection, dailyResult } = this;
    const held = charmsAmong(collection.held).length;
    const best =
      collection.bestRelease > 0 ? ` · best ${formatNumber(collection.bestRelease)}` : '';
    return [
      {
        title: 'Daily voyage',
        detail: dailyResult
          ? `done ✓ · next at ${nextDailyTime()}`
          : `${bagOf(dailyStart(today())).name} bag, until ${nextDailyTime()}`,
        verb: dailyResult ? 'practise' : 'set sail',
        run: () => this.playDaily(),
      },
      {
        title: 'Collection',
        detail: `${held} of ${CHARMS.length} charms${best}`,
        verb: 'look',
        run: () => app.open(new CollectionScreen(app, collection)),
      },
    ];
  }

  /** A heading, a row of cards, and what the chosen one is. */
  private rowBlocks(canvas: Canvas, area: Rect, card: Rect, row: number): Block[] {
    const { bad, dim } = canvas.look.palette;
    const { key, sentence } = this.choices[row][this.chosen[row]];
    const drawHeading = (y: number): void => {
      const x = canvas.text(area.x, y, row === BAG_ROW ? 'Bag' : 'Altitude', { ink: dim });
      const lock = cutTo(`Locked until ${key ?? ''}`, area.x + area.width - x - 1);
      if (key) canvas.text(area.x + area.width - lock.length, y, lock, { ink: bad });
    };
    const drawCards = (y: number): void =>
      this.choices[row].forEach((choice, index) => {
        const isChosen = index === this.chosen[row];
        drawCard(
          canvas,
          { ...card, x: card.x + index * (card.width + 1), y },
          {
            label: choice.label,
            isOpen: !choice.key,
            isChosen,
            hasFocus: row === this.row,
            drawPicture: (rect) =>
              (row === BAG_ROW ? drawBag : drawAltitude)(canvas, rect, index, !choice.key),
            onClick: () => {
              this.row = row;
              this.number(index);
            },
          },
        );
      });
    const about = noteBlock(
      canvas,
      area,
      { text: sentence },
      { isCentered: true, dropOrder: row === this.row ? 1 : 2 },
    );
    return [
      { height: 1, draw: drawHeading },
      { height: card.height, draw: drawCards },
      // It keeps two lines, so that nothing moves under the pointer.
      { ...about, height: Math.max(2, about.height) },
    ];
  }

  private drawLinks(canvas: Canvas, area: Rect): void {
    const { accent, background, dim, raised, text } = canvas.look.palette;
    const width = (area.width - 1) >> 1;
    this.links().forEach(({ title, detail, run }, index) => {
      const rect = { ...area, x: area.x + index * (area.width - width), width };
      const isChosen = this.row === LINK_ROW && index === this.chosen[LINK_ROW];
      const isHovered = canvas.onClick(rect, run);
      if (isChosen) canvas.fill(rect, accent);
      else canvas.fill(rect, raised, isHovered ? 1 : 0.45);
      canvas.center(rect, rect.y, `${isChosen ? '» ' : ''}${title}`, {
        ink: isChosen ? background : text,
        bold: true,
      });
      canvas.center(rect, rect.y + 1, cutTo(detail, width), { ink: isChosen ? background : dim });
    });
  }
}
