import { type Cell, colorName, COLORS, colorsOnBoard, PLUS, STAR } from '../../engine/board/board';
import type { Match } from '../../engine/match/match';
import { sentences } from '../../engine/text/sentences';
import { itemOf } from '../../engine/view/art';
import { rulesOf } from '../../engine/view/view';
import { cutTo, padTo, wrap } from '../../layout/columns';
import { flow } from '../../layout/flow';
import { helpOf } from '../../play/player/keymap';
import { showSeed } from '../../play/results/shell-quoting';
import { drawPiece } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import type { Color } from '../paint/color';
import { centered, type Point } from '../paint/geometry';
import type { Host, Screen } from '../screen';
import { type Button, keyLabel } from '../widgets/buttons';
import { drawMoreSigns, drawPage, pageWidth } from '../widgets/page';
import { ScrollRange } from '../widgets/scroll-range';

/** A line of the page, as a function that draws it. */
type HelpLine = (at: Point) => void;

const KEY_COLUMN = 35;

/** A game's rules, the names of the colours, and every key. */
export class HelpScreen implements Screen {
  readonly scope = 'page';
  private readonly range = new ScrollRange();
  private showsKeys = false;

  constructor(
    private readonly host: Host,
    private readonly match: Match,
  ) {}

  buttons(): Button[] {
    const { host } = this;
    return [
      host.button('act', 'play', () => host.back(), { isMain: true }),
      host.button('right', this.showsKeys ? 'rules' : 'keys', () => this.step({ row: 0, col: 1 })),
      ...host.exitButtons(),
      host.button('help', 'help', () => host.back(), { isHidden: true }),
    ];
  }

  draw(canvas: Canvas): void {
    const { title, view } = this.match.game;
    const rules = [...this.legend(canvas), ...this.rules(canvas)];
    const lines = this.showsKeys ? [() => undefined, ...this.keys(canvas)] : rules;
    const inside = drawPage(canvas, {
      title: `${title}: ${this.showsKeys ? 'keys' : 'rules'}`,
      buttons: this.buttons(),
      height: Math.max(rules.length, lines.length),
      place: view.art.place,
    });
    this.range.resize(inside.height, lines.length);
    canvas.clipped(inside, () =>
      this.range
        .indices()
        .forEach((index, down) => lines[index]({ x: inside.x, y: inside.y + down })),
    );
    drawMoreSigns(canvas, inside, this.range, (by) => this.range.scroll(by));
  }

  step({ row, col }: Cell): void {
    if (col !== 0) this.showsKeys = !this.showsKeys;
    this.range.scroll(row);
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
      'Every move is saved.',
      seed !== '' && `This deal's seed is ${cutTo(showSeed(seed), 40)}.`,
    );
    return [
      ...rulesOf(view, options).flatMap((rule) => paragraph(rule)),
      ...paragraph(notes, canvas.look.palette.dim),
    ];
  }

  private legend(canvas: Canvas): HelpLine[] {
    const { game, state, options } = this.match;
    const { art } = game.view;
    const colors = COLORS.slice(0, Math.max(options.colors ?? 0, ...colorsOnBoard(state.board)));
    const nameOf = (piece: number): string => itemOf(piece, art)?.name ?? colorName(piece);
    const height = art.shapes.length > 1 ? 3 : 2;
    const cell = { width: 2 * height + 1, height };
    const widthFor = (piece: number): number => Math.max(cell.width, nameOf(piece).length);
    return flow(
      [...colors, ...(art.items ? [STAR, PLUS] : [])],
      pageWidth(canvas),
      (piece) => widthFor(piece) + 1,
    ).flatMap((row) => {
      const draw: HelpLine = ({ x, y }) => {
        let left = x;
        for (const piece of row) {
          const tile = { x: left, y, width: widthFor(piece), height };
          drawPiece(canvas, centered(tile, cell), { piece }, art);
          canvas.center(tile, y + height, nameOf(piece), { ink: canvas.look.palette.dim });
          left += tile.width + 2;
        }
      };
      return [draw, ...Array<HelpLine>(height + 1).fill(() => undefined)];
    });
  }

  private keys(canvas: Canvas): HelpLine[] {
    const { keymap } = this.host.player;
    const actions = keymap.actionsIn('play');
    return flow(actions, pageWidth(canvas), () => KEY_COLUMN).map(
      (row) =>
        ({ x, y }) =>
          row.forEach((action, column) => {
            const labels = keymap.keysOf(action).map(keyLabel);
            const keys =
              labels.length > 3 ? `${labels[0]}…${labels[labels.length - 1]}` : labels.join(' ');
            const after = canvas.text(x + column * (KEY_COLUMN + 1), y, padTo(keys, 5), {
              ink: canvas.look.palette.accent,
              bold: true,
            });
            canvas.text(after + 1, y, helpOf(action));
          }),
    );
  }
}
