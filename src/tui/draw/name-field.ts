import { widthOf } from '../../layout/columns';
import { charactersOf, cleanName, fitsNameLimit, NAME_LIMIT, NO_NAME } from '../../store/names';
import type { Canvas, Point } from './canvas';

/** Where a name is typed. blessed's textbox swallows Ctrl-C, splits characters, and runs editors. */
export class NameField {
  /** The name that is offered stands as if selected: typing replaces it. */
  private isOffer = true;
  private isFull = false;
  private text: string;

  constructor(offer: string) {
    this.text = offer === NO_NAME ? '' : offer;
  }

  get name(): string {
    return cleanName(this.text);
  }

  /** Edits the name; false for a key that is not for editing. */
  key(key: string): boolean {
    let text = this.text;
    if (key === 'backspace') text = charactersOf(text).slice(0, -1).join('');
    else if (key === 'ctrl-u') text = '';
    else if (/^.$/u.test(key)) text = (this.isOffer ? '' : text) + key;
    else return false;
    this.isOffer = false;
    this.isFull = !fitsNameLimit(text);
    if (!this.isFull) this.text = text;
    return true;
  }

  /** Draws the question, and the field on the line below it. */
  draw(canvas: Canvas, { x, y }: Point, width: number): void {
    const { accent, bad, button } = canvas.look.palette;
    const question = this.isFull ? `At most ${NAME_LIMIT} characters.` : 'Your name:';
    canvas.text(x, y, question, { fg: this.isFull ? bad : accent, bold: true });
    canvas.fill({ x, y: y + 1, width, height: 1 }, { bg: button });
    const shown = Array.from(this.text);
    while (shown.length > 0 && widthOf(shown.join('')) > width - 2) shown.shift();
    const end = canvas.text(x + 1, y + 1, shown.join(''), { bold: true, inverse: this.isOffer });
    canvas.text(end, y + 1, '_', { fg: accent, bold: true });
  }
}
