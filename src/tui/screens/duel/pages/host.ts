import type { Cell } from '../../../../engine/board/board';
import { duel } from '../../../../games/duel';
import type { DuelOptions } from '../../../../games/duel/state';
import { connect } from '../../../../play/duel/connect';
import { drawSeed } from '../../../../play/session/seeds';
import { USUAL_FIRST_TO } from '../../../../play/table/players';
import type { Canvas } from '../../../paint/canvas';
import type { App, Screen } from '../../../screen';
import type { Button } from '../../../widgets/buttons';
import { Form, type Setting } from '../../../widgets/form';
import { drawPage } from '../../../widgets/page';
import { openWhenReady } from '../../waiting';

/** What `--listen` and `--port` choose on the command line. Nothing listens until it is confirmed. */
export class HostScreen implements Screen {
  readonly scope = 'page';
  private readonly form = new Form(() => this.settings());
  private isLocal = false;
  private takesAnyPort = false;

  constructor(
    private readonly app: App,
    private readonly options: Partial<DuelOptions>,
  ) {}

  buttons(): Button[] {
    const { app } = this;
    return [app.button('act', 'host', () => this.listen(), { isMain: true }), ...app.exitButtons()];
  }

  draw(canvas: Canvas): void {
    const height = Form.heightOf(this.settings().length) + 2;
    const inside = drawPage(canvas, {
      title: 'Host a duel',
      buttons: this.buttons(),
      width: 60,
      height,
    });
    this.form.draw(canvas, { ...inside, y: inside.y + 1, height: inside.height - 1 });
  }

  step(by: Cell): void {
    this.form.step(by);
  }

  private settings(): Setting[] {
    const { isLocal, takesAnyPort } = this;
    return [
      {
        label: 'Open to',
        value: isLocal ? 'this computer only' : 'the network',
        help: isLocal
          ? 'For a second window here, or a friend who comes in by ssh -L.'
          : 'Whoever can reach this computer, and has the code that you send.',
        change: () => (this.isLocal = !isLocal),
      },
      {
        label: 'Port',
        value: takesAnyPort ? 'any free one' : 'the usual one',
        help: 'The usual one stays the same, so a router can forward it.',
        change: () => (this.takesAnyPort = !takesAnyPort),
      },
    ];
  }

  private listen(): void {
    const { app, options } = this;
    const where = {
      listen: this.isLocal ? '127.0.0.1' : undefined,
      port: this.takesAnyPort ? 0 : undefined,
    };
    openWhenReady(app, () =>
      connect(app.context, {
        role: 'host',
        options,
        seed: drawSeed(duel, options),
        firstTo: USUAL_FIRST_TO,
        ...where,
      }),
    );
  }
}
