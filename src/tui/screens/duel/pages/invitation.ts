import type { Cell } from '../../../../engine/board/board';
import { breakLine, wrap } from '../../../../layout/columns';
import type { OpenInvitation } from '../../../../play/duel/link';
import type { Canvas } from '../../../paint/canvas';
import type { App, Screen } from '../../../screen';
import { arrowsButton, type Button, drawButtons } from '../../../widgets/buttons';
import { drawBackdrop } from '../../../widgets/page';
import { type Block, drawStack, gap, heightOf, type Note, noteBlock } from '../../../widgets/stack';

const ADVICE =
  'was offered to the clipboard, which some terminals refuse. If so, select it here with Shift and the mouse.';
const OTHERS = 'If no host answers there, send another:';
const REACH = 'Across the internet, forward the port on your router, or use ssh -L.';
const LOCAL_REACH = 'Only this computer can reach that address. A friend elsewhere needs ssh -L.';
const LOOPBACK = /--join '?(127\.|localhost:|\[::1\])/;

/** The line to send to a friend, until they join. It has no frame, which would be selected with it. */
export class InvitationScreen implements Screen {
  readonly scope = 'page';

  /** Which of the host's addresses is on top, and is copied. */
  private chosen = 0;

  constructor(
    private readonly app: App,
    private readonly open: OpenInvitation,
  ) {
    open.onAccepted = (session) => {
      app.ring();
      app.show({ kind: 'resume', session });
    };
  }

  buttons(): Button[] {
    const { app } = this;
    const next = (): void => this.step({ row: 0, col: 1 });
    return [
      app.button('share', 'copy again', () => this.copy()),
      ...(this.invitations.length > 1
        ? [arrowsButton(app.player.keymap, 'copy another', next)]
        : []),
      ...app.exitButtons(),
    ];
  }

  step({ row, col }: Cell): void {
    const count = Math.max(1, this.invitations.length);
    this.chosen = (this.chosen + count + Math.sign(row + col)) % count;
    this.copy();
  }

  draw(canvas: Canvas): void {
    const { background, text } = canvas.look.palette;
    const area = { x: 1, y: 0, width: canvas.width - 2, height: canvas.height };
    const line = (note: Note, extra = {}): Block =>
      noteBlock(canvas, area, note, { isCentered: true, ...extra });
    const invitation = breakLine(this.invitation, area.width).map((part) => ({
      height: 1,
      draw: (y: number) => canvas.center(area, y, part, { ink: text, bold: true }),
    }));
    const others = this.invitations
      .slice(1)
      .map((other, index, all) => line({ text: other }, { dropOrder: 2 + index / all.length }));
    const blocks = [
      gap(),

      line({ text: 'Waiting for a friend. Send them this line:', tone: 'accent' }, { bold: true }),
      gap(),
      ...invitation,
      gap(),
      ...(others.length > 0
        ? [line({ text: OTHERS, tone: 'dim' }, { dropOrder: 1 }), ...others, gap()]
        : []),
      ...[
        `${others.length > 0 ? 'The top line' : 'It'} ${ADVICE}`,
        LOOPBACK.test(this.invitation) ? LOCAL_REACH : REACH,
      ].flatMap((words, index) =>
        wrap(words, Math.min(70, area.width)).map((part) =>
          line({ text: part, tone: 'dim' }, { dropOrder: 3 + index }),
        ),
      ),
      gap(),
    ];
    const height = Math.min(canvas.height, heightOf(blocks) + 2);
    const band = { x: 0, y: (canvas.height - height) >> 1, width: canvas.width, height };
    drawBackdrop(canvas);
    canvas.fill(band, background);
    drawStack(canvas, { ...band, height: height - 2 }, blocks);
    drawButtons(canvas, { ...band, height: height - 1 }, this.buttons());
  }

  onShown(): void {
    this.copy();
  }

  /** Once the friend is there, the connection belongs to the duel's screen. */
  onClosed(): void {
    this.open.withdraw();
  }

  /** The lines, from the chosen one on. */
  private get invitations(): string[] {
    const all = this.open.lines;
    return [...all.slice(this.chosen), ...all.slice(0, this.chosen)];
  }

  private get invitation(): string {
    return this.invitations.at(0) ?? '';
  }

  private copy(): void {
    if (this.invitation) this.app.copy(this.invitation);
  }
}
