import type { Cell } from '../../engine/board/board';
import { resumeFirst, type Unfinished, unfinishedGames } from '../../play/session/unfinished';
import type { SaveFile } from '../../store/saves';
import type { Canvas } from '../paint/canvas';
import type { Host, Screen } from '../screen';
import type { Button } from '../widgets/buttons';
import { List } from '../widgets/list';
import { drawMoreSigns, drawPage } from '../widgets/page';
import { openWhenReady } from './waiting';

/** Takes up the first of some saves that still plays. */
export function resume(host: Host, saves: readonly SaveFile[]): void {
  openWhenReady(host, (work) => resumeFirst(host.player, saves, work));
}

/** Every unfinished game, newest first. */
export class UnfinishedScreen implements Screen {
  readonly scope = 'page';
  private readonly games: Unfinished[];
  private readonly list = new List(() => this.choose());

  constructor(private readonly host: Host) {
    this.games = unfinishedGames(host.player.folder);
  }

  buttons(): Button[] {
    const isAvailable = this.games.length > 0;
    return [
      this.host.button('act', 'go on', () => this.choose(), { isMain: isAvailable, isAvailable }),
      ...this.host.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { games, list } = this;
    const inside = drawPage(canvas, {
      title: 'Unfinished games',
      buttons: this.buttons(),
      width: 96,
      height: Math.max(3, games.length + 1),
    });
    const rows = games.map(({ game, kind, progress, day }) => [
      game.title,
      progress,
      day.slice(5),
      kind,
    ]);
    const widths = [0, 1, 2, 3].map((column) => Math.max(...rows.map((row) => row[column].length)));
    const lines = rows.map((row) =>
      row.map((text, column) => text.padEnd(widths[column])).join('  '),
    );
    if (lines.length === 0) canvas.center(inside, inside.y + 1, 'Every game is finished.');
    list.draw(canvas, { ...inside, y: inside.y + 1, height: inside.height - 1 }, lines);
    drawMoreSigns(canvas, inside, list.range, (by) => list.step(by, games.length));
  }

  step({ row }: Cell): void {
    this.list.step(row, this.games.length);
  }

  private choose(): void {
    resume(this.host, this.games.slice(this.list.selected, this.list.selected + 1));
  }
}
