import { capitalize } from '../../engine/text/words';
import type { Session } from '../../play/session';
import type { Command } from '../draw/buttons';
import type { Canvas } from '../draw/canvas';
import { NameField } from '../draw/name-field';
import { drawPage } from '../draw/page';
import { PANEL_WIDTH } from '../draw/panel';
import { drawCell } from '../draw/piece';
import type { Host, Screen } from '../screen';
import { HelpScreen } from './help';
import { MenuScreen } from './menu';

const CELL = { width: 8, height: 4 };

/** The page before a game that asks who plays. The rules follow it. */
export class TitleScreen implements Screen {
  private readonly field: NameField;

  constructor(
    private readonly host: Host,
    private readonly session: Session,
  ) {
    this.field = new NameField(session.name);
  }

  commands(): Command[] {
    const { game } = this.session.match;
    return [
      { key: 'enter', label: 'Start', isMain: true, run: () => this.start() },
      { key: 'escape', label: 'Menu', run: () => this.host.open(new MenuScreen(this.host, game)) },
      this.host.quitCommand('ctrl-c'),
    ];
  }

  draw(canvas: Canvas): void {
    const { title, summary, view } = this.session.match.game;
    const inside = drawPage(canvas, title, this.commands(), CELL.height + 8);
    const pieces = view.art.shapes.slice(0, inside.width / CELL.width);
    const left = inside.x + ((inside.width - pieces.length * CELL.width) >> 1);
    pieces.forEach((_, index) => {
      drawCell(
        canvas,
        { x: left + index * CELL.width, y: inside.y + 1, ...CELL },
        { piece: index + 1 },
        view.art,
      );
    });
    const bottom = inside.y + inside.height;
    if (inside.height >= CELL.height + 8) {
      canvas.center(inside, bottom - 6, `${capitalize(summary)}.`);
    }
    const width = Math.min(PANEL_WIDTH, inside.width);
    this.field.draw(canvas, { x: inside.x + ((inside.width - width) >> 1), y: bottom - 3 }, width);
  }

  key(key: string): boolean {
    return this.field.key(key);
  }

  private start(): void {
    this.session.sign(this.field.name);
    this.host.back();
    this.host.open(new HelpScreen(this.host, this.session.match));
  }
}
