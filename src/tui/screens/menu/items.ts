import { DUEL } from '../../../duel/setup';
import type { Game } from '../../../engine/match/game';
import { isFinal } from '../../../engine/match/state';
import type { Options } from '../../../engine/options/option';
import { withDefaults } from '../../../engine/options/setup';
import { tableKey, tableLabel } from '../../../engine/options/score-tables';
import { plural } from '../../../engine/text/words';
import { modeInfoOf } from '../../../engine/view/view';
import { GAMES, MAIN_GAME, SISTER_GAMES } from '../../../games';
import { dailyGame, newGame } from '../../../play/session/new-game';
import type { Session } from '../../../play/session/session';
import { nextDailyTime } from '../../../play/results/next-daily';
import { countSolved, type DailyStatus, type LevelProgress } from '../../../play/results/standing';
import { unfinishedGames } from '../../../play/session/unfinished';
import { courseLevelOf, isOnCourse } from '../../../store/course';
import type { Host } from '../../screen';
import { chosenOptions, SetupScreen } from '../setup';
import { resume } from '../unfinished';
import { openWhenReady } from '../waiting';

/** The title of the daily deal's item. */
export const DAILY = 'Daily';

/** Something that the menu offers. */
export interface MenuItem {
  readonly title: string;
  readonly detail: string;
  /** The game that its scores, set-up and daily deal are of. */
  readonly game: Game;
  readonly isAvailable?: boolean;
  run(): void;
}

/** What the history has to say about the main game, which is read after the first frame. */
export interface MainGameProgress {
  readonly daily: DailyStatus;
  readonly levels: readonly LevelProgress[];
}

/** The list at the top of the menu: Continue, the daily deal, each mode of the main game, and the duel. */
export function mainItems(
  host: Host,
  playing: Session | undefined,
  progress?: MainGameProgress,
): MenuItem[] {
  const { player } = host;
  const game = MAIN_GAME;
  const modes = (game.view.modes ?? []).map(({ mode, title, summary }): MenuItem => {
    const options = chosenOptions(player, game, mode);
    const solved = isOnCourse(game, options) ? countSolved(progress?.levels ?? []) : 0;
    const isUsual =
      isOnCourse(game, options) || tableKey(game.setup, options) === tableKey(game.setup, { mode });
    const usual = solved > 0 ? `${solved} of ${progress?.levels.length ?? 0} solved` : summary;
    const run = (): void =>
      openWhenReady(host, () => Promise.resolve(newGame(player, game, options)));
    return {
      game,
      title,
      detail: isUsual ? usual : tableLabel(game.setup, withDefaults(game.setup, options)),
      run,
    };
  });
  const daily = {
    game,
    title: DAILY,
    detail: dailyDetail(progress?.daily),
    run: () => startDaily(host, game),
  };
  const duel = {
    game,
    title: DUEL.title,
    detail: 'against five rivals, or a friend',
    run: () => host.show({ kind: 'duel-page', page: 'lobby' }),
  };
  return [continueItem(host, playing), daily, ...modes, duel];
}

/** The sister games. Each opens its set-up, where its modes can be seen. */
export function sisterItems(host: Host): MenuItem[] {
  return SISTER_GAMES.map((game) => ({
    game,
    title: game.title,
    detail: game.summary,
    run: () => host.open(new SetupScreen(host, game)),
  }));
}

/** Opens today's deal of a game, as everyone has it. */
export function startDaily(host: Host, game: Game): void {
  openWhenReady(host, (work) => dailyGame(host.player, game, {}, work));
}

function continueItem(host: Host, playing: Session | undefined): MenuItem {
  const title = 'Continue';
  if (playing && !isFinal(playing.match.state.status)) {
    const { game, state, options } = playing.match;
    return {
      title,
      game,
      detail: `${nameOf(game, options, playing.meta.daily)}, ${plural(state.score, 'point')}`,
      run: () => host.back(),
    };
  }
  const saves = unfinishedGames(host.player.folder);
  const newest = saves.at(0);
  if (!newest) {
    return {
      title,
      game: MAIN_GAME,
      detail: 'no game is waiting',
      isAvailable: false,
      run: () => undefined,
    };
  }
  const game = GAMES.find(({ id }) => id === newest.game.id);
  const name = game ? nameOf(game, newest.save.options, newest.save.daily) : newest.game.title;
  return {
    title,
    game: game ?? MAIN_GAME,
    detail: `${name}, ${newest.progress}`,
    run: () => resume(host, saves),
  };
}

/** A match of the main game is named as in the list: by its mode, or as the daily. */
function nameOf(game: Game, options: Omit<Options, 'board'>, daily?: string): string {
  if (daily) return game === MAIN_GAME ? DAILY : `${game.title} daily`;
  const level = courseLevelOf(game, options);
  return level
    ? `Puzzle ${level}`
    : ((game === MAIN_GAME ? modeInfoOf(game.view, options) : undefined)?.title ?? game.title);
}

function dailyDetail({ isDone, streak }: DailyStatus = { isDone: false, streak: 0 }): string {
  const time = nextDailyTime();
  if (isDone) return `done ✓ · streak ${streak} · next deal at ${time}`;
  return streak > 0
    ? `still to play until ${time} · streak ${streak}`
    : `one deal for everyone, until ${time}`;
}
