import type { Cell } from '../../engine/board/board';
import { breakLine, wrap } from '../../layout/columns';
import { withPar } from '../../play/jobs/par';
import { pastGame } from '../../play/session/past-game';
import type { HistoryEntry } from '../../store/entries';
import type { Canvas } from '../paint/canvas';
import { inset } from '../paint/geometry';
import type { App, Screen } from '../screen';
import { type Button, buttonRows, drawButtons } from '../widgets/buttons';
import { drawMoreSigns } from '../widgets/page';
import { ScrollRange } from '../widgets/scroll-range';
import { openWhenReady } from './waiting';

/** A terminal does not say whether it took a text for the clipboard. */
const ADVICE =
  'Offered to the clipboard, which some terminals refuse. If so, select it here with Shift and the mouse. It is also printed when you quit.';

/** Shares a result from the history, such as the one that counted for a daily. */
export function shareStored(app: App, entry: HistoryEntry): void {
  const { history } = app.player;
  openWhenReady(app, async (work) => {
    const past = await pastGame(history, entry.id, work);
    const played = past && (await withPar(app.context.jobs, history, past, work));
    return played && !work.signal.aborted ? app.share(played) : undefined;
  });
}

/** A result or a puzzle to paste into a chat. It has no frame or scenery, which would be selected with it. */
export class ShareScreen implements Screen {
  readonly scope = 'page';
  private readonly range = new ScrollRange();

  constructor(
    private readonly app: App,
    private readonly text: string,
    private readonly title = 'Share your result',
  ) {}

  buttons(): Button[] {
    return this.app.exitButtons();
  }

  step({ row }: Cell): void {
    this.range.scroll(row);
  }

  draw(canvas: Canvas): void {
    const { accent, dim } = canvas.look.palette;
    const area = inset(canvas, 2, 1);
    const lines = [...this.text.split('\n').flatMap((line) => breakLine(line, area.width)), ''].map(
      (text) => ({ text, style: {} }),
    );
    lines.push(...wrap(ADVICE, area.width).map((text) => ({ text, style: { ink: dim } })));
    const buttons = this.buttons();
    const buttonLines = buttonRows(buttons, area.width).length;
    this.range.resize(area.height - buttonLines - 3, lines.length);
    const inside = { ...area, y: area.y + 2, height: this.range.count };
    canvas.begin('blank', () => undefined);
    canvas.text(area.x, area.y, this.title, { ink: accent, bold: true });
    this.range.indices().forEach((index, row) => {
      canvas.text(inside.x, inside.y + row, lines[index].text, lines[index].style);
    });
    drawMoreSigns(canvas, inside, this.range, (by) => this.range.scroll(by));
    drawButtons(canvas, { ...area, height: inside.height + buttonLines + 3 }, buttons, false);
  }
}
