import type { Game } from '../../engine/match/game';
import { capitalize } from '../../engine/text/words';
import { GAMES } from '../../games';
import { cutTo } from '../../layout/columns';
import { dailyGame, newGame } from '../../play/begin';
import type { Opening } from '../../play/front-end';
import { resumeFirst } from '../../play/unfinished';
import { listSaves } from '../../store/saves';
import { buttonWidth, type Command, drawButton } from '../draw/buttons';
import type { Canvas, Rect } from '../draw/canvas';
import { drawMoreSigns, drawPage } from '../draw/page';
import { drawSmallPiece } from '../draw/piece';
import { Span } from '../draw/span';
import { type Host, type Screen, stepOf, wheelOf, within } from '../screen';
import type { MouseInput } from '../terminal/input';
import { OptionsScreen } from './options';
import { ScoresScreen } from './scores';

const ITEM_HEIGHT = 4;
const PICTURE_WIDTH = 18;

/** The list of games. */
export class MenuScreen implements Screen {
  private readonly span = new Span();
  /** The games that have a save. */
  private readonly saved: Set<string>;
  private selected: number;

  constructor(
    private readonly host: Host,
    current: Game = GAMES[0],
  ) {
    this.selected = GAMES.indexOf(current);
    this.saved = new Set(listSaves(host.player.folder).map(({ save }) => save.game));
  }

  commands(): Command[] {
    return [...this.commandsFor(GAMES[this.selected]), ...this.general()];
  }

  draw(canvas: Canvas): void {
    const inside = drawPage(
      canvas,
      'Choose a game',
      this.general(),
      GAMES.length * ITEM_HEIGHT + 1,
    );
    this.span.resize(Math.floor(inside.height / ITEM_HEIGHT), GAMES.length);
    this.span.reveal(this.selected, 0);
    this.span.indices().forEach((index, down) => {
      this.drawItem(
        canvas,
        { ...inside, y: inside.y + 1 + down * ITEM_HEIGHT, height: ITEM_HEIGHT - 1 },
        index,
      );
    });
    drawMoreSigns(canvas, inside, this.span, (by) => this.select(this.selected + by));
  }

  key(key: string): boolean {
    this.select(/^[1-9]$/.test(key) ? Number(key) - 1 : this.selected + (stepOf(key)?.row ?? 0));
    return false;
  }

  mouse(input: MouseInput): void {
    this.select(this.selected + wheelOf(input));
  }

  private select(index: number): void {
    this.selected = within(index, GAMES.length);
  }

  private general(): Command[] {
    const { host } = this;
    const game = GAMES[this.selected];
    return [
      { key: 's', label: 'Scores', run: () => host.open(new ScoresScreen(host, { game })) },
      { key: 'o', label: 'Options', run: () => host.open(new OptionsScreen(host)) },
      ...host.exits(),
    ];
  }

  private commandsFor(game: Game): Command[] {
    const { host } = this;
    const open = (opening: Opening): void => {
      if ('session' in opening) host.play(opening.session, opening.kind === 'new');
    };
    const isMain = game === GAMES[this.selected];
    return [
      { key: 'enter', label: 'Play', isMain, run: () => open(newGame(host.player, game)) },
      { key: 'd', label: 'Daily', run: () => void dailyGame(host.player, game).then(open) },
      ...(this.saved.has(game.id)
        ? [{ key: 'r', label: 'Resume', run: () => void this.resume(game) }]
        : []),
    ];
  }

  private async resume(game: Game): Promise<void> {
    const { player } = this.host;
    const resumed = await resumeFirst(player, listSaves(player.folder, game.id));
    if (resumed) this.host.play(resumed);
    else this.saved.delete(game.id);
  }

  private drawItem(canvas: Canvas, rect: Rect, index: number): void {
    const game = GAMES[index];
    const { accent, dim, lane } = canvas.look.palette;
    const isSelected = index === this.selected;
    const commands = this.commandsFor(game);
    canvas.onClick(rect, commands[0].run);
    if (isSelected) canvas.fill(rect, { bg: lane });

    const hasPicture = rect.width >= 3 * PICTURE_WIDTH;
    (hasPicture ? game.view.art.picture : []).forEach((pieces, row) => {
      pieces.forEach((piece, col) =>
        drawSmallPiece(canvas, { x: rect.x + 1 + 3 * col, y: rect.y + row }, piece),
      );
    });
    const x = rect.x + 2 + (hasPicture ? PICTURE_WIDTH : 0);
    if (isSelected) canvas.text(x - 2, rect.y, '»', { fg: accent, bold: true });
    canvas.text(x, rect.y, game.title, { fg: isSelected ? accent : undefined, bold: true });
    canvas.text(x, rect.y + 1, cutTo(capitalize(game.summary), rect.x + rect.width - x), {
      fg: dim,
    });
    let left = x;
    for (const command of commands) {
      drawButton(canvas, { x: left, y: rect.y + 2 }, { ...command, isAvailable: isSelected });
      left += buttonWidth(command) + 1;
    }
  }
}
