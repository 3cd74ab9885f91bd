import { colorName, COLORS, colorsOnBoard } from '../../engine/board/board';
import type { Match } from '../../engine/match/match';
import { sentences } from '../../engine/text/sentences';
import { wrap } from '../../layout/columns';
import { flow } from '../../layout/flow';
import type { Command } from '../draw/buttons';
import type { Canvas, Point } from '../draw/canvas';
import { drawMoreSigns, drawPage, pageWidth } from '../draw/page';
import { drawSmallPiece } from '../draw/piece';
import { Span } from '../draw/span';
import { type Host, type Screen, stepOf, wheelOf } from '../screen';
import type { MouseInput } from '../terminal/input';

const KEYS = 'hjkl and Space work too, and Esc cancels. Every move is saved, so q quits at once.';

/** A game's rules, the keys, and the names of the colours. */
export class HelpScreen implements Screen {
  private readonly span = new Span();

  constructor(
    private readonly host: Host,
    private readonly match: Match,
  ) {}

  commands(): Command[] {
    const play = { key: 'enter', label: 'Play', isMain: true, run: () => this.host.back() };
    return [play, ...this.host.exits()];
  }

  draw(canvas: Canvas): void {
    const lines = this.lines(canvas);
    const inside = drawPage(
      canvas,
      `${this.match.game.title}: rules`,
      this.commands(),
      lines.length,
    );
    this.span.resize(inside.height, lines.length);
    this.span.indices().forEach((index, down) => lines[index]({ x: inside.x, y: inside.y + down }));
    drawMoreSigns(canvas, inside, this.span, (by) => this.span.scroll(by));
  }

  key(key: string): boolean {
    if (key === '?') this.host.back();
    this.span.scroll(stepOf(key)?.row ?? 0);
    return key === '?';
  }

  mouse(input: MouseInput): void {
    this.span.scroll(wheelOf(input));
  }

  /** Each line, as the way to draw it. */
  private lines(canvas: Canvas): ((at: Point) => void)[] {
    const {
      game: { view },
      state,
      options,
    } = this.match;
    const highest = Math.max(options.colors ?? 0, ...colorsOnBoard(state.board));
    const width = pageWidth(canvas);
    const paragraph = (text: string, fg?: number): ((at: Point) => void)[] =>
      [...wrap(text, width), ''].map(
        (line) =>
          ({ x, y }) =>
            canvas.text(x, y, line, { fg }),
      );
    const legend = flow(
      COLORS.slice(0, highest),
      width,
      (color) => colorName(color).length + 3,
    ).map((row) => ({ x, y }: Point) => {
      let left = x;
      for (const color of row) {
        left = 1 + canvas.text(drawSmallPiece(canvas, { x: left, y }, color), y, colorName(color));
      }
    });
    const rules = view.rules.flatMap((rule) => paragraph(rule));
    return [
      ...rules,
      ...paragraph(sentences(view.guide.start, view.guide.picked, KEYS), canvas.look.palette.dim),
      ...legend,
    ];
  }
}
