import { noteReviewed, REVIEW_IS_A_TIP } from '../../../play/daily/reviewed';
import type { Canvas } from '../../paint/canvas';
import type { App, Screen } from '../../screen';
import type { Button } from '../../widgets/buttons';
import { drawPage } from '../../widgets/page';
import { drawStack, noteBlock } from '../../widgets/stack';

/** Asks before the review of a daily puzzle that has yet to be solved. */
export class ReviewWarningScreen implements Screen {
  readonly scope = 'page';

  /** `open` makes the review's screen. */
  constructor(
    private readonly app: App,
    private readonly day: string,
    private readonly open: () => Screen,
  ) {}

  buttons(): Button[] {
    const { app } = this;
    return [app.button('act', 'see it anyway', () => this.goAhead()), ...app.exitButtons()];
  }

  draw(canvas: Canvas): void {
    const page = { title: 'See the review?', buttons: this.buttons(), width: 48, height: 3 };
    const inside = drawPage(canvas, page);
    drawStack(canvas, inside, [noteBlock(canvas, inside, { text: REVIEW_IS_A_TIP })]);
  }

  private goAhead(): void {
    const { app } = this;
    noteReviewed(app.player.folder, this.day);
    app.back();
    app.open(this.open());
  }
}
