import { InputError } from '../engine/errors';
import type { Game, GameInfo } from '../engine/match/game';
import type { Match } from '../engine/match/match';
import { type Answers, questionsOf } from '../engine/options/questions';
import { quote } from '../engine/text/words';
import { CATALOG } from '../games/catalog';
import type { Context } from '../play/context';
import { type PlayContext, playContextOf } from '../play/play-context';
import { lastStart } from '../play/results/locks';
import { totalLine } from '../play/results/results';
import { History } from '../play/scores/history';
import { beginMatch, dailyGame, isTodaysDeal, opensCourseMap } from '../play/session/new-game';
import type { ReviewRoute, Route } from '../play/session/route';
import { today } from '../play/session/seeds';
import { rebuildFirst, resumeFirst, resumeSave } from '../play/session/unfinished';
import { Exit } from '../play/terminal-device';
import type { DataFolder } from '../store/folder';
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

/** Begins play for the owner of the context's data folder. */
export function beginPlay(
  context: Context,
  flags: DisplayFlags,
  folder = openFolder(context),
): PlayContext {
  return playContextOf(context, folder, flags);
}

/** Plays a new game, or goes on with today's. */
export async function playGame(
  context: Context,
  game: Game,
  asked: StartFlags & DisplayFlags,
): Promise<void> {
  const isSized = (asked.board ?? asked.puzzle) !== undefined || asked.daily || asked.day;
  const given = isSized ? {} : optionsIn(game, asked);
  const questions = isSized ? [] : questionsOf(game.setup, given);
  if (questions.length === 0) return playUnasked(context, game, asked);
  const play = beginPlay(context, asked);
  const start = (answers: Answers): Promise<Route> => routeOf(play, game, { ...asked, ...answers });
  if (usesScreen(context, asked)) {
    return openPage(play, { kind: 'size', game, given, questions, start }, asked);
  }
  if (context.online?.isAwaited) return open(play, { kind: 'lobby' }, asked);
  // A pipe gets the bare questions.
  const menu = isTerminal(context, 'stdin') ? await import('./plain/menu.js') : undefined;
  for (const line of menu?.welcome(play) ?? []) context.terminal.stderr.write(`${line}\n`);
  const input = new LineReader(context);
  const answers = await askSize(context, questions, input, menu?.waysIn(play));
  const route: Route =
    typeof answers === 'string' ? { kind: 'menu', choice: answers } : await start(answers);
  await open(play, route, asked, false, input);
}

/** The same at once, with the usual size unless another is given. */
export async function playUnasked(
  context: Context,
  game: Game,
  flags: StartFlags & DisplayFlags,
): Promise<void> {
  const play = beginPlay(context, flags);
  await open(play, await routeOf(play, game, flags), flags, (flags.board ?? flags.puzzle) === '-');
}

async function routeOf(context: PlayContext, game: Game, flags: StartFlags): Promise<Route> {
  const options = optionsIn(game, flags);
  const isAsDealt = (flags.board ?? flags.puzzle ?? flags.moves) === undefined;
  const day = isTodaysDeal(game, options, flags.seed) ? today() : dailyDayOf(game, flags);
  if (isAsDealt && day) {
    return withProgress(context, LOADING, (work) => dailyGame(context, game, options, work, day));
  }
  if (isAsDealt && opensCourseMap(game, options)) return { kind: 'course', game };
  // A seed, or any other part of a start, must give the same game on every machine.
  const isUnchosen = isAsDealt && flags.seed === undefined && Object.keys(options).length === 0;
  const start = isUnchosen ? lastStart(context.player, game) : {};
  const match = await startMatch(context, game, { ...flags, ...start });
  if (options.grade) context.nextPuzzles.dealAhead(options.grade);
  const daily = flags.seed === undefined ? day : undefined;
  const puzzleName =
    flags.puzzle && (await import('./start-puzzle.js')).puzzleNameIn(context, flags.puzzle);
  return { kind: 'new', session: beginMatch(context, match, { daily, puzzleName }) };
}

/** Begins play at a place that needs nothing dealt, such as the menu. */
export function openRoute(context: Context, route: Route, flags: DisplayFlags): Promise<void> {
  return open(beginPlay(context, flags), route, flags);
}

/** Goes on with the newest save, the newest of a game, one by its id or a replay; or prints it. */
export async function resumeGame(
  context: Context,
  which: string | undefined,
  flags: PrintFlags & DisplayFlags,
): Promise<void> {
  if (context.online?.isAwaited && !wantsPrint(flags)) {
    return openRoute(context, { kind: 'lobby' }, flags);
  }
  const folder = openFolder(context, wantsPrint(flags));
  const game = CATALOG.find(({ id }) => id === which);
  const replay = !game && isFile(context, which) ? await loadGameFile(context, which) : undefined;
  const saves = replay ? [] : savesMatching(folder, which, game);
  if (wantsPrint(flags)) {
    const found = await withProgress(context, LOADING, (work) => rebuildFirst(folder, saves, work));
    return printMatch(
      context,
      (replay ?? found)?.match ?? refuseResume(context, which, game),
      flags,
    );
  }
  const play = beginPlay(context, flags, folder);
  const route = replay
    ? goOnWith(play, replay.match, replay.saved)
    : await withProgress(context, LOADING, (work) => resumeFirst(play, saves, work));
  await open(play, route ?? refuseResume(context, which, game), flags, which === '-');
}

/** Plays a game back, or prints it. */
export async function replayGame(
  context: Context,
  file: string | undefined,
  flags: PrintFlags & DisplayFlags,
): Promise<void> {
  const folder = openFolder(context, wantsPrint(flags));
  const past = isFile(context, file)
    ? undefined
    : await loadPastGame(context, new History(folder), file);
  const loaded = past || file === undefined ? undefined : await loadGameFile(context, file);
  const match = (past ?? loaded)?.match;
  if (!match) {
    throw new InputError('no game has been finished yet; play one, or name a replay file');
  }
  const round = past ? past.round : loaded?.saved?.save.duel;
  if (wantsPrint(flags)) return printMatch(context, match, flags, round);
  await open(
    beginPlay(context, flags, folder),
    { kind: 'replay', match, round },
    flags,
    file === '-',
  );
}

/** Shows the review of a game. One without moves has nothing to put on the screen. */
export async function openReview(
  context: Context,
  { match, seat }: Pick<ReviewRoute, 'match' | 'seat'>,
  flags: DisplayFlags,
  wasStdinRead: boolean,
): Promise<void> {
  const shown = match.moves.length > 0 ? flags : { ...flags, plain: true };
  await open(beginPlay(context, flags), { kind: 'review', match, seat }, shown, wasStdinRead);
}

/** Takes up the match of a replay file. A server takes no file's word for how a game was played. */
function goOnWith(context: PlayContext, match: Match, saved?: SaveFile): Route {
  return saved && !context.online
    ? resumeSave(context, match, saved)
    : { kind: 'resume', session: beginMatch(context, match) };
}

function savesMatching(folder: DataFolder, which?: string, game?: GameInfo): Iterable<SaveFile> {
  if (!game && which !== undefined) return savesWithId(folder, which);
  return readSaves(folder, findSaves(folder, { game: game?.id }));
}

function refuseResume(context: Context, which?: string, game?: GameInfo): never {
  if (which !== undefined && !game) {
    const kinds = `${CATALOG.map(({ id }) => id).join(', ')}, an id from "resume --list", or a file`;
    throw new InputError(`there is no unfinished game ${quote(which)}; give ${kinds}`);
  }
  const what = game ? (game.seats ? game.title.toLowerCase() : `game of ${game.title}`) : 'game';
  const start = `${context.commandName} ${game?.id ?? 'menu'}`;
  throw new InputError(`there is no unfinished ${what}; start one with "${start}"`);
}

/** Whether play will be on the screen, as opposed to in plain lines. */
export function usesScreen(context: Context, { plain }: DisplayFlags): boolean {
  return isTerminal(context, 'stdin', 'stdout') && !plain;
}

/** Hands over to the screen, or to plain lines where a screen cannot work. */
export async function open(
  context: PlayContext,
  route: Route,
  flags: DisplayFlags,
  wasStdinRead = false,
  input = new LineReader(context),
): Promise<void> {
  const running =
    usesScreen(context, flags) && !wasStdinRead
      ? (await import('../tui/index.js')).runScreen(context, route, flags)
      : (await import('./plain/index.js')).runPlain(context, route, input);
  const hasTotal = route.kind === 'replay' && !route.match.game.versus;
  await leaveAfter(context, running, hasTotal ? route.match : undefined);
}

/** Opens a page that only the screen has. */
export async function openPage(
  context: PlayContext,
  page: PageRequest,
  flags: DisplayFlags,
): Promise<void> {
  await leaveAfter(context, (await import('../tui/index.js')).runScreen(context, page, flags));
}

/** Waits for play to end, then says what became of the games, and the total of one that was replayed. */
async function leaveAfter(
  context: PlayContext,
  running: Promise<number>,
  replayed?: Match,
): Promise<void> {
  const { terminal, player, supervisor, exitSummary } = context;
  // A second signal must not cut the closing short.
  const stopIgnoring = terminal.onEndSignal(() => undefined);
  try {
    const status = await running.catch((error: unknown) => {
      exitSummary.leave();
      print(context, ...exitSummary.saveProblems());
      throw error;
    });
    await exitSummary.settle();
    print(context, ...exitSummary.lines());
    if (replayed) print(context, totalLine(replayed));
    if (status !== 0) throw new Exit(status);
  } finally {
    supervisor.close();
    await player.folder.flush();
    stopIgnoring();
  }
}
