import type { Game } from '../../engine/match/game';
import type { Options } from '../../engine/options/option';
import { sentences } from '../../engine/text/sentences';
import { listOf, plural, quote } from '../../engine/text/words';
import { GAMES, MAIN_GAME } from '../../games';
import { loadGame } from '../../games/catalog';
import { DUEL } from '../../games/duel/setup';
import { collectionOf } from '../../games/voyage/records';
import { VOYAGE } from '../../games/voyage/setup';
import { calendarOf } from '../../play/daily/calendar';
import { bestStreak, leftToday } from '../../play/daily/today';
import type { PlayContext } from '../../play/play-context';
import type { Player } from '../../play/player/player';
import { lastStart, offersOf } from '../../play/results/locks';
import { nextDailyLine } from '../../play/results/next-daily';
import { dailyGame, newGame } from '../../play/session/new-game';
import type { Route } from '../../play/session/route';
import { describeSave, discard, resumeFirst } from '../../play/session/unfinished';
import type { SaveEntry } from '../../store/save-index';
import { findSaves, readSave, readSaves } from '../../store/saves';
import { print } from '../output';
import { LOADING, withProgress } from '../progress';
import { describeUnfinished } from '../unfinished';
import type { Prompt } from './prompt';

/** How many unfinished games are read out at a time. */
const PAGE = 10;

/** Lists the games and modes, and reads a choice; undefined if the player quits. A choice may have been made already. */
export async function chooseGame(
  context: PlayContext,
  prompt: Prompt,
  choice?: string,
): Promise<Route | undefined> {
  const chosen = choice && (await choose(context, [choice], prompt));
  if (chosen) return chosen;
  const [plain, ...otherModes] = (MAIN_GAME.view.modes ?? []).map(({ title, summary, mode }) =>
    sentences(`${title}: ${summary}. Type ${mode}.`, describeWaves(context.player, mode)),
  );
  print(
    context,
    ...describeContinue(context.player),
    plain,
    describeVoyage(context.player),
    describeToday(context.player),
    ...otherModes,
    ...GAMES.flatMap(describeGame),
    `${DUEL.title}: ${DUEL.summary}. Type ${DUEL.id}.`,
    ...describeLobby(context),
  );
  while (true) {
    const how = 'add d for the daily deal or r to resume, as in "1 d"';
    print(context, `Type a number to play; ${how}. ${prompt.keyOf('quit')} quits.`);
    const { line, action } = await prompt.next();
    if (action === 'quit') return undefined;
    const words = line.toLowerCase().replace(/^\d/, '$& ').trim().split(/\s+/);
    if (words[0] === 'list') listUnfinished(context, words.at(1));
    if (words[0] === 'discard') discardNumber(context, words.at(1));
    const route = await choose(context, words, prompt);
    if (route) return route;
  }
}

/** The choices that the first question takes in place of a size. */
export function waysIn({ online }: PlayContext): string[] {
  return ['continue', 'c', 'today', VOYAGE.id, DUEL.id, 'menu', ...(online ? ['lobby'] : [])];
}

/** What a person at a terminal is told before the first question. */
export function welcome(context: PlayContext): string[] {
  const { player } = context;
  return [
    ...describeContinue(player, false),
    describeToday(player),
    ...describeLobby(context),
    `Type ${VOYAGE.id}, ${DUEL.id} or menu for other games, or give a size.`,
  ];
}

/** Reads `continue [n]`, `duel`, a voyage, or any of a game, a mode and `d`, `r` or a wave, in that order. */
async function choose(
  context: PlayContext,
  words: string[],
  prompt: Prompt,
): Promise<Route | undefined> {
  const take = (...wanted: string[]): boolean =>
    wanted.includes(words[0]) && words.shift() !== undefined;
  if (take('continue', 'c')) {
    const all = findSaves(context.player.folder);
    return resume(context, words.length > 0 ? all.filter((_, at) => take(`${at + 1}`)) : all, '');
  }
  if (context.online && take('lobby')) return { kind: 'lobby' };
  if (take(DUEL.id)) return (await import('../duel/menu.js')).chooseDuel(context, prompt);
  if (take(VOYAGE.id)) return chooseVoyage(context, words);
  if (take('today', 'calendar')) return { kind: 'calendar' };
  if (words.join(' ') === 'daily puzzle') words.reverse();
  const game = GAMES.find(({ id }, at) => take(id, `${at + 1}`)) ?? MAIN_GAME;
  const modeInfo = game.view.modes?.find(({ mode, title }) => take(mode, title.toLowerCase()));
  const options = modeInfo ? { mode: modeInfo.mode } : {};
  if (words.length === 0) return newGame(context, game, options);
  if (words.length > 1) return undefined;
  const wave = offersOf(context.player, game, options).wave?.find((one) => take(`${one}`));
  if (wave !== undefined) return newGame(context, game, { ...options, ...{ wave } });
  return dailyOrSaved(context, game, options, words[0]);
}

/** Opens a game's daily deal for `d`, or its newest save for `r`. */
function dailyOrSaved(
  context: PlayContext,
  game: Game,
  options: Options,
  word: string,
): Promise<Route | undefined> | undefined {
  if (word === 'd' || word === 'daily') {
    return withProgress(context, LOADING, (work) => dailyGame(context, game, options, work));
  }
  if (word !== 'r' && word !== 'resume') return undefined;
  return resume(context, findSaves(context.player.folder, { game: game.id }), ` of ${game.title}`);
}

/** Reads what follows `voyage`: `d`, `r`, or a bag and an altitude. Without them, the last choice stands. */
async function chooseVoyage(
  context: PlayContext,
  words: readonly string[],
): Promise<Route | undefined> {
  const { player } = context;
  const game = await loadGame(VOYAGE.id);
  const begun = dailyOrSaved(context, game, {}, words.join(' '));
  if (begun) return begun;
  const start = { ...lastStart(player, game) };
  const { bags, altitudes } = collectionOf(player.history.recordsOf(game).tally);
  for (const word of words) {
    if (bags.includes(word)) Object.assign(start, { bag: word });
    else if (altitudes.includes(Number(word))) Object.assign(start, { altitude: Number(word) });
    else {
      print(context, `No open bag or altitude is called ${quote(word)}.`, describeVoyage(player));
      return undefined;
    }
  }
  if (words.length > 0) player.rememberSetup(game, start);
  return newGame(context, game, start);
}

async function resume(
  context: PlayContext,
  saves: readonly SaveEntry[],
  which: string,
): Promise<Route | undefined> {
  const route = await withProgress(context, LOADING, (work) =>
    resumeFirst(context, readSaves(context.player.folder, saves), work),
  );
  if (!route) print(context, `There is no ${which ? '' : 'such '}unfinished game${which}.`);
  return route;
}

function listUnfinished(context: PlayContext, from = '1'): void {
  const { folder } = context.player;
  const all = findSaves(folder);
  const start = /^[1-9]\d*$/.test(from) ? Number(from) - 1 : 0;
  const page = all.slice(start, start + PAGE);
  if (page.length === 0) {
    return print(context, `There is no ${start > 0 ? 'such ' : ''}unfinished game.`);
  }
  for (const [at, { file }] of page.entries()) {
    const save = readSave(folder, file);
    if (save) {
      print(
        context,
        `Type continue ${start + at + 1} for ${describeUnfinished(describeSave(save))}.`,
      );
    }
  }
  const left = all.length - start - PAGE;
  if (left > 0) print(context, `Type list ${start + PAGE + 1} for ${plural(left, 'older game')}.`);
  print(context, 'Type discard and its number to take one off the list.');
}

function discardNumber(context: PlayContext, number?: string): void {
  const entry = findSaves(context.player.folder).find((_, at) => `${at + 1}` === number);
  const save = entry && readSave(context.player.folder, entry.file);
  print(
    context,
    save ? discard(context, save) : 'Give the number of a game in the list, as in "discard 2".',
  );
}

function describeContinue({ folder }: Player, offersList = true): string[] {
  const all = findSaves(folder);
  const newest = readSaves(folder, all).next();
  if (newest.done) return [];
  const more =
    offersList && all.length > 1 ? `, or list to hear all ${all.length} unfinished games` : '';
  return [`Continue ${describeUnfinished(describeSave(newest.value))}. Type continue${more}.`];
}

function describeLobby({ online }: PlayContext): string[] {
  return online ? [`The lobby: ${online.summary}. Type lobby.`] : [];
}

function describeToday({ history }: Player): string {
  const calendar = calendarOf(history);
  const [left, streak] = [leftToday(calendar), bestStreak(calendar)];
  return sentences(
    left.length > 0
      ? `Today: the ${listOf(left, 'and')} ${left.length > 1 ? 'are' : 'is'} waiting.`
      : 'Today: all three are done.',
    streak > 0 && `Your streak is ${plural(streak, 'day')}.`,
    'Type today.',
    nextDailyLine(),
  );
}

function describeWaves(player: Player, mode: string): string {
  const later = offersOf(player, MAIN_GAME, { mode }).wave?.slice(1).map(String) ?? [];
  return later.length > 0
    ? `Start at wave ${listOf(later, 'or')}, as in "${mode} ${later[0]}".`
    : '';
}

function describeVoyage({ history }: Player): string {
  const { bags, altitudes } = collectionOf(history.recordsOf(VOYAGE).tally);
  const example = `${VOYAGE.id} ${bags.at(-1) ?? ''} ${altitudes.at(-1) ?? ''}`;
  return sentences(
    `${VOYAGE.title}: ${VOYAGE.summary}. Type ${VOYAGE.id}, or ${VOYAGE.id} daily.`,
    bags.length > 1 &&
      `Choose the ${listOf(bags, 'or')} bag and altitude ${listOf(altitudes.map(String), 'or')}, as in "${example}".`,
  );
}

function describeGame({ title, summary, view }: Game, at: number): string[] {
  const modes = at > 0 ? (view.modes ?? []).map(({ mode }) => mode) : [];
  const modeList = `Its modes are ${listOf(modes, 'and')}, as in "${at + 1} ${modes.at(-1) ?? ''}".`;
  return [`${at + 1}. ${title}: ${summary}.`, ...(modes.length > 1 ? [modeList] : [])];
}
