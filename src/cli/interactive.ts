import { InputError } from '../engine/errors';
import type { Game, GameInfo } from '../engine/match/game';
import type { Match } from '../engine/match/match';
import { type Answers, questionsOf } from '../engine/options/questions';
import { quote } from '../engine/text/words';
import { CATALOG } from '../games/catalog';
import { Player } from '../play/player/player';
import { dealAhead } from '../play/puzzles/dealing';
import { totalLine } from '../play/results/results';
import { beginMatch, dailyGame, isTodaysDeal, opensCourseMap } from '../play/session/new-game';
import type { Route } from '../play/session/route';
import { today } from '../play/session/seeds';
import { rebuildFirst, resumeFirst, resumeSave } from '../play/session/unfinished';
import type { DataFolder } from '../store/folder';
import { History } from '../store/history';
import { findSaves, readSaves, type SaveFile } from '../store/saves';
import type { PageRequest } from '../tui/screen';
import { askSize } from './ask-size';
import { type DisplayFlags, optionsIn, type PrintFlags, type StartFlags } from './flags';
import { LineReader } from './line-reader';
import { isFile, loadGameFile, loadPastGame, openFolder, savesWithId } from './load-game';
import { isTerminal, print } from './output';
import { printMatch, wantsPrint } from './print';
import { LOADING, withProgress } from './progress';
import { dailyDayOf, startMatch } from './start-match';

const input = new LineReader();

/** Plays a new game, or goes on with today's. */
export async function playGame(game: Game, asked: StartFlags & DisplayFlags): Promise<void> {
  const file = asked.board ?? asked.puzzle;
  const isSized = file !== undefined || asked.daily || asked.day;
  const given = isSized ? {} : optionsIn(game, asked);
  const questions = isSized ? [] : questionsOf(game.setup, given);
  const asksOnScreen = questions.length > 0 && usesScreen(asked);
  const flags = { ...asked, ...(asksOnScreen ? {} : await askSize(questions, input)) };
  const player = new Player(openFolder(), flags);
  const start = (answers: Answers): Promise<Route> =>
    routeOf(player, game, { ...flags, ...answers });
  if (!asksOnScreen) return open(player, await start({}), flags, file === '-');
  await openPage(player, { kind: 'size', game, given, questions, start }, flags);
}

async function routeOf(player: Player, game: Game, flags: StartFlags): Promise<Route> {
  const options = optionsIn(game, flags);
  const isAsDealt = (flags.board ?? flags.puzzle ?? flags.moves) === undefined;
  const day = isTodaysDeal(game, options, flags.seed) ? today() : dailyDayOf(game, flags);
  if (isAsDealt && day) {
    return withProgress(LOADING, (work) => dailyGame(player, game, options, work, day));
  }
  if (isAsDealt && opensCourseMap(game, options)) return { kind: 'course', game };
  const match = await startMatch(game, flags);
  if (options.grade) dealAhead(options.grade);
  const daily = flags.seed === undefined ? day : undefined;
  return { kind: 'new', session: beginMatch(player, match, daily) };
}

/** Lets the player choose a game. */
export async function openMenu(flags: DisplayFlags): Promise<void> {
  await open(new Player(openFolder(), flags), { kind: 'menu' }, flags);
}

/** Goes on with the newest save, the newest of a game, one by its id or a replay; or prints it. */
export async function resumeGame(
  which: string | undefined,
  flags: PrintFlags & DisplayFlags,
): Promise<void> {
  const folder = openFolder(wantsPrint(flags));
  const game = CATALOG.find(({ id }) => id === which);
  const replay = !game && isFile(which) ? await loadGameFile(which) : undefined;
  const saves = replay ? [] : savesMatching(folder, which, game);
  if (wantsPrint(flags)) {
    const found = await withProgress(LOADING, (work) => rebuildFirst(folder, saves, work));
    return printMatch((replay ?? found)?.match ?? refuseResume(which, game), flags);
  }
  const player = new Player(folder, flags);
  const route = replay
    ? goOnWith(player, replay.match, replay.saved)
    : await withProgress(LOADING, (work) => resumeFirst(player, saves, work));
  await open(player, route ?? refuseResume(which, game), flags, which === '-');
}

/** Plays a game back, or prints it. */
export async function replayGame(
  file: string | undefined,
  flags: PrintFlags & DisplayFlags,
): Promise<void> {
  const folder = openFolder(wantsPrint(flags));
  const past = isFile(file) ? undefined : await loadPastGame(new History(folder), file, true);
  const loaded = past || file === undefined ? undefined : await loadGameFile(file);
  const match = (past ?? loaded)?.match;
  if (!match) {
    throw new InputError('no game has been finished yet; play one, or name a replay file');
  }
  if (wantsPrint(flags)) return printMatch(match, flags);
  const players = (past?.meta ?? loaded?.saved?.save)?.duel?.seats;
  await open(new Player(folder, flags), { kind: 'replay', match, players }, flags, file === '-');
}

/** Shows the review of a game. One without moves has nothing to put on the screen. */
export async function openReview(
  match: Match,
  flags: DisplayFlags,
  wasStdinRead: boolean,
): Promise<void> {
  const shown = match.moves.length > 0 ? flags : { ...flags, plain: true };
  await open(new Player(openFolder(), flags), { kind: 'review', match }, shown, wasStdinRead);
}

/** Takes up the match of a replay file. */
function goOnWith(player: Player, match: Match, saved?: SaveFile): Route {
  return saved
    ? resumeSave(player, match, saved)
    : { kind: 'resume', session: beginMatch(player, match) };
}

function savesMatching(folder: DataFolder, which?: string, game?: GameInfo): Iterable<SaveFile> {
  if (!game && which !== undefined) return savesWithId(folder, which);
  return readSaves(folder, findSaves(folder, { game: game?.id }));
}

function refuseResume(which?: string, game?: GameInfo): never {
  if (which !== undefined && !game) {
    const kinds = `${CATALOG.map(({ id }) => id).join(', ')}, an id from "resume --list", or a file`;
    throw new InputError(`there is no unfinished game ${quote(which)}; give ${kinds}`);
  }
  const what = game ? (game.seats ? game.title.toLowerCase() : `game of ${game.title}`) : 'game';
  const start = `balloon-bash ${game?.id ?? 'menu'}`;
  throw new InputError(`there is no unfinished ${what}; start one with "${start}"`);
}

/** Whether play will be on the screen, as opposed to in plain lines. */
export function usesScreen({ plain }: DisplayFlags): boolean {
  return isTerminal(process.stdin, process.stdout) && !plain;
}

/** Hands over to the screen, or to plain lines where a screen cannot work. */
export async function open(
  player: Player,
  route: Route,
  flags: DisplayFlags,
  wasStdinRead = false,
): Promise<void> {
  const running =
    usesScreen(flags) && !wasStdinRead
      ? (await import('../tui/index.js')).runScreen(player, route, flags)
      : (await import('./plain/index.js')).runPlain(player, route, input);
  const hasTotal = route.kind === 'replay' && !route.match.game.versus;
  await leaveAfter(running, player, hasTotal ? route.match : undefined);
}

/** Opens a page that only the screen has. */
export async function openPage(
  player: Player,
  page: PageRequest,
  flags: DisplayFlags,
): Promise<void> {
  await leaveAfter((await import('../tui/index.js')).runScreen(player, page, flags), player);
}

/** Waits for play to end, then says what became of the games, and the total of one that was replayed. */
async function leaveAfter(
  running: Promise<number>,
  player: Player,
  replayed?: Match,
): Promise<void> {
  const status = await running.catch((error: unknown) => {
    print(...player.exitSummary.saveProblems());
    throw error;
  });
  await player.exitSummary.settle();
  print(...player.exitSummary.lines());
  if (replayed) print(totalLine(replayed));
  await player.folder.flush();
  if (status !== 0) process.exit(status);
  process.stdin.destroy();
}
