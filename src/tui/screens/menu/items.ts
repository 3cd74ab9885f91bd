import { courseLevelOf, isOnCourse } from '../../../engine/match/course';
import type { Game, GameInfo } from '../../../engine/match/game';
import { isFinal } from '../../../engine/match/state';
import type { Options } from '../../../engine/options/option';
import { tableKey, tableLabel } from '../../../engine/options/score-tables';
import { withDefaults } from '../../../engine/options/setup';
import { plural } from '../../../engine/text/words';
import { modeInfoOf } from '../../../engine/view/view';
import { GAMES, MAIN_GAME, SISTER_GAMES } from '../../../games';
import { loadGame } from '../../../games/catalog';
import { DUEL } from '../../../games/duel/setup';
import { VOYAGE } from '../../../games/voyage/setup';
import { type Calendar, DAILIES, DAILY_KINDS, type DailyKind } from '../../../play/daily/calendar';
import { gradeOfDay } from '../../../play/daily/days';
import { nextDailyTime } from '../../../play/results/next-daily';
import { countSolved, type LevelProgress } from '../../../play/results/standing';
import { dailyGame, newGame } from '../../../play/session/new-game';
import { today } from '../../../play/session/seeds';
import type { Session } from '../../../play/session/session';
import { describeSave } from '../../../play/session/unfinished';
import type { HistoryEntry } from '../../../store/entries';
import { findSaves, readSaves } from '../../../store/saves';
import type { App } from '../../screen';
import { ScoresScreen } from '../scores';
import { chosenOptions, SetupScreen } from '../setup';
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
  /** For a daily that is done, the result that counted, however much practice has followed it. */
  readonly result?: HistoryEntry;
  run(): void;
}

/** What some keys of the menu do in place of the usual. */
export type OwnPages = Partial<Record<'setup' | 'scores' | 'help' | 'daily', () => void>>;

/** What the history has to say about the main game, which is read after the first frame. */
export interface MainGameProgress {
  readonly calendar: Calendar;
  readonly levels: readonly LevelProgress[];
}

/** The list at the top of the menu: Continue, the plain game, the voyage, the dailies, the other modes and the duel. */
export function mainItems(
  app: App,
  playing: Session | undefined,
  progress?: MainGameProgress,
  duelUnderWay?: string,
): MenuItem[] {
  const { player } = app;
  const game = MAIN_GAME;
  const modes = (game.view.modes ?? []).map(({ mode, title, summary }): MenuItem => {
    const options = chosenOptions(player, game, mode);
    const solved = isOnCourse(game, options) ? countSolved(progress?.levels ?? []) : 0;
    const isUsual =
      isOnCourse(game, options) || tableKey(game.setup, options) === tableKey(game.setup, { mode });
    const usual = solved > 0 ? `${solved} of ${progress?.levels.length ?? 0} solved` : summary;
    const run = (): void =>
      openWhenReady(app, () => Promise.resolve(newGame(app.context, game, options)));
    return {
      game,
      title,
      detail: isUsual ? usual : tableLabel(game.setup, withDefaults(game.setup, options)),
      run,
    };
  });
  const dailies = DAILY_KINDS.map((kind): MenuItem => ({
    game,
    title: DAILIES[kind].title,
    detail: dailyDetail(kind, progress?.calendar),
    result: progress?.calendar[kind].days.get(today()),
    run: () => startDaily(app, game, DAILIES[kind].options),
  }));
  const calendar = {
    game,
    title: 'Calendar',
    detail: 'your streaks, and every past day',
    run: () => app.show({ kind: 'calendar' }),
  };
  const duelPage = (page: 'lobby' | 'record' | 'help') => (): void =>
    app.show({ kind: 'duel-page', page });
  const duel = {
    game,
    title: DUEL.title,
    detail: 'against five rivals, or a friend',
    own: { setup: duelPage('lobby'), scores: duelPage('record'), help: duelPage('help') },
    run: duelPage('lobby'),
  };
  const own = voyagePages(app);
  const voyage = {
    game,
    title: VOYAGE.title,
    detail: 'ten skies, a shop, and charms',
    own,
    run: own.setup,
  };
  const [plain, ...others] = modes;
  return [
    continueItem(app, playing, duelUnderWay),
    plain,
    voyage,
    ...dailies,
    calendar,
    ...others,
    duel,
  ];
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

/** Opens today's deal of a game, as everyone has it. */
export function startDaily(app: App, game: Game, options: Options = {}): void {
  openWhenReady(app, (work) => dailyGame(app.context, game, options, work));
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

function continueItem(app: App, playing: Session | undefined, duelUnderWay?: string): MenuItem {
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

function dailyDetail(kind: DailyKind, calendar?: Calendar): string {
  const { days, streak = 0 } = calendar?.[kind] ?? {};
  const time = nextDailyTime();
  if (days?.has(today())) return `done ✓ · streak ${streak} · next at ${time}`;
  if (streak > 0) return `still to play until ${time} · streak ${streak}`;
  const what = kind === 'puzzle' ? `grade ${gradeOfDay(today())}` : 'one deal';
  return `${what} for everyone, until ${time}`;
}
