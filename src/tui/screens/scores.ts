import type { Cell } from '../../engine/board/board';
import { InputError } from '../../engine/errors';
import { isOnCourse } from '../../engine/match/course';
import type { ScoredGame } from '../../engine/match/game';
import type { Options } from '../../engine/options/option';
import { tableKey } from '../../engine/options/score-tables';
import { GAMES } from '../../games';
import { SOLO_GAMES } from '../../games/catalog';
import { cutTo } from '../../layout/columns';
import { addMissingPars } from '../../play/jobs/par';
import { scoreLines, type ScorePage, scorePages, statsLine } from '../../play/results/score-pages';
import type { History } from '../../play/scores/history';
import { lacksPar } from '../../play/scores/tables';
import { pastGame } from '../../play/session/past-game';
import { today } from '../../play/session/seeds';
import type { Canvas } from '../paint/canvas';
import { type App, redrawAfter, type Screen } from '../screen';
import type { Button } from '../widgets/buttons';
import { cycle } from '../widgets/form';
import { List } from '../widgets/list';
import { drawMoreSigns, drawPage } from '../widgets/page';
import { noteBlock } from '../widgets/stack';
import { openWhenReady } from './waiting';

/** The columns of a score line beside its name. */
const OTHER_COLUMNS = 56;

/** A page of scores, with its game and that game's statistics. */
interface GamePage extends ScorePage {
  readonly game: ScoredGame;
  readonly stats: string;
}

/** The high scores, a table at a time, with the game's statistics. Any score can be watched or reviewed. */
export class ScoresScreen implements Screen {
  readonly scope = 'page';
  private tables: GamePage[];
  private readonly list = new List(() => this.open('replay'));
  private table: GamePage;
  private readonly stop = new AbortController();

  constructor(
    private readonly app: App,
    current: { game: ScoredGame; options?: Options },
  ) {
    this.tables = tablesIn(app.player.history);
    const { game, options = {} } = current;
    const own = this.tables.filter((table) => table.game.id === game.id);
    const key = tableKey(
      game.setup,
      isOnCourse(game, options) ? (game.course?.options ?? {}) : options,
    );
    this.table = own.find((table) => table.key === key) ?? own[0];
  }

  buttons(): Button[] {
    const { app } = this;
    const isAvailable = this.table.rows.length > 0;
    return [
      app.button('act', 'watch', () => this.open('replay'), { isMain: isAvailable, isAvailable }),
      app.button('review', 'review', () => this.open('review'), { isAvailable }),
      app.button('left', 'previous', () => this.turn(-1)),
      app.button('right', 'next table', () => this.turn(1)),
      ...app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { table, list } = this;
    const { accent, dim } = canvas.look.palette;
    const height = 6 + Math.max(8, ...this.tables.map(({ rows }) => rows.length));
    const inside = drawPage(canvas, {
      title: `${table.game.title}: high scores`,
      buttons: this.buttons(),
      height,
      place: table.game.view?.art.place,
    });
    const footer = noteBlock(
      canvas,
      inside,
      { text: inside.height > 9 ? table.stats : '', tone: 'dim' },
      { isCentered: true },
    );
    footer.draw(inside.y + inside.height - footer.height);
    if (table.rows.length === 0) return canvas.center(inside, inside.y + 2, 'No scores yet.');

    const [heading, ...lines] = scoreLines(table, Math.max(12, inside.width - OTHER_COLUMNS));
    canvas.center(inside, inside.y, cutTo(table.label, inside.width), { ink: accent });
    canvas.center(inside, inside.y + 1, cutTo(` ${heading} `, inside.width), { ink: dim });
    list.draw(
      canvas,
      { ...inside, y: inside.y + 2, height: inside.height - 2 - footer.height },
      lines,
    );
    drawMoreSigns(canvas, inside, list.range, (by) => list.step(by, lines.length));
  }

  step({ row, col }: Cell): void {
    if (col !== 0) this.turn(col);
    else this.list.step(row, this.table.rows.length);
  }

  /** A win that was left before its par was ready joins the table against par now. */
  onShown(): void {
    const { history } = this.app.player;
    const entries = GAMES.flatMap(({ id }) =>
      history.scoresOf(id, today()).entries.filter(lacksPar),
    );
    if (entries.length === 0) return;
    const { jobs } = this.app.context;
    const adding = addMissingPars(jobs, history, entries, { signal: this.stop.signal }).then(() => {
      const { game, label } = this.table;
      this.tables = tablesIn(history);
      const own = this.tables.filter((table) => table.game === game);
      this.table = own.find((table) => table.label === label) ?? own[0];
    });
    redrawAfter(this.app, adding);
  }

  onClosed(): void {
    this.stop.abort();
  }

  private turn(by: number): void {
    this.table = cycle(this.tables, this.table, by);
    this.list.selected = 0;
  }

  private open(kind: 'replay' | 'review'): void {
    const row = this.table.rows.at(this.list.selected);
    if (!row) return;
    openWhenReady(this.app, async (work) => {
      const past = await pastGame(this.app.player.history, row.id, work);
      if (kind === 'review' && past?.match.moves.length === 0) {
        throw new InputError('this game has no moves to review');
      }
      return past && { kind, match: past.match };
    });
  }
}

function tablesIn(history: History): GamePage[] {
  return SOLO_GAMES.flatMap((game: ScoredGame) => {
    const scores = history.scoresOf(game.id, today());
    const pages = scorePages(game, scores.entries);
    const stats = statsLine(scores.stats);
    return (pages.length > 0 ? pages : [{ key: '', label: '', columns: [], rows: [] }]).map(
      (page) => ({ ...page, game, stats }),
    );
  });
}
