import { clamp } from '../../engine/range';
import type { Canvas } from '../paint/canvas';
import type { Point } from '../paint/geometry';

const LONGEST = 6;

/** A short line that is edited as in a shell. While it is empty, it shows the usual answer. */
export class NumberInput {
  /** Its width on the screen. */
  static readonly WIDTH = LONGEST + 2;
  private chars: string[] = [];
  private caret = 0;

  constructor(private readonly usual: number) {}

  get isEmpty(): boolean {
    return this.chars.length === 0;
  }

  /** What was typed, or else the usual answer. */
  get text(): string {
    return this.isEmpty ? String(this.usual) : this.chars.join('');
  }

  set text(text: string) {
    this.chars = Array.from(text);
    this.caret = this.chars.length;
  }

  /** Edits the line; false for a key that is not for editing. */
  type(key: string): boolean {
    const { chars, caret } = this;
    if (key === 'left' || key === 'right') this.caret += key === 'left' ? -1 : 1;
    else if (key === 'home' || key === 'ctrl-a') this.caret = 0;
    else if (key === 'end' || key === 'ctrl-e') this.caret = chars.length;
    else if (key === 'backspace') chars.splice(--this.caret, Math.min(1, caret));
    else if (key === 'delete' || key === 'ctrl-d') chars.splice(caret, 1);
    else if (key === 'ctrl-u' || key === 'ctrl-w') this.caret -= chars.splice(0, caret).length;
    else if (key === 'ctrl-k') chars.splice(caret);
    else if (!/^.$/u.test(key)) return false;
    else if (chars.length < LONGEST) chars.splice(this.caret++, 0, key);
    this.caret = clamp(this.caret, 0, chars.length);
    return true;
  }

  /** Draws the field, with a caret if it is the one being typed in. */
  draw(canvas: Canvas, { x, y }: Point, hasCaret: boolean): void {
    const { dim, raised, text } = canvas.look.palette;
    const field = { x, y, width: NumberInput.WIDTH, height: 1 };
    const shown = Array.from(this.text);
    const style = { ink: this.isEmpty ? dim : text, bold: !this.isEmpty };
    canvas.fill(field, raised);
    canvas.clipped(field, () => {
      const caretX = canvas.text(x + 1, y, shown.slice(0, this.caret).join(''), style);
      canvas.text(caretX, y, shown.slice(this.caret).join(''), style);
      if (hasCaret) canvas.text(caretX, y, shown.at(this.caret) ?? ' ', { inverse: true });
    });
  }
}
