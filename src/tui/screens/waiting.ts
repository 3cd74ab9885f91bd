import { InputError } from '../../engine/errors';
import type { ProgressOptions } from '../../play/session/progress';
import type { Route } from '../../play/session/route';
import type { Canvas } from '../paint/canvas';
import type { App, PageRequest, Screen } from '../screen';
import { drawBar } from '../widgets/bar';
import type { Button } from '../widgets/buttons';
import { drawPage } from '../widgets/page';

/** Work that leads to a game or a page, or to nothing. */
type RouteTask = (work: Required<ProgressOptions>) => Promise<Route | PageRequest | undefined>;

/** Opens what some work leads to. Long work shows its progress, and bad input is a warning. */
export function openWhenReady(app: App, job: RouteTask): void {
  app.context.supervisor.watch(new WaitingScreen(app).run(job));
}

class WaitingScreen implements Screen {
  readonly scope = 'page';
  private readonly stop = new AbortController();
  private done: number | undefined;
  /** Keys typed ahead are meant for what is being opened. */
  private readonly deliverInput: () => void;

  constructor(private readonly app: App) {
    this.deliverInput = app.holdInput();
  }

  async run(job: RouteTask): Promise<void> {
    const { app } = this;
    const { signal } = this.stop;
    let route: Route | PageRequest | undefined;
    try {
      route = await job({ signal, onProgress: (done) => this.progress(done) });
    } catch (error) {
      if (error instanceof InputError) app.player.folder.onWarning(error.message);
      else if (!signal.aborted) throw error;
    }
    if (signal.aborted) return;
    if (this.done !== undefined) app.back();
    if (route) app.show(route);
    app.redraw();
    this.deliverInput();
  }

  buttons(): Button[] {
    return this.app.exitButtons();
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
    if (this.done === undefined) this.app.open(this);
    this.done = done;
    this.app.redraw();
    this.deliverInput();
  }
}
