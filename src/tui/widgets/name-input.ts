import { cellsOf } from '../../layout/columns';
import {
  cleanName,
  fitsNameLimit,
  NAME_LIMIT,
  nameLimitFor,
  NO_NAME,
} from '../../engine/text/names';
import type { Canvas } from '../paint/canvas';
import { centered, type Rect } from '../paint/geometry';
import type { KeyInput, PasteInput } from '../terminal/input';
import { editText } from './edit-text';

const WIDEST = NAME_LIMIT + 3;

/** Where a name is typed. blessed's textbox swallows Ctrl-C, splits characters, and runs editors. */
export class NameInput {
  /** The name that is offered stands as if selected: typing replaces it. */
  private isOffer = true;
  /** The limit that the last key would have passed. */
  private limit: string | undefined;
  private text: string;

  constructor(
    offer: string,
    private readonly question = 'Your name:',
  ) {
    this.text = offer === NO_NAME ? '' : offer;
  }

  get name(): string {
    return cleanName(this.text);
  }

  /** Edits the name; false for a key that is not for editing. */
  type(input: KeyInput | PasteInput): boolean {
    const text = editText(this.text, input, this.isOffer);
    if (text === undefined) return false;
    this.isOffer = false;
    this.limit = fitsNameLimit(text) ? undefined : nameLimitFor(text);
    if (!this.limit || (input.kind === 'key' && input.key === 'backspace')) this.text = text;
    return true;
  }

  /** Draws the question in the middle of some columns, and the field on the line below it. */
  draw(canvas: Canvas, area: Rect, y: number): void {
    const { accent, bad, raised } = canvas.look.palette;
    const { x, width } = centered(area, { width: Math.min(WIDEST, area.width), height: 1 });
    const question = this.limit ? `At most ${this.limit}.` : this.question;
    canvas.text(x, y, question, { ink: this.limit ? bad : accent, bold: true });
    canvas.fill({ x, y: y + 1, width, height: 1 }, raised);
    const shown = cellsOf(this.text)
      .slice(2 - width)
      .join('');
    const end = canvas.text(x + 1, y + 1, shown, { bold: true, inverse: this.isOffer });
    canvas.text(end, y + 1, '_', { ink: accent, bold: true });
  }
}
