import { type Answers, type Question, readAnswer } from '../../engine/options/questions';
import { clamp, formatRange } from '../../engine/range';
import type { Canvas } from '../paint/canvas';
import { centered, type Rect } from '../paint/geometry';
import { drawLink } from './buttons';
import { NumberInput } from './number-input';
import type { Block } from './stack';

const LABEL_WIDTH = 10;
const STEPPER_WIDTH = 3;
const ROW_WIDTH = LABEL_WIDTH + NumberInput.WIDTH + 2 * STEPPER_WIDTH + 10;
/** What may stand between two answers, as in "8x6". */
const SEPARATORS = ['x', 'X', '×', ',', ' '];

/** Questions that are answered with numbers: by typing, or by clicks on minus and plus. */
export class QuestionForm {
  /** What was wrong with an answer, until the next edit. */
  complaint: string | undefined;
  private readonly inputs: NumberInput[];
  private selected = 0;

  constructor(private readonly questions: readonly Question[]) {
    this.inputs = questions.map(({ usual }) => new NumberInput(usual));
  }

  /** The answers, if all are good. */
  get answers(): Answers | undefined {
    const good = this.questions.flatMap(({ name }, at) => {
      const answer = this.answerAt(at);
      return answer === undefined ? [] : [[name, answer] as const];
    });
    return good.length === this.questions.length ? Object.fromEntries(good) : undefined;
  }

  get isAtLast(): boolean {
    return this.selected === this.inputs.length - 1;
  }

  /** Whether the selected question has no answer yet. */
  get isBlank(): boolean {
    return this.inputs[this.selected].isEmpty;
  }

  /** Whether no question has one. */
  get isUntouched(): boolean {
    return this.inputs.every(({ isEmpty }) => isEmpty);
  }

  /** Whether the answer being typed is something other than digits. */
  get hasWord(): boolean {
    return /\D/.test(this.inputs[this.selected].text);
  }

  /** Edits the selected answer; false for a key that is not for editing. */
  type(key: string): boolean {
    if (key === 'tab' || key === 'shift-tab') this.step(this.isAtLast ? -1 : 1);
    else if (SEPARATORS.includes(key) && !this.hasWord) {
      if (!this.isBlank) this.next();
    } else if (this.inputs[this.selected].type(key)) this.complaint = undefined;
    else return false;
    return true;
  }

  /** Selects another question. */
  step(by: number): void {
    this.selected = clamp(this.selected + by, 0, this.inputs.length - 1);
  }

  /** Goes on to the next question if this one has a good answer. */
  next(): void {
    if (this.check(this.selected)) this.step(1);
  }

  /** The answers; or nothing, with a complaint about the first bad one. */
  finish(): Answers | undefined {
    return this.questions.every((_, at) => this.check(at)) ? this.answers : undefined;
  }

  /** A line for each question. */
  blocks(canvas: Canvas, area: Rect): Block[] {
    const row = centered(area, { width: Math.min(area.width, ROW_WIDTH), height: 1 });
    return this.questions.map((_, at) => ({
      height: 1,
      draw: (y) => this.drawRow(canvas, { ...row, y }, at),
    }));
  }

  private answerAt(at: number): number | undefined {
    return readAnswer(this.questions[at], this.inputs[at].text);
  }

  /** A bad answer is wiped, so that its question is simply asked again. */
  private check(at: number): boolean {
    if (this.answerAt(at) !== undefined) return true;
    const { label, range } = this.questions[at];
    this.complaint = `${label}: give a whole number from ${formatRange(range)}.`;
    this.inputs[at].text = '';
    this.selected = at;
    return false;
  }

  private drawRow(canvas: Canvas, rect: Rect, at: number): void {
    const { label, range, usual } = this.questions[at];
    const { accent, dim, text } = canvas.look.palette;
    const { x, y } = rect;
    const isSelected = at === this.selected;
    const change = (by: number) => (): void => {
      this.inputs[at].text = String(clamp((this.answerAt(at) ?? usual) + by, ...range));
      this.complaint = undefined;
      // Whoever clicks sees both answers, so the next Enter takes them all.
      this.selected = this.inputs.length - 1;
    };
    const style = { ink: isSelected ? accent : text, bold: true };
    canvas.onClick(rect, () => (this.selected = at));
    canvas.text(x, y, `${isSelected ? '»' : ' '} ${label}`, style);
    const field = x + LABEL_WIDTH + STEPPER_WIDTH;
    const after = field + NumberInput.WIDTH;
    drawLink(canvas, { x: x + LABEL_WIDTH, y }, ' - ', change(-1));
    this.inputs[at].draw(canvas, { x: field, y }, isSelected);
    drawLink(canvas, { x: after, y }, ' + ', change(1));
    if (rect.width < ROW_WIDTH) return;
    canvas.text(after + STEPPER_WIDTH + 2, y, formatRange(range), { ink: dim });
  }
}
