import { refusalOf } from '../../../engine/errors';
import { capitalize } from '../../../engine/text/words';
import { MAIN_GAME } from '../../../games';
import type { Online } from '../../../play/online/online';
import type { Canvas } from '../../paint/canvas';
import type { App, Screen } from '../../screen';
import type { KeyInput, PasteInput } from '../../terminal/input';
import type { Button } from '../../widgets/buttons';
import { NameInput } from '../../widgets/name-input';
import { drawPage } from '../../widgets/page';
import { drawStack, gap, type Note, noteBlock } from '../../widgets/stack';
import { balloonBlock } from './balloon';

const ABOUT: Note = {
  text: 'The others here will see it. Your key keeps it for you, with your games.',
  tone: 'dim',
};

/** A key's first visit: it offers the ssh user name, before anyone else has seen that. */
export class WelcomeScreen implements Screen {
  readonly scope = 'page';
  private readonly nameInput: NameInput;
  private note = ABOUT;

  constructor(
    private readonly app: App,
    private readonly online: Online,
    private readonly onNamed: () => void,
  ) {
    this.nameInput = new NameInput(online.name);
  }

  buttons(): Button[] {
    const { app } = this;
    return [app.button('act', 'start', () => this.start(), { isMain: true }), app.ctrlCButton()];
  }

  draw(canvas: Canvas): void {
    const { nameInput } = this;
    const title = `Welcome to ${MAIN_GAME.title}`;
    const area = drawPage(canvas, { title, buttons: this.buttons(), width: 48, height: 13 });
    drawStack(canvas, area, [
      gap(),
      balloonBlock(canvas, area, nameInput.name, 4),
      gap(),
      { height: 2, draw: (y) => nameInput.draw(canvas, area, y) },
      gap(),
      noteBlock(canvas, area, this.note, { isCentered: true }),
    ]);
  }

  type(input: KeyInput | PasteInput): boolean {
    this.note = ABOUT;
    return this.nameInput.type(input);
  }

  private start(): void {
    const refusal = refusalOf(() => this.online.rename(this.nameInput.name));
    if (refusal) this.note = { text: `${capitalize(refusal)}.`, tone: 'bad' };
    else {
      this.app.back();
      this.onNamed();
    }
  }
}
