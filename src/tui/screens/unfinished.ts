import type { Cell } from '../../engine/board/board';
import { cutTo, padTo, widthOf } from '../../layout/columns';
import { describeSave, discard, resumeFirst } from '../../play/session/unfinished';
import type { SaveEntry } from '../../store/save-index';
import { findSaves, readSave, readSaves } from '../../store/saves';
import type { Canvas } from '../paint/canvas';
import type { App, Screen } from '../screen';
import type { Button } from '../widgets/buttons';
import { List } from '../widgets/list';
import { drawMoreSigns, drawPage } from '../widgets/page';
import { openWhenReady } from './waiting';

/** Takes up the first of some saves that still plays. */
export function resume(app: App, saves: readonly SaveEntry[]): void {
  const { player } = app;
  openWhenReady(app, (work) => resumeFirst(app.context, readSaves(player.folder, saves), work));
}

/** Every unfinished game, newest first. A save is read only once it comes into view. */
export class UnfinishedScreen implements Screen {
  /** The scope that has the key for erasing. */
  readonly scope = 'editor';
  private games: SaveEntry[];
  private readonly rows = new Map<SaveEntry, string[]>();
  /** The columns only grow, so that they stay put while the list scrolls. */
  private widths = [0, 0, 0, 0];
  private message = '';
  private readonly list = new List(() => this.choose());

  constructor(private readonly app: App) {
    this.games = findSaves(app.player.folder);
  }

  buttons(): Button[] {
    const isAvailable = this.games.length > 0;
    return [
      this.app.button('act', 'go on', () => this.choose(), { isMain: isAvailable, isAvailable }),
      this.app.button('erase', 'discard', () => this.discard(), { isAvailable }),
      ...this.app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { games, list, message } = this;
    const footer = message ? 2 : 0;
    const inside = drawPage(canvas, {
      title: 'Unfinished games',
      buttons: this.buttons(),
      width: 96,
      height: Math.max(3, games.length + 1) + footer,
    });
    const area = { ...inside, y: inside.y + 1, height: inside.height - 1 - footer };
    const isNear = (index: number): boolean => Math.abs(index - list.selected) <= area.height;
    const rows = games.map((entry, index) => (isNear(index) ? this.rowOf(entry) : []));
    const lines = rows.map((row) => row.map((text, at) => padTo(text, this.widths[at])).join('  '));
    if (lines.length === 0) canvas.center(inside, inside.y + 1, 'No game is waiting.');
    list.draw(canvas, area, lines);
    if (message) canvas.center(inside, inside.y + inside.height - 1, cutTo(message, inside.width));
    drawMoreSigns(canvas, inside, list.range, (by) => list.step(by, games.length));
  }

  step({ row }: Cell): void {
    this.list.step(row, Math.max(1, this.games.length));
  }

  private rowOf(entry: SaveEntry): string[] {
    let row = this.rows.get(entry);
    if (row) return row;
    const file = readSave(this.app.player.folder, entry.file);
    const one = file && describeSave(file);
    row = one
      ? [one.game.title, one.progress, one.day.slice(5), one.kind]
      : ['Unavailable', '', '', ''];
    this.rows.set(entry, row);
    this.widths = row.map((text, at) => Math.max(widthOf(text), this.widths[at]));
    return row;
  }

  private get selected(): SaveEntry[] {
    return this.games.slice(this.list.selected, this.list.selected + 1);
  }

  private choose(): void {
    resume(this.app, this.selected);
  }

  private discard(): void {
    const { player } = this.app;
    for (const file of readSaves(player.folder, this.selected)) {
      this.message = discard(this.app.context, file);
    }
    this.games = findSaves(player.folder);
    this.rows.clear();
    this.step({ row: 0, col: 0 });
  }
}
