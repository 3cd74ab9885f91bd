import { InputError } from '../../../../engine/errors';
import { undoTypography } from '../../../../engine/text/chat';
import { capitalize } from '../../../../engine/text/words';
import { connect } from '../../../../play/duel/connect';
import type { Canvas } from '../../../paint/canvas';
import type { App, Screen } from '../../../screen';
import type { KeyInput, PasteInput } from '../../../terminal/input';
import type { Button } from '../../../widgets/buttons';
import { editText } from '../../../widgets/edit-text';
import { drawPage } from '../../../widgets/page';
import { drawStack, gap, type Note, noteBlock } from '../../../widgets/stack';

/** Room for the line and the message around it. */
const LONGEST = 2000;
const HINT: Note = { text: 'Its end, HOST:PORT/CODE, is enough.', tone: 'dim' };

/** Where a host's line is typed or pasted. */
export class JoinScreen implements Screen {
  readonly scope = 'page';
  private text = '';
  private note = HINT;
  private attempt: AbortController | undefined;

  constructor(private readonly app: App) {}

  buttons(): Button[] {
    const { app } = this;
    return [
      app.button('act', 'join', () => app.context.supervisor.watch(this.join()), { isMain: true }),
      app.button('back', 'back', () => app.back()),
      app.ctrlCButton(),
    ];
  }

  type(input: KeyInput | PasteInput): boolean {
    const text = editText(this.text, input);
    if (text === undefined) return false;
    this.text = undoTypography(text.slice(0, LONGEST)).replace(/[^ -~]/g, ' ');
    this.cancelAttempt();
    this.note = HINT;
    return true;
  }

  draw(canvas: Canvas): void {
    const { accent, raised } = canvas.look.palette;
    const area = drawPage(canvas, { title: 'Join a duel', buttons: this.buttons(), height: 8 });
    const drawField = (y: number): void => {
      canvas.fill({ ...area, y, height: 1 }, raised);
      const end = canvas.text(area.x + 1, y, this.text.slice(3 - area.width), { bold: true });
      canvas.text(end, y, '_', { ink: accent, bold: true });
    };
    drawStack(canvas, area, [
      gap(),
      noteBlock(
        canvas,
        area,
        { text: "Paste or type the line from your friend's screen:" },
        { dropOrder: 1 },
      ),
      gap(),
      { height: 1, draw: drawField },
      gap(),
      noteBlock(canvas, area, this.note),
    ]);
  }

  onClosed(): void {
    this.cancelAttempt();
  }

  private cancelAttempt(): void {
    this.attempt?.abort();
    this.attempt = undefined;
  }

  private async join(): Promise<void> {
    const { app, text: address } = this;
    if (this.attempt || address.trim() === '') return;
    const { signal } = (this.attempt = new AbortController());
    this.note = { text: 'Connecting…', tone: 'accent' };
    try {
      app.show(await connect(app.context, { role: 'guest', address }, signal));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof InputError)) throw error;
      this.attempt = undefined;
      this.note = { text: `${capitalize(error.message)}.`, tone: 'bad' };
      app.redraw();
    }
  }
}
