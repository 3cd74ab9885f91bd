import type { Game } from '../../../engine/match/game';
import { clamp } from '../../../engine/range';
import type { RulePage } from '../../../engine/view/teaching';
import { flow } from '../../../layout/flow';
import type { Canvas } from '../../paint/canvas';
import { centered, overlapOf, type Rect } from '../../paint/geometry';
import type { App } from '../../screen';
import { type Block, gap, noteBlock } from '../../widgets/stack';
import { ExampleCard } from './example-card';
import type { HelpPage } from './help-page';

const CARD_GAP = 2;
const NARROWEST_CARD = 22;
const WIDEST_CARD = 36;
/** The least and the most lines for a board. */
const BOARD_LINES = [6, 17] as const;
/** The time to look at a board before it first moves. */
const PAUSE_MS = 800;

/** Some rules, as boards side by side with a sentence each. They play once, one after another. */
export class PicturePage implements HelpPage {
  readonly name: string;
  private readonly cards: ExampleCard[];
  private unplayed: ExampleCard[];
  private nextStart: number | undefined;

  constructor(
    private readonly app: App,
    game: Game,
    private readonly page: RulePage,
  ) {
    this.name = page.name;
    this.cards = page.examples.map((example) => new ExampleCard(game, example, app));
    this.unplayed = app.speed === 'instant' ? [] : [...this.cards];
  }

  tick(now: number): number | undefined {
    const waits = this.cards.flatMap((card) => card.tick(now) ?? []);
    if (waits.length > 0) return Math.min(...waits);
    if (this.unplayed.length === 0) return undefined;
    this.nextStart ??= now + PAUSE_MS;
    if (now < this.nextStart) return this.nextStart - now;
    this.unplayed.shift()?.play();
    return 0;
  }

  /** Plays one board, after which none plays by itself. */
  number(index: number): void {
    this.unplayed = [];
    this.cards.at(index)?.play();
  }

  blocks(canvas: Canvas, area: Rect, now: number): Block[] {
    const note = noteBlock(canvas, area, { text: this.page.note, tone: 'dim' });
    const rows = flow(this.cards, area.width, () => NARROWEST_CARD + CARD_GAP - 1);
    const across = rows[0].length;
    const width = Math.min(WIDEST_CARD, Math.floor((area.width + CARD_GAP) / across) - CARD_GAP);
    const { x } = centered(area, { width: across * (width + CARD_GAP) - CARD_GAP, height: 1 });
    const cardRows = rows.map((row): Block => {
      const columns = row.map((_, at) => ({ ...area, x: x + at * (width + CARD_GAP), width }));
      const texts = row.map(({ example }, at) => noteBlock(canvas, columns[at], example));
      const below = 1 + Math.max(...texts.map(({ height }) => height));
      const height = clamp(area.height - below - 1 - note.height, ...BOARD_LINES);
      const draw = (y: number): void =>
        row.forEach((card, at) => {
          const board = { ...columns[at], y, height };
          this.drawCard(canvas, now, card, board);
          const whole = overlapOf({ ...board, height: height + below }, area);
          canvas.onClick(whole, () => this.number(this.cards.indexOf(card)));
          texts[at].draw(y + height + 1);
        });
      return { height: height + below, draw };
    });
    return [...cardRows.flatMap((row) => [row, gap()]), note];
  }

  /** Draws a board, and under it its title and the key that plays it. */
  private drawCard(canvas: Canvas, now: number, card: ExampleCard, board: Rect): void {
    const { accent, dim } = canvas.look.palette;
    const y = board.y + board.height;
    const key = this.app.player.keymap.keysOf('column').at(this.cards.indexOf(card)) ?? '';
    const offer = key === '' ? '' : `${key} shows it`;
    card.draw(canvas, now, board);
    canvas.text(board.x + board.width - offer.length, y, offer, { ink: dim });
    canvas.text(board.x, y, card.example.title, { ink: accent, bold: true });
  }
}
