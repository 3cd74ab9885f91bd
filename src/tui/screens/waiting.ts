import { InputError } from '../../engine/errors';
import type { Opening } from '../../play/session/opening';
import type { ProgressOptions } from '../../play/session/rebuild';
import type { Canvas } from '../paint/canvas';
import type { Host, PageRequest, Screen } from '../screen';
import { drawBar } from '../widgets/bar';
import type { Button } from '../widgets/buttons';
import { drawPage } from '../widgets/page';

/** Opens what some work leads to. Long work shows its progress, and bad input is a warning. */
export function openWhenReady(
  host: Host,
  job: (work: Required<ProgressOptions>) => Promise<Opening | PageRequest | undefined>,
): void {
  void new WaitingScreen(host).run(job);
}

class WaitingScreen implements Screen {
  readonly scope = 'page';
  private readonly stop = new AbortController();
  private done: number | undefined;
  /** Keys typed ahead are meant for what is being opened. */
  private readonly deliverInput: () => void;

  constructor(private readonly host: Host) {
    this.deliverInput = host.holdInput();
  }

  async run(
    job: (work: Required<ProgressOptions>) => Promise<Opening | PageRequest | undefined>,
  ): Promise<void> {
    const { host } = this;
    const { signal } = this.stop;
    let opening: Opening | PageRequest | undefined;
    try {
      opening = await job({ signal, onProgress: (done) => this.progress(done) });
    } catch (error) {
      if (error instanceof InputError) host.player.folder.onWarning(error.message);
      else if (!signal.aborted) throw error;
    }
    if (signal.aborted) return;
    if (this.done !== undefined) host.back();
    if (opening) host.show(opening);
    host.redraw();
    this.deliverInput();
  }

  buttons(): Button[] {
    return this.host.exitButtons();
  }

  draw(canvas: Canvas): void {
    const inside = drawPage(canvas, {
      title: 'One moment',
      buttons: this.buttons(),
      width: 44,
      height: 2,
    });
    drawBar(canvas, { ...inside, y: inside.y + 1 }, this.done ?? 0);
  }

  onClosed(): void {
    this.stop.abort();
  }

  private progress(done: number): void {
    if (this.done === undefined) this.host.open(this);
    this.done = done;
    this.host.redraw();
    this.deliverInput();
  }
}
