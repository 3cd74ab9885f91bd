import type { Session } from '../../../../play/session/session';
import { leaveWarning } from '../../../../play/session/warnings';
import type { Canvas } from '../../../paint/canvas';
import type { App, Screen } from '../../../screen';
import type { Button } from '../../../widgets/buttons';
import { drawPage } from '../../../widgets/page';
import { drawStack, gap, noteBlock } from '../../../widgets/stack';

/** Asks before a player ends a duel for both. The key that releases a balloon only stays. */
export class LeaveScreen implements Screen {
  readonly scope = 'page';

  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly leave: () => void,
  ) {}

  buttons(): Button[] {
    const { app } = this;
    const stay = (): void => app.back();
    return [
      app.button('act', 'stay', stay, { isMain: true }),
      app.button('back', 'stay', stay, { isHidden: true }),
      app.button('quit', 'leave', this.leave),
    ];
  }

  draw(canvas: Canvas): void {
    const area = drawPage(canvas, {
      title: 'Leave the duel?',
      buttons: this.buttons(),
      width: 44,
      height: 3,
    });
    drawStack(canvas, area, [
      gap(),
      noteBlock(canvas, area, { text: this.cost }, { isCentered: true }),
    ]);
  }

  private get cost(): string {
    const { status } = this.session.table;
    return status.kind === 'closed' ? status.reason : leaveWarning(this.session);
  }
}
