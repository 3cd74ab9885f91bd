import type { Cell } from '../../../engine/board/board';
import { wrap } from '../../../layout/columns';
import type { Action } from '../../../play/player/keymap';
import type { Canvas } from '../../paint/canvas';
import type { App, Screen } from '../../screen';
import { type Button, keyLabelOf } from '../../widgets/buttons';
import { drawMoreSigns, drawPage, pageWidth } from '../../widgets/page';
import { ScrollRange } from '../../widgets/scroll-range';

const HEADING_WIDTH = 9;

/** How to make a puzzle, step by step. */
export class EditorHelpScreen implements Screen {
  readonly scope = 'page';
  private readonly range = new ScrollRange();

  constructor(private readonly app: App) {}

  buttons(): Button[] {
    const { app } = this;
    return [
      ...app.exitButtons(),
      app.button('act', 'back', () => app.back(), { isHidden: true }),
      app.button('help', 'back', () => app.back(), { isHidden: true }),
    ];
  }

  draw(canvas: Canvas): void {
    const { range } = this;
    const lines = this.steps().flatMap(([heading, text]) =>
      ['', ...wrap(text, pageWidth(canvas) - HEADING_WIDTH)].map((line, index) => ({
        heading: index === 1 ? heading : '',
        line,
      })),
    );
    const page = { title: 'Making a puzzle', buttons: this.buttons(), height: lines.length };
    const inside = drawPage(canvas, page);
    range.resize(inside.height, lines.length);
    range.indices().forEach((index, down) => {
      const { heading, line } = lines[index];
      const style = { ink: canvas.look.palette.accent, bold: true };
      canvas.text(inside.x, inside.y + down, heading, style);
      canvas.text(inside.x + HEADING_WIDTH, inside.y + down, line);
    });
    drawMoreSigns(canvas, inside, range, (by) => range.scroll(by));
  }

  step({ row }: Cell): void {
    this.range.scroll(row);
  }

  private steps(): [heading: string, text: string][] {
    const key = (action: Action): string => keyLabelOf(this.app.player.keymap, action);
    return [
      [
        'Paint',
        `Pick a brush by a click, or by the key under it. Click or drag in the sky, or use the arrows and ${key('act')}. To erase, paint the same again, click the right button, or press ${key('erase')}.`,
      ],
      [
        'Queue',
        `These are the balloons that the player gets, in order. Paint them as you do the sky, or let ${key('findQueue')} find a short queue.`,
      ],
      [
        'Verdict',
        'It follows every change. Grades run from 1 to 5, for longer queues that luck seldom solves. From grade 3, the biggest pop must be a trap.',
      ],
      [
        'Keep',
        `Every change is kept as a draft. ${key('save')} gives the puzzle a name in My puzzles, and writes its file, if you gave one.`,
      ],
      [
        'Share',
        `${key('share')} copies a command with the puzzle's code, which anyone can play. Paste a code here to open it.`,
      ],
    ];
  }
}
