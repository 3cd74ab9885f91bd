import { type Cell, COLORS } from '../../engine/board/board';
import { NO_NAME } from '../../engine/text/names';
import { capitalize, listOf } from '../../engine/text/words';
import { MAIN_GAME } from '../../games';
import { SPEEDS, THEME_NAMES } from '../../layout/preferences';
import type { Online } from '../../play/online/online';
import type { Session } from '../../play/session/session';
import { drawPicture } from '../art/picture';
import type { Canvas } from '../paint/canvas';
import type { App, Screen } from '../screen';
import type { KeyInput, PasteInput } from '../terminal/input';
import type { Button } from '../widgets/buttons';
import { cycle, Form, type Setting } from '../widgets/form';
import { NameInput } from '../widgets/name-input';
import { drawPage } from '../widgets/page';

/** Theme, speed, clicks, clock and name. Each change shows at once and is remembered. */
export class OptionsScreen implements Screen {
  readonly scope = 'page';
  private readonly form = new Form(() => this.settings());
  private nameInput: NameInput | undefined;

  constructor(
    private readonly app: App,
    private readonly session?: Session,
  ) {}

  buttons(): Button[] {
    const { app, nameInput } = this;
    if (!nameInput) {
      return [
        app.button('act', 'change', () => this.step({ row: 0, col: 1 })),
        ...app.exitButtons(),
      ];
    }
    return [
      app.button('act', 'save name', () => this.rename(nameInput.name), { isMain: true }),
      app.button('back', 'cancel', () => (this.nameInput = undefined)),
    ];
  }

  draw(canvas: Canvas): void {
    const formHeight = Form.heightOf(this.settings().length);
    const inside = drawPage(canvas, {
      title: 'Options',
      buttons: this.buttons(),
      width: 56,
      height: formHeight + 4,
    });
    const above = inside.height > formHeight + 3 ? 4 : 0;
    if (this.nameInput) return this.nameInput.draw(canvas, inside, inside.y + above);
    if (above > 0) {
      drawPicture(
        canvas,
        { ...inside, y: inside.y + 1, height: 2 },
        { ...MAIN_GAME.view.art, picture: [COLORS] },
        2,
      );
    }
    this.form.draw(canvas, { ...inside, y: inside.y + above, height: inside.height - above });
  }

  type(input: KeyInput | PasteInput): boolean {
    return this.nameInput?.type(input) ?? false;
  }

  step(by: Cell): void {
    if (!this.nameInput) this.form.step(by);
  }

  private settings(): Setting[] {
    const { player, look } = this.app;
    const { online } = this.app.context;
    const name = this.session?.name ?? (player.name || NO_NAME);
    const isColorOff = look.depth === 'none' && look.theme !== 'no-color';
    return [
      {
        label: 'Theme',
        value: look.theme,
        help: isColorOff
          ? 'Colour is off: see NO_COLOR, --no-color and TERM.'
          : `${capitalize(listOf(THEME_NAMES, 'or'))}.`,
        change: (by) => player.remember({ theme: cycle(THEME_NAMES, look.theme, by) }),
      },
      {
        label: 'Speed',
        value: player.speed,
        help: 'How fast things move. At instant, nothing does.',
        change: (by) => player.remember({ speed: cycle(SPEEDS, player.speed, by) }),
      },
      {
        label: 'Click',
        value: player.clickReleases ? 'releases' : 'aims',
        help: 'What a click above the bottom row does with a balloon.',
        change: () => player.remember({ clickReleases: !player.clickReleases }),
      },
      {
        label: 'Clock',
        value: player.showsClock ? 'shown' : 'hidden',
        help: 'The time taken, during play. A result always has it.',
        change: () => player.remember({ clock: !player.showsClock }),
      },
      {
        label: 'Name',
        value: name,
        help: `Your name in the high scores${online && !online.isGuest ? ', and to the others here' : ''}.`,
        change: () => (this.nameInput = new NameInput(name)),
      },
      ...(online ? [this.watchSetting(online)] : []),
    ];
  }

  private watchSetting(online: Online): Setting {
    const { isWatchable } = online.profile;
    return {
      label: 'Watching',
      value: isWatchable ? 'allowed' : 'off',
      help: 'Whether the others here may watch your games.',
      change: () => this.app.player.warnIfRefused(() => online.setWatchable(!isWatchable)),
    };
  }

  private rename(name: string): void {
    if (this.session) this.session.setName(name);
    else this.app.player.rename(name);
    this.nameInput = undefined;
  }
}
