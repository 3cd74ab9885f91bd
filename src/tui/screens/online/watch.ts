import type { Cell } from '../../../engine/board/board';
import type { Online } from '../../../play/online/online';
import { Spectator } from '../../../play/online/spectator';
import type { Profile } from '../../../play/online/visitor';
import type { Table } from '../../../play/table/table';
import { stageMakerOf } from '../../layouts';
import type { Canvas } from '../../paint/canvas';
import type { Size } from '../../paint/geometry';
import { basicCard } from '../../panel/result-card';
import { type App, redrawAfter, type Screen } from '../../screen';
import type { Stage } from '../../stage';
import type { Button } from '../../widgets/buttons';
import { drawPage } from '../../widgets/page';
import { drawStack, gap, noteBlock } from '../../widgets/stack';
import { balloonBlock } from './balloon';

/** Another player's games, as they are played. */
export class WatchScreen implements Screen {
  readonly scope = 'page';
  private readonly spectator: Spectator;
  private shown: { table: Table; stage: Stage; stopWatching: () => void } | undefined;
  private isClosed = false;

  constructor(
    private readonly app: App,
    online: Online,
    player: Profile,
  ) {
    const show = (): void => redrawAfter(app, this.setStage());
    this.spectator = new Spectator(app.context, online, player, show);
    show();
  }

  get smallest(): Size | undefined {
    return this.shown?.stage.smallest;
  }

  buttons(): Button[] {
    const { app } = this;
    const toLobby = app.button('back', 'lobby', () => {
      app.back();
      app.show({ kind: 'lobby' });
    });
    return [...(app.screens.length > 1 ? [] : [toLobby]), ...app.exitButtons()];
  }

  tick(): number | undefined {
    return this.shown?.stage.tick();
  }

  draw(canvas: Canvas): void {
    const { shown, spectator } = this;
    const title = `Watching ${spectator.player.name}`;
    if (!shown) return this.drawReason(canvas, title);
    const { table, stage } = shown;
    const buttons = this.buttons();
    const hasEnded = (table.result ?? table.state.status !== 'playing') && stage.isAtRest();
    stage.drawReplay(canvas, {
      title,
      progress: `${table.match.moves.length}`,
      buttons,
      card: hasEnded ? basicCard(table, buttons) : undefined,
      winner: table.winner,
    });
  }

  step(by: Cell): void {
    this.shown?.stage.scrollBy?.(by);
  }

  onClosed(): void {
    this.isClosed = true;
    this.spectator.close();
    this.clearStage();
  }

  private async setStage(): Promise<void> {
    const { app, spectator } = this;
    const { sight } = spectator;
    if (!('table' in sight)) {
      this.clearStage();
      return;
    }
    const { table } = sight;
    const stageOf = await stageMakerOf(table.match.game);
    if (this.isClosed || spectator.sight !== sight) return;
    const { supervisor } = app.context;
    this.clearStage();
    const stopWatching = table.watch(({ kind }) => {
      if (kind === 'round') stage.stop();
      app.redraw();
    }, supervisor);
    const stage = stageOf(table, app, supervisor);
    this.shown = { table, stage, stopWatching };
  }

  private clearStage(): void {
    this.shown?.stopWatching();
    this.shown?.stage.close();
    this.shown = undefined;
  }

  private drawReason(canvas: Canvas, title: string): void {
    const { sight, player } = this.spectator;
    const area = drawPage(canvas, { title, buttons: this.buttons(), width: 48, height: 10 });
    drawStack(canvas, area, [
      gap(),
      balloonBlock(canvas, area, player.name, 4),
      gap(),
      noteBlock(
        canvas,
        area,
        { text: 'reason' in sight ? sight.reason : '' },
        { isCentered: true },
      ),
    ]);
  }
}
