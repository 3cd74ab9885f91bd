import type { Cell } from '../../../../engine/board/board';
import { DUEL } from '../../../../games/duel/setup';
import { padTo, widthOf } from '../../../../layout/columns';
import { latestDuels, type PastDuel } from '../../../../play/results/ladder';
import { describeDuel, describeStats } from '../../../../play/results/ladder-words';
import { pastGame } from '../../../../play/session/past-game';
import type { Canvas } from '../../../paint/canvas';
import type { App, Screen } from '../../../screen';
import type { Button } from '../../../widgets/buttons';
import { List } from '../../../widgets/list';
import { drawMoreSigns, drawPage } from '../../../widgets/page';
import { noteBlock } from '../../../widgets/stack';
import { openWhenReady } from '../../waiting';

/** The statistics of all duels, and the latest ones, any of which can be watched. */
export class PastDuelsScreen implements Screen {
  readonly scope = 'page';
  private readonly list = new List(() => this.watch());
  private readonly latest: PastDuel[];
  private readonly stats: string;

  constructor(private readonly app: App) {
    const records = app.player.history.recordsOf(DUEL);
    this.latest = latestDuels(records);
    this.stats =
      this.latest.length > 0 ? describeStats(records.tally) : 'No duel has been played yet.';
  }

  buttons(): Button[] {
    const isAvailable = this.latest.length > 0;
    return [
      this.app.button('act', 'watch', () => this.watch(), { isMain: isAvailable, isAvailable }),
      ...this.app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { latest, list } = this;
    const height = 4 + latest.length;
    const inside = drawPage(canvas, { title: 'Your duels', buttons: this.buttons(), height });
    const stats = noteBlock(
      canvas,
      inside,
      { text: this.stats, tone: 'accent' },
      { isCentered: true },
    );
    const above = inside.height > stats.height + 2 ? stats.height + 2 : 0;
    if (above > 0) stats.draw(inside.y + 1);
    const lines = latest.map(describeDuel);
    const widest = Math.max(...lines.map(widthOf));
    list.draw(
      canvas,
      { ...inside, y: inside.y + above, height: inside.height - above },
      lines.map((line) => padTo(line, widest)),
    );
    drawMoreSigns(canvas, inside, list.range, (by) => list.step(by, lines.length));
  }

  step({ row }: Cell): void {
    this.list.step(row, this.latest.length);
  }

  private watch(): void {
    const { app } = this;
    const chosen = this.latest.at(this.list.selected);
    if (!chosen) return;

    openWhenReady(app, async (work) => {
      const past = await pastGame(app.player.history, chosen.id, work);
      return past && { kind: 'replay', match: past.match, round: past.round };
    });
  }
}
