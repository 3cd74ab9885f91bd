import { COLORS } from '../../engine/board/board';
import { widthOf } from '../../layout/columns';
import { flow } from '../../layout/flow';
import type { Session } from '../../play/session';
import { NO_NAME } from '../../store/names';
import { SPEEDS, THEME_NAMES } from '../../store/preferences';
import type { Command } from '../draw/buttons';
import type { Canvas, Rect } from '../draw/canvas';
import { NameField } from '../draw/name-field';
import { drawPage } from '../draw/page';
import { PANEL_WIDTH } from '../draw/panel';
import { drawSmallPiece } from '../draw/piece';
import { type Host, type Screen, stepOf, within } from '../screen';

const LABEL_WIDTH = 9;

interface Row {
  readonly label: string;
  readonly choices: readonly string[];
  readonly chosen?: string;
  readonly choose: (index: number) => void;
}

/** Theme, speed and name. Each change shows at once and is remembered. */
export class OptionsScreen implements Screen {
  private selected = 0;
  private field: NameField | undefined;

  constructor(
    private readonly host: Host,
    private readonly session?: Session,
  ) {}

  commands(): Command[] {
    const { host, field } = this;
    if (!field) {
      return [{ key: 'enter', label: 'Change', run: () => this.change(1) }, ...host.exits()];
    }
    return [
      { key: 'enter', label: 'Save name', isMain: true, run: () => this.rename(field.name) },
      { key: 'escape', label: 'Cancel', run: () => (this.field = undefined) },
    ];
  }

  draw(canvas: Canvas): void {
    const { look } = canvas;
    const inside = drawPage(canvas, 'Options', this.commands(), 11);
    const width = Math.min(PANEL_WIDTH, inside.width);
    if (this.field) return this.field.draw(canvas, { x: inside.x, y: inside.y + 1 }, width);

    let y = inside.y + 1;
    this.rows().forEach((row, index) => {
      y += 1 + this.drawRow(canvas, { ...inside, y }, row, index);
    });
    if (y >= inside.y + inside.height) return;
    COLORS.slice(0, inside.width / 4).forEach((color, index) => {
      drawSmallPiece(canvas, { x: inside.x + 2 + 4 * index, y }, color);
    });
    if (!look.hasColor && look.theme !== 'no-color') {
      canvas.text(inside.x + 2, y + 1, 'Colour is off: see NO_COLOR, --no-color and TERM.');
    }
  }

  key(key: string): boolean {
    if (this.field) return this.field.key(key);
    const step = stepOf(key);
    if (step?.col) this.change(Math.sign(step.col));
    else if (step) this.selected = within(this.selected + step.row, this.rows().length);
    return step !== undefined;
  }

  private rows(): Row[] {
    const { player } = this.host;
    const name = this.session?.name ?? (player.name || NO_NAME);
    return [
      {
        label: 'Theme',
        choices: THEME_NAMES,
        chosen: this.host.look.theme,
        choose: (index) => player.remember({ theme: THEME_NAMES[index] }),
      },
      {
        label: 'Speed',
        choices: SPEEDS,
        chosen: player.speed,
        choose: (index) => player.remember({ speed: SPEEDS[index] }),
      },
      {
        label: 'Name',
        choices: [name],
        chosen: name,
        choose: () => (this.field = new NameField(name)),
      },
    ];
  }

  private change(by: number): void {
    const { choices, chosen = '', choose } = this.rows()[this.selected];
    choose((choices.indexOf(chosen) + by + choices.length) % choices.length);
  }

  private rename(name: string): void {
    if (this.session) this.session.sign(name);
    else this.host.player.remember({ name });
    this.field = undefined;
  }

  /** Returns the lines that it took. */
  private drawRow(canvas: Canvas, { x, y, width }: Rect, row: Row, index: number): number {
    const { accent, dim } = canvas.look.palette;
    const isSelected = index === this.selected;
    canvas.text(x, y, `${isSelected ? '»' : ' '} ${row.label}`, {
      fg: isSelected ? accent : dim,
      bold: isSelected,
    });
    const lines = flow(row.choices, width - LABEL_WIDTH, (choice) => widthOf(choice) + 2);
    lines.forEach((choices, down) => {
      let left = x + LABEL_WIDTH;
      for (const choice of choices) {
        const isHovered = canvas.onClick(
          { x: left, y: y + down, width: widthOf(choice) + 2, height: 1 },
          () => {
            this.selected = index;
            row.choose(row.choices.indexOf(choice));
          },
        );
        const text = choice === row.chosen ? `[${choice}]` : ` ${choice} `;
        left =
          1 +
          canvas.text(left, y + down, text, {
            bold: choice === row.chosen,
            fg: choice === row.chosen ? accent : undefined,
            inverse: isHovered,
          });
      }
    });
    return lines.length;
  }
}
