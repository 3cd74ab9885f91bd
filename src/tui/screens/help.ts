import { type Cell, colorName, COLORS, colorsOnBoard } from '../../engine/board/board';
import type { Match } from '../../engine/match/match';
import { sentences } from '../../engine/text/sentences';
import { rulesOf } from '../../engine/view/view';
import { cutTo, padTo, wrap } from '../../layout/columns';
import { flow } from '../../layout/flow';
import { type Action, helpOf } from '../../play/keymap';
import { showSeed } from '../../play/shell';
import { drawPiece } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import type { Color } from '../paint/color';
import type { Point } from '../paint/geometry';
import type { Host, Screen } from '../screen';
import { type Button, capOf } from '../widgets/buttons';
import { drawMoreSigns, drawPage, pageWidth } from '../widgets/page';
import { Span } from '../widgets/span';

/** A line of the page, as the way to draw it. */
type HelpLine = (at: Point) => void;

/** The actions that the rules and the guide have told of already, or that go without saying. */
const OBVIOUS: readonly Action[] = ['pageUp', 'pageDown', 'first', 'last', 'help'];
const KEY_COLUMN = 35;

/** A game's rules, the names of the colours, and every key. */
export class HelpScreen implements Screen {
  readonly scope = 'page';
  private readonly span = new Span();

  constructor(
    private readonly host: Host,
    private readonly match: Match,
  ) {}

  buttons(): Button[] {
    const { host } = this;
    return [
      host.button('act', 'play', () => host.back(), { isMain: true }),
      ...host.exits(),
      host.button('help', 'help', () => host.back()),
    ];
  }

  draw(canvas: Canvas): void {
    const { title, view } = this.match.game;
    const lines = [
      ...this.rules(canvas),
      ...this.legend(canvas),
      () => undefined,
      ...this.keys(canvas),
    ];
    const inside = drawPage(canvas, {
      title: `${title}: rules`,
      buttons: this.buttons().slice(0, -1),
      height: lines.length,
      place: view.art.place,
    });
    this.span.resize(inside.height, lines.length);
    canvas.clipped(inside, () =>
      this.span
        .indices()
        .forEach((index, down) => lines[index]({ x: inside.x, y: inside.y + down })),
    );
    drawMoreSigns(canvas, inside, this.span, (by) => this.span.scroll(by));
  }

  step({ row }: Cell): void {
    this.span.scroll(row);
  }

  private rules(canvas: Canvas): HelpLine[] {
    const {
      game: { view },
      options,
      seed,
    } = this.match;
    const paragraph = (text: string, ink?: Color): HelpLine[] =>
      [...wrap(text, pageWidth(canvas)), ''].map(
        (line) =>
          ({ x, y }) =>
            canvas.text(x, y, line, { ink }),
      );
    const notes = sentences(
      view.guide.start,
      view.guide.picked,
      `Every move is saved. This deal's seed is ${cutTo(showSeed(seed), 40)}.`,
    );
    return [
      ...rulesOf(view, options).flatMap((rule) => paragraph(rule)),
      ...paragraph(notes, canvas.look.palette.dim),
    ];
  }

  private legend(canvas: Canvas): HelpLine[] {
    const { game, state, options } = this.match;
    const colors = COLORS.slice(0, Math.max(options.colors ?? 0, ...colorsOnBoard(state.board)));
    return flow(colors, pageWidth(canvas), (color) => colorName(color).length + 5).map(
      (row) =>
        ({ x, y }) => {
          let left = x;
          for (const piece of row) {
            drawPiece(canvas, { x: left, y, width: 3, height: 1 }, { piece }, game.view.art);
            left = 2 + canvas.text(left + 4, y, colorName(piece));
          }
        },
    );
  }

  private keys(canvas: Canvas): HelpLine[] {
    const { keymap } = this.host.player;
    const actions = keymap.actionsIn('play').filter((action) => !OBVIOUS.includes(action));
    return flow(actions, pageWidth(canvas), () => KEY_COLUMN).map(
      (row) =>
        ({ x, y }) =>
          row.forEach((action, column) => {
            const caps = keymap.keysOf(action).map(capOf);
            const keys = caps.length > 3 ? `${caps[0]}…${caps[caps.length - 1]}` : caps.join(' ');
            const after = canvas.text(x + column * (KEY_COLUMN + 1), y, padTo(keys, 5), {
              ink: canvas.look.palette.accent,
              bold: true,
            });
            canvas.text(after + 1, y, helpOf(action));
          }),
    );
  }
}
