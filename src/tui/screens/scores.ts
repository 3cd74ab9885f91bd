import { InputError } from '../../engine/errors';
import type { Game } from '../../engine/match/game';
import type { Options } from '../../engine/options/option';
import { GAMES } from '../../games';
import { cutTo, wrap } from '../../layout/columns';
import { tableKey } from '../../engine/options/tables';
import { pastGame } from '../../play/past';
import { scoreLines, type ScorePage, scorePages, statsLine } from '../../play/score-pages';
import { today } from '../../play/seeds';
import { entriesOf } from '../../store/entries';
import { type Stats, statsOf, TABLE_SIZE } from '../../store/scores';
import type { Command } from '../draw/buttons';
import type { Canvas } from '../draw/canvas';
import { drawMoreSigns, drawPage } from '../draw/page';
import { Span } from '../draw/span';
import { type Host, type Screen, stepOf, wheelOf, within } from '../screen';
import type { MouseInput } from '../terminal/input';
import { ReplayScreen } from './replay';

/** The columns of a score line beside its name. */
const OTHER_COLUMNS = 39;

interface Page extends ScorePage {
  readonly game: Game;
  readonly stats: Stats;
}

/** The high scores, a table at a time, with the game's statistics. Any score can be watched. */
export class ScoresScreen implements Screen {
  private readonly pages: Page[];
  private readonly span = new Span();
  private at: number;
  private selected = 0;

  constructor(
    private readonly host: Host,
    current: { game: Game; options?: Options },
  ) {
    const history = host.player.history.all();
    this.pages = GAMES.flatMap((game) => {
      const entries = entriesOf(history, game.id);
      const tables = scorePages(game, entries);
      const stats = statsOf(entries, today());
      return (tables.length > 0 ? tables : [{ key: '', label: '', columns: [], rows: [] }]).map(
        (table) => ({
          ...table,
          game,
          stats,
        }),
      );
    });
    const own = this.pages.filter(({ game }) => game === current.game);
    const key = current.options && tableKey(current.game.setup, current.options);
    this.at = this.pages.indexOf(own.find((page) => page.key === key) ?? own[0]);
  }

  commands(): Command[] {
    const isAvailable = this.page.rows.length > 0;
    return [
      {
        key: 'enter',
        label: 'Watch',
        isMain: isAvailable,
        isAvailable,
        run: () => void this.watch(),
      },
      { key: 'left', label: 'Previous', run: () => this.turn(-1) },
      { key: 'right', label: 'Next table', run: () => this.turn(1) },
      ...this.host.exits(),
    ];
  }

  draw(canvas: Canvas): void {
    const { game, label, rows, stats } = this.page;
    const { accent, dim } = canvas.look.palette;
    const inside = drawPage(canvas, `${game.title}: high scores`, this.commands(), TABLE_SIZE + 5);
    const footer = wrap(statsLine(stats), inside.width);
    footer.forEach((line, index) =>
      canvas.center(inside, inside.y + inside.height - footer.length + index, line),
    );
    if (rows.length === 0) {
      return canvas.center(inside, inside.y + 2, 'No scores yet.', { fg: dim });
    }

    const [heading, ...lines] = scoreLines(
      this.page,
      Math.max(12, inside.width - OTHER_COLUMNS),
    ).map((line) => cutTo(` ${line}`, inside.width));
    canvas.center(inside, inside.y, label, { fg: accent });
    canvas.center(inside, inside.y + 1, heading, { fg: dim });
    this.span.resize(inside.height - 3 - footer.length, lines.length);
    this.span.reveal(this.selected, 0);
    this.span.indices().forEach((index, down) => {
      const rect = { ...inside, y: inside.y + 2 + down, height: 1 };
      const bold = canvas.onClick(rect, () =>
        index === this.selected ? void this.watch() : this.select(index),
      );
      canvas.center(inside, rect.y, lines[index], { bold, inverse: index === this.selected });
    });
    drawMoreSigns(canvas, inside, this.span, (by) => this.select(this.selected + by));
  }

  key(key: string): boolean {
    const step = stepOf(key);
    if (step?.col) this.turn(Math.sign(step.col));
    else if (step) this.select(this.selected + step.row);
    return step !== undefined;
  }

  mouse(input: MouseInput): void {
    this.select(this.selected + wheelOf(input));
  }

  private get page(): Page {
    return this.pages[this.at];
  }

  private select(index: number): void {
    this.selected = within(index, this.page.rows.length);
  }

  private turn(by: number): void {
    this.at = (this.at + by + this.pages.length) % this.pages.length;
    this.selected = 0;
  }

  private async watch(): Promise<void> {
    const entry = this.page.rows.at(this.selected);
    if (!entry) return;
    try {
      const past = await pastGame(this.host.player.history, entry.id);
      if (past) this.host.open(new ReplayScreen(this.host, past.match));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.host.player.folder.warn(entry.id, `that game cannot be watched: ${error.message}`);
    }
  }
}
