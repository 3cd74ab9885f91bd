import type { Cell } from '../../engine/board/board';
import { isOnCourse } from '../../engine/match/course';
import type { Game } from '../../engine/match/game';
import {
  defaultOf,
  type OptionDescriptor,
  type Options,
  type OptionValue,
  valueIn,
} from '../../engine/options/option';
import { descriptorsOf } from '../../engine/options/setup';
import { clamp, formatRange } from '../../engine/range';
import { capitalize } from '../../engine/text/words';
import { modeInfoOf } from '../../engine/view/view';
import { GAMES } from '../../games';
import type { Player } from '../../play/player/player';
import { offersOf } from '../../play/results/locks';
import { dailyGame, newGame } from '../../play/session/new-game';
import { drawPicture } from '../art/picture';
import type { Canvas } from '../paint/canvas';
import type { App, Screen } from '../screen';
import type { Button } from '../widgets/buttons';
import { cycle, Form, type Setting } from '../widgets/form';
import { drawPage } from '../widgets/page';
import { openWhenReady } from './waiting';

/** The options that were last chosen for a game, as far as a mode has them. */
export function chosenOptions(player: Player, game: Game, mode?: string): Options {
  const chosen = { ...player.setupOf(game), ...(mode && { mode }) };
  if (isOnCourse(game, chosen)) return { ...game.course?.options };
  const own = descriptorsOf(game.setup, chosen).map(([name]) => name);
  return Object.fromEntries(Object.entries(chosen).filter(([name]) => own.includes(name)));
}

/** The offered value that lies a step on from any value, going round. */
export function nextOffer(offered: readonly number[], from: number, by: number): number {
  const next = by > 0 ? offered.find((one) => one > from) : offered.findLast((one) => one < from);
  return next ?? offered.at(by > 0 ? 0 : -1) ?? from;
}

/** Deals a new game. Options that clash are a warning. */
export function startGame(app: App, game: Game, options: Options): void {
  openWhenReady(app, () => Promise.resolve(newGame(app.context, game, options)));
}

/** Opens today's deal of a game, as everyone has it. */
export function startDaily(app: App, game: Game, options: Options = {}): void {
  openWhenReady(app, (work) => dailyGame(app.context, game, options, work));
}

const PICTURE_LINES = 6;

/** Every game's size, colours, mode and switches, made from its descriptors. */
export class SetupScreen implements Screen {
  readonly scope = 'page';

  private readonly form = new Form(() => this.settings());
  /** The page keeps one height, so that nothing moves under the pointer. */
  private readonly mostSettings = 1 + Math.max(...GAMES.map((game) => settable(game, {}).length));

  constructor(
    private readonly app: App,
    private game: Game,
  ) {
    this.form.step({ row: 1, col: 0 });
  }

  buttons(): Button[] {
    const { app, game, options } = this;
    return [
      app.button('act', 'play', () => startGame(app, game, options), { isMain: true }),
      app.button('daily', 'daily', () => startDaily(app, game, options)),
      ...app.exitButtons(),
    ];
  }

  draw(canvas: Canvas): void {
    const { title, view } = this.game;
    const formHeight = Form.heightOf(this.mostSettings);
    const inside = drawPage(canvas, {
      title,
      buttons: this.buttons(),
      width: 56,
      height: formHeight + PICTURE_LINES + 2,
      place: view.art.place,
    });
    const above = inside.height > formHeight + 3 ? inside.height - formHeight : 0;
    if (above > 0) drawPicture(canvas, { ...inside, height: above }, view.art, 2);
    this.form.draw(canvas, { ...inside, y: inside.y + above, height: inside.height - above });
  }

  step(by: Cell): void {
    this.form.step(by);
  }

  private get options(): Options {
    return chosenOptions(this.app.player, this.game);
  }

  private settings(): Setting[] {
    const { game, options } = this;
    const offers = offersOf(this.app.player, game, options);
    const own = settable(game, options).map(([name, descriptor]) =>
      this.settingOf(name, descriptor, offers[name]),
    );
    const change = (by: number): void => void (this.game = cycle(GAMES, game, by));
    return [
      { label: 'Game', value: game.title, help: `${capitalize(game.summary)}.`, change },
      ...own,
    ];
  }

  private settingOf(
    name: string,
    descriptor: OptionDescriptor,
    offered?: readonly number[],
  ): Setting {
    const { game, options, app } = this;
    const { type, label, range, choices = [] } = descriptor;
    const value = valueIn(options, name) ?? defaultOf(descriptor, options);
    const mode = name === 'mode' ? modeInfoOf(game.view, options) : undefined;

    const limits = offered ? 'more open as you get further' : range && formatRange(range);
    const changed = (by: number): OptionValue => {
      if (offered) return nextOffer(offered, Number(value), by);
      if (range) return clamp(Number(value) + by, ...range);
      return type === 'switch' ? !value : cycle(choices, String(value), by);
    };
    return {
      label,
      value: mode?.title ?? (type === 'switch' ? (value ? 'on' : 'off') : String(value)),
      help: `${capitalize(mode?.summary ?? descriptor.help)}${limits ? `: ${limits}` : ''}.`,
      change: (by) =>
        app.player.rememberSetup(game, { ...app.player.setupOf(game), [name]: changed(by) }),
    };
  }
}

/** The mode comes first, since it decides the rest. On a course, the map does. */
function settable(game: Game, options: Options): [string, OptionDescriptor][] {
  const all = descriptorsOf(game.setup, options).filter(([, { type }]) => type !== 'list');
  const mode = all.filter(([name]) => name === 'mode');
  return isOnCourse(game, options) ? mode : [...mode, ...all.filter(([name]) => name !== 'mode')];
}
