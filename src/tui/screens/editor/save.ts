import { basename } from 'node:path';
import type { Cell } from '../../../engine/board/board';
import type { PuzzleDocument } from '../../../play/editor/document';
import { namesFor } from '../../../play/editor/names';
import type { Canvas } from '../../paint/canvas';
import type { App, Screen } from '../../screen';
import type { KeyInput, PasteInput } from '../../terminal/input';
import { arrowsButton, type Button } from '../../widgets/buttons';
import { cycle } from '../../widgets/form';
import { NameInput } from '../../widgets/name-input';
import { drawPage } from '../../widgets/page';
import { type Block, drawStack, gap, type Note, noteBlock } from '../../widgets/stack';
import { thumbnailBlock } from './sky';

const QUESTION = 'Its name:';

/** Asks what a puzzle is to be called. It offers names, so that the mouse is enough. */
export class SaveScreen implements Screen {
  readonly scope = 'page';
  private readonly taken: readonly (string | undefined)[];
  private readonly ownName: string | undefined;
  private readonly offers: readonly string[];
  private offer: string;
  private input: NameInput;

  constructor(
    private readonly app: App,
    private readonly document: PuzzleDocument,
    private readonly onNamed: (name: string) => void,
  ) {
    const { store, puzzle, ownName } = document;
    this.ownName = ownName;
    this.taken = store.takenNames();
    this.offers = [...new Set([...(ownName ? [ownName] : []), ...namesFor(puzzle, this.taken)])];
    this.offer = this.offers[0];
    this.input = new NameInput(this.offer, QUESTION);
  }

  buttons(): Button[] {
    const { app, name } = this;
    const save = (): void => {
      app.back();
      this.onNamed(name);
    };
    const isAnother = this.taken.includes(name) && name !== this.ownName;
    return [
      app.button('act', isAnother ? 'replace' : 'save', save, { isMain: true }),
      arrowsButton(app.player.keymap, 'another name', () => this.step({ row: 0, col: 1 })),
      app.button('back', 'cancel', () => app.back()),
      app.ctrlCButton(),
    ];
  }

  draw(canvas: Canvas): void {
    const page = { title: 'Save in My puzzles', buttons: this.buttons(), width: 60, height: 16 };
    const inside = drawPage(canvas, page);
    const line = (note: Note): Block => noteBlock(canvas, inside, note, { isCentered: true });
    const { file, puzzle } = this.document;
    drawStack(canvas, inside, [
      gap(),
      thumbnailBlock(canvas, { ...inside, height: inside.height - 7 }, puzzle),
      gap(),
      { height: 2, draw: (y) => this.input.draw(canvas, inside, y) },
      gap(),
      line(this.warning()),
      line({ text: file ? `It goes into ${basename(file.path)} too.` : '', tone: 'dim' }),
    ]);
  }

  type(input: KeyInput | PasteInput): boolean {
    return this.input.type(input);
  }

  step({ row, col }: Cell): void {
    this.offer = cycle(this.offers, this.offer, row + col);
    this.input = new NameInput(this.offer, QUESTION);
  }

  private get name(): string {
    return this.input.name || this.offer;
  }

  private warning(): Note {
    const { name } = this;
    if (!this.taken.includes(name)) {
      return { text: 'Take this name, or type your own.', tone: 'dim' };
    }
    return name === this.ownName
      ? { text: 'Another name would keep the earlier one too.', tone: 'dim' }
      : { text: 'You have another puzzle of that name.', tone: 'bad' };
  }
}
