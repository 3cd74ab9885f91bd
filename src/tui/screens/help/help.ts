import type { Cell } from '../../../engine/board/board';
import type { Match } from '../../../engine/match/match';
import { MAIN_GAME } from '../../../games';
import { rulePagesOf } from '../../../games/teaching';
import type { Canvas } from '../../paint/canvas';
import type { App, Screen } from '../../screen';
import { arrowsButton, type Button } from '../../widgets/buttons';
import { cycle } from '../../widgets/form';
import { drawMoreSigns, drawPage } from '../../widgets/page';
import { ScrollRange } from '../../widgets/scroll-range';
import { heightOf } from '../../widgets/stack';
import { SetupScreen } from '../setup';
import type { HelpPage } from './help-page';
import { PicturePage } from './picture-page';
import { keysPage, piecesPage } from './word-pages';

/** The size that the pages grow to. It is the same for all, so that no button moves far. */
const LARGEST = { width: 108, height: 24 };

/** A game's rules as pictures, the names of the colours, and every key. */
export class HelpScreen implements Screen {
  readonly scope = 'page';
  private readonly pages: HelpPage[];
  private readonly range = new ScrollRange();
  private page: HelpPage;

  /** A game that has no set-up screen, such as the duel, brings its `ownPages`. */
  constructor(
    private readonly app: App,
    private readonly match: Match,
    private readonly ownPages?: HelpPage[],
  ) {
    const { game, options } = match;
    this.pages = ownPages ?? [
      ...rulePagesOf(game, options).map((page) => new PicturePage(app, game, page)),
      piecesPage(match),
      keysPage(app.player.keymap),
    ];
    this.page = this.pages[0];
  }

  buttons(): Button[] {
    const { app } = this;
    const turn = (action: 'left' | 'right', col: number): Button =>
      app.button(action, cycle(this.pages, this.page, col).name, () => this.step({ row: 0, col }));
    const [left, right] = [turn('left', -1), turn('right', 1)];
    return [
      // Of two pages, both arrows lead to the other.
      ...(this.pages.length === 2
        ? [arrowsButton(app.player.keymap, right.label, right.run)]
        : [left, right]),
      app.button('act', 'play', () => app.back(), { isMain: true }),
      ...(this.ownPages
        ? []
        : [app.button('setup', 'set up', () => app.open(new SetupScreen(app, this.match.game)))]),
      app.button('learn', 'lesson', () => app.show({ kind: 'tutorial' }), {
        isHidden: this.match.game !== MAIN_GAME,
      }),
      ...app.exitButtons(),
      app.button('help', 'help', () => app.back(), { isHidden: true }),
    ];
  }

  tick(now: number): number | undefined {
    return this.page.tick?.(now);
  }

  draw(canvas: Canvas, now: number): void {
    const { page, pages, range } = this;
    const { title, view } = this.match.game;
    const inside = drawPage(canvas, {
      title: `${title}: ${page.name} · ${pages.indexOf(page) + 1} of ${pages.length}`,
      buttons: this.buttons(),
      ...LARGEST,
      place: view.art.place,
    });
    const blocks = page.blocks(canvas, inside, now);
    range.resize(inside.height, heightOf(blocks));
    let y = inside.y + ((inside.height - range.count) >> 1) - range.first;
    canvas.clipped(inside, () => {
      for (const block of blocks) {
        block.draw(y);
        y += block.height;
      }
    });
    drawMoreSigns(canvas, inside, range, (by) => range.scroll(by));
  }

  step({ row, col }: Cell): void {
    this.page = cycle(this.pages, this.page, col);
    this.range.scroll(col === 0 ? row : -this.range.first);
  }

  number(index: number): void {
    this.page.number?.(index);
  }
}
