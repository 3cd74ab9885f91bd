import { COLORS } from '../../engine/board/board';
import { capitalize } from '../../engine/text/words';
import { cutTo } from '../../layout/columns';
import type { Session } from '../../play/session/session';
import { drawPicture } from '../art/picture';
import type { Canvas } from '../paint/canvas';
import type { App, Screen } from '../screen';
import type { KeyInput, PasteInput } from '../terminal/input';
import type { Button } from '../widgets/buttons';
import { NameInput } from '../widgets/name-input';
import { drawPage } from '../widgets/page';

const PIECE_LINES = 4;

/** The title page before a game that asks who plays. */
export class NameScreen implements Screen {
  readonly scope = 'page';
  private readonly nameInput: NameInput;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    this.nameInput = new NameInput(session.name);
  }

  buttons(): Button[] {
    const { app } = this;
    return [
      app.button('act', 'start', () => this.start(), { isMain: true }),
      app.button('back', 'menu', () => app.show({ kind: 'menu' })),
      app.ctrlCButton(),
    ];
  }

  draw(canvas: Canvas): void {
    const {
      title,
      summary,
      view: { art },
    } = this.session.match.game;
    const inside = drawPage(canvas, {
      title,
      buttons: this.buttons(),
      width: 56,
      height: PIECE_LINES + 7,
      place: art.place,
    });
    const bottom = inside.y + inside.height;
    if (inside.height >= PIECE_LINES + 7) {
      const picture = [COLORS.slice(0, art.shapes.length)];
      drawPicture(
        canvas,
        { ...inside, y: inside.y + 1, height: PIECE_LINES },
        { ...art, picture },
        PIECE_LINES,
      );
      canvas.center(inside, bottom - 5, cutTo(`${capitalize(summary)}.`, inside.width));
    }
    this.nameInput.draw(canvas, inside, bottom - 3);
  }

  type(input: KeyInput | PasteInput): boolean {
    return this.nameInput.type(input);
  }

  private start(): void {
    this.session.setName(this.nameInput.name);
    this.app.back();
  }
}
