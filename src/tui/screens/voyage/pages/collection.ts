import type { Cell } from '../../../../engine/board/board';
import { clamp } from '../../../../engine/range';
import { formatNumber } from '../../../../engine/text/words';
import { CHARMS, charmsAmong } from '../../../../games/voyage/charms';
import type { Charm } from '../../../../games/voyage/charms/charm';
import type { Collection } from '../../../../games/voyage/records';
import { SKIES } from '../../../../games/voyage/terms';
import { cutTo, widthOf, wrap } from '../../../../layout/columns';
import type { Canvas } from '../../../paint/canvas';
import { centered, contains, inset, type Rect } from '../../../paint/geometry';
import { drawGlass } from '../../../paint/panes';
import { type App, type Screen, wheelOf } from '../../../screen';
import type { MouseInput } from '../../../terminal/mouse';
import { type Button, drawButtons, drawLink } from '../../../widgets/buttons';
import { ScrollRange } from '../../../widgets/scroll-range';
import { drawIcon, ICON_SIZE } from '../art/icons';
import { beginInLight } from '../art/light';

/** An icon, and a column for its star. */
const TILE = { width: ICON_SIZE.width + 1, height: ICON_SIZE.height };
const MOST_COLUMNS = 10;
const WIDEST = MOST_COLUMNS * TILE.width + 4;

/** Every charm as its picture, which is dim until it has been held, and starred once won with. */
export class CollectionScreen implements Screen {
  readonly scope = 'page';
  private readonly range = new ScrollRange();
  private chosen = CHARMS[0];
  /** As the last frame had them. */
  private columns = 1;
  private readonly places = new Map<Charm, Rect>();

  constructor(
    private readonly app: App,
    private readonly collection: Collection,
  ) {}

  buttons(): Button[] {
    return this.app.exitButtons();
  }

  draw(canvas: Canvas): void {
    const { range } = this;
    const width = Math.min(canvas.width, WIDEST);
    const noteLines = Math.max(...CHARMS.map((charm) => this.linesOn(charm, width - 2).length));
    const columns = (this.columns = Math.min(MOST_COLUMNS, Math.floor(width / TILE.width)));
    const rows = Math.ceil(CHARMS.length / columns);
    const pane = centered(canvas, {
      width,
      height: Math.min(canvas.height, rows * TILE.height + noteLines + 2),
    });
    const area = inset(pane, 1, 0);
    beginInLight(canvas, SKIES - 1);
    drawGlass(canvas, pane);
    this.drawHeading(canvas, area);

    range.resize(Math.max(1, Math.floor((pane.height - noteLines - 2) / TILE.height)), rows);
    range.reveal(Math.floor(CHARMS.indexOf(this.chosen) / columns), 0);
    this.places.clear();
    const { x } = centered(pane, { width: columns * TILE.width, height: 0 });
    range.indices().forEach((row, down) => {
      CHARMS.slice(row * columns, (row + 1) * columns).forEach((charm, col) =>
        this.drawTile(
          canvas,
          { x: x + col * TILE.width, y: pane.y + 1 + down * TILE.height, ...TILE },
          charm,
        ),
      );
    });

    const last = pane.y + pane.height - 1;
    this.drawNote(canvas, { ...area, y: last - noteLines, height: noteLines });
    drawButtons(canvas, pane, this.buttons());
    const move = (by: number) => (): void => this.step({ row: by * range.count, col: 0 });
    if (range.first > 0) drawLink(canvas, { x: area.x, y: last }, '↑ more', move(-1));
    if (range.after > 0) {
      drawLink(canvas, { x: area.x + area.width - 6, y: last }, '↓ more', move(1));
    }
  }

  step({ row, col }: Cell): void {
    const index = CHARMS.indexOf(this.chosen) + row * this.columns + col;
    // Up from the first row stays there; down into a short last row goes to its end.
    if (index >= 0 || row !== -1) this.chosen = CHARMS[clamp(index, 0, CHARMS.length - 1)];
  }

  handleMouse(input: MouseInput): void {
    if (wheelOf(input) !== 0) return this.step({ row: wheelOf(input), col: 0 });
    for (const [charm, rect] of this.places) if (contains(rect, input)) this.chosen = charm;
  }

  private drawHeading(canvas: Canvas, area: Rect): void {
    const { accent, dim } = canvas.look.palette;
    const { held, wonWith, bestRelease, farthestSky } = this.collection;

    const figures = [
      `${charmsAmong(held).length} of ${CHARMS.length} held`,
      `${charmsAmong(wonWith).length} ★`,
      ...(farthestSky > 0
        ? [`best release ${formatNumber(bestRelease)}`, `farthest sky ${farthestSky}`]
        : []),
    ];
    const x = canvas.text(area.x, area.y, 'Collection', { ink: accent, bold: true });
    const text = cutTo(figures.join(' · '), area.x + area.width - x - 1);
    canvas.text(area.x + area.width - widthOf(text), area.y, text, { ink: dim });
  }

  private drawTile(canvas: Canvas, rect: Rect, charm: Charm): void {
    const { isPainted, palette } = canvas.look;
    const { id, name, color } = charm;
    const [isChosen, isHeld] = [charm === this.chosen, this.collection.held.includes(id)];
    const picture = { ...rect, width: ICON_SIZE.width };
    this.places.set(charm, rect);
    canvas.onClick(rect, () => (this.chosen = charm));
    if (isPainted) {
      if (isChosen) canvas.fill(picture, palette.accent, 0.55);
      drawIcon(canvas, picture, id, color, { isLit: isChosen, isOff: !isHeld });
    } else {
      // Among so many, the two letters that stand in for a picture would tell too little.
      const style = { ink: isHeld ? palette.text : palette.dim, bold: isHeld, inverse: isChosen };
      name
        .split(' ')
        .forEach((word, line) =>
          canvas.text(rect.x, rect.y + line, cutTo(word, picture.width), style),
        );
    }
    if (this.collection.wonWith.includes(id)) {
      canvas.text(rect.x + picture.width, rect.y, '★', { ink: palette.accent, bold: true });
    }
  }

  private drawNote(canvas: Canvas, { x, y, width }: Rect): void {
    const { chosen } = this;
    this.linesOn(chosen, width).forEach((line, down) => canvas.text(x, y + down, line));
    canvas.text(x, y, chosen.name, { ink: canvas.look.palette.accent, bold: true });
  }

  private linesOn({ id, name, rarity, sentence }: Charm, width: number): string[] {
    const { held, wonWith } = this.collection;
    const standing = wonWith.includes(id)
      ? 'won with'
      : held.includes(id)
        ? 'held'
        : 'not held yet';
    return wrap(`${name} (${rarity}, ${standing}): ${sentence}`, width);
  }
}
