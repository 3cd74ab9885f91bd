import { courseLevelOf, isOnCourse } from '../../../engine/match/course';
import type { Game, GameInfo } from '../../../engine/match/game';
import { isFinal } from '../../../engine/match/state';
import type { Options } from '../../../engine/options/option';
import { tableKey, tableLabel } from '../../../engine/options/score-tables';
import { plural } from '../../../engine/text/words';
import { type ModeInfo, modeInfoOf } from '../../../engine/view/view';
import { GAMES, MAIN_GAME, SISTER_GAMES } from '../../../games';
import type { BalloonsOptions } from '../../../games/balloons/state';
import { loadGame } from '../../../games/catalog';
import { DUEL } from '../../../games/duel/setup';
import { VOYAGE } from '../../../games/voyage/setup';
import { type Calendar, DAILIES } from '../../../play/daily/calendar';
import { todayLine } from '../../../play/daily/today';
import { offersOf } from '../../../play/results/locks';
import { countSolved, type LevelProgress } from '../../../play/results/standing';
import { dailyGame } from '../../../play/session/new-game';
import type { Session } from '../../../play/session/session';
import { describeSave } from '../../../play/session/unfinished';
import { findSaves, readSaves } from '../../../store/saves';
import type { App } from '../../screen';
import { ScoresScreen } from '../scores';
import { chosenOptions, nextOffer, SetupScreen, startGame } from '../setup';
import { resume } from '../unfinished';
import { openWhenReady } from '../waiting';

/** Something that the menu offers. */
export interface MenuItem {
  readonly title: string;
  readonly detail: string;
  /** The game that its scores, set-up and daily deal are of. */
  readonly game: Game;
  readonly isAvailable?: boolean;
  /** Set where those are of a game that loads on demand, and has pages of its own. */
  readonly own?: OwnPages;
  /** What the left and right arrows do, where the item has several starts. */
  turn?(by: number): void;
  run(): void;
}

/** What some keys of the menu do in place of the usual. */
export type OwnPages = Partial<Record<'setup' | 'scores' | 'help' | 'daily', () => void>>;

/** What the history has to say about the main game, which is read after the first frame. */
export interface MainGameProgress {
  readonly calendar: Calendar;
  readonly levels: readonly LevelProgress[];
}

/** The list at the top of the menu: Continue, the plain game, the voyage, Today, the other modes and the duel. */
export function mainItems(
  app: App,
  playing: Session | undefined,
  progress?: MainGameProgress,
  duelUnderWay?: string,
): MenuItem[] {
  const [plain, ...others] = (MAIN_GAME.view.modes ?? []).map((mode) =>
    modeItem(app, mode, progress),
  );
  return [
    continueItem(app, playing, duelUnderWay),
    plain,
    voyageItem(app),
    todayItem(app, progress?.calendar),
    ...others,
    duelItem(app),
    ...lobbyItems(app),
  ];
}

/** The day's puzzle, voyage and deal, and how they stand once the calendar has been read. */
export function todayItem(app: App, calendar?: Calendar): MenuItem {
  return {
    game: MAIN_GAME,
    title: 'Today',
    detail: todayLine(calendar),
    run: () => app.show({ kind: 'calendar' }),
  };
}

/** The voyage, which opens its start page. */
export function voyageItem(app: App): MenuItem {
  const own = voyagePages(app);
  return {
    game: MAIN_GAME,
    title: VOYAGE.title,
    detail: 'ten skies, a shop, and charms',
    own,
    run: own.setup,
  };
}

/** The duel, which opens its ladder. */
export function duelItem(app: App): MenuItem {
  const page = (name: 'ladder' | 'record' | 'help') => (): void =>
    app.show({ kind: 'duel-page', page: name });
  return {
    game: MAIN_GAME,
    title: DUEL.title,
    detail: 'against five rivals, or a friend',
    own: { setup: page('ladder'), scores: page('record'), help: page('help') },
    run: page('ladder'),
  };
}

/** The lobby, on a server. */
export function lobbyItems(app: App): MenuItem[] {
  const { online } = app.context;
  if (!online) return [];
  const run = (): void => app.show({ kind: 'lobby' });
  const item = {
    game: MAIN_GAME,
    title: 'Lobby',
    get detail() {
      return online.summary;
    },
    own: { setup: run },
    run,
  };
  return [item];
}

function modeItem(
  app: App,
  { mode, title, summary }: ModeInfo,
  progress?: MainGameProgress,
): MenuItem {
  const { player } = app;
  const game = MAIN_GAME;
  const options = chosenOptions(player, game, mode);
  const run = (): void => startGame(app, game, options);
  if (isOnCourse(game, options)) {
    const { levels = [] } = progress ?? {};
    const solved = countSolved(levels);
    return {
      game,
      title,
      detail: solved > 0 ? `${solved} of ${levels.length} solved` : summary,
      run,
    };
  }
  const { wave = 0, ...rest }: Partial<BalloonsOptions> = options;
  const isUsual = tableKey(game.setup, rest) === tableKey(game.setup, { mode });
  const { wave: waves = [] } = progress ? offersOf(player, game, options) : {};
  if (waves.length < 2 && wave === 0) {
    return { game, title, detail: isUsual ? summary : tableLabel(game.setup, rest), run };
  }
  const start = wave > 0 ? `from wave ${wave}` : 'from the start';
  const turn = (by: number): void => {
    const chosen: Partial<BalloonsOptions> = {
      ...player.setupOf(game),
      wave: nextOffer(waves, wave, by),
    };
    player.rememberSetup(game, chosen);
  };
  return {
    game,
    title,
    detail: isUsual ? start : `${start}, ${tableLabel(game.setup, rest)}`,
    turn,
    run,
  };
}

/** The sister games. Each opens its set-up, where its modes can be seen. */
export function sisterItems(app: App): MenuItem[] {
  return SISTER_GAMES.map((game) => ({
    game,
    title: game.title,
    detail: game.summary,
    run: () => app.open(new SetupScreen(app, game)),
  }));
}

function voyagePages(app: App): Required<OwnPages> {
  return {
    setup: () => app.show({ kind: 'voyage-page', page: 'start' }),
    scores: () => app.open(new ScoresScreen(app, { game: VOYAGE })),
    help: () => app.show({ kind: 'voyage-page', page: 'help' }),
    daily: () =>
      openWhenReady(app, async (work) =>
        dailyGame(app.context, await loadGame(VOYAGE.id), {}, work),
      ),
  };
}

/** The game under the menu, or else the newest save. */
export function continueItem(app: App, playing?: Session, duelUnderWay?: string): MenuItem {
  const title = 'Continue';
  const ownOf = ({ id }: GameInfo): OwnPages | undefined =>
    id === VOYAGE.id ? voyagePages(app) : undefined;
  if (duelUnderWay) return { title, game: MAIN_GAME, detail: duelUnderWay, run: () => app.back() };
  if (playing && !isFinal(playing.match.state.status)) {
    const { game, state, options } = playing.match;
    return {
      title,
      game,
      own: ownOf(game),
      detail: `${nameOf(game, options, playing.meta.daily)}, ${plural(state.score, 'point')}`,
      run: () => app.back(),
    };
  }
  const saves = findSaves(app.player.folder);
  const first = readSaves(app.player.folder, saves).next();
  if (first.done) {
    return {
      title,
      game: MAIN_GAME,
      detail: 'no game is waiting',
      isAvailable: false,
      run: () => undefined,
    };
  }
  const newest = describeSave(first.value);
  const game = GAMES.find(({ id }) => id === newest.game.id);
  const name = game ? nameOf(game, newest.save.options, newest.save.daily) : newest.game.title;
  return {
    title,
    game: game ?? MAIN_GAME,
    own: ownOf(newest.game),
    detail: `${name}, ${newest.players ?? newest.progress}`,
    run: () => resume(app, saves),
  };
}

/** A match of the main game is named as in the list: by its mode, or as the daily. */
function nameOf(game: Game, options: Omit<Options, 'board'>, daily?: string): string {
  if (daily && game !== MAIN_GAME) return `${game.title} daily`;
  if (daily) return DAILIES[options.grade === undefined ? 'deal' : 'puzzle'].title;
  const level = courseLevelOf(game, options);
  return level
    ? `Puzzle ${level}`
    : ((game === MAIN_GAME ? modeInfoOf(game.view, options) : undefined)?.title ?? game.title);
}
