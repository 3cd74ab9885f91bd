import { existsSync } from 'node:fs';
import { InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import { findGame } from '../games';
import type { Opening } from '../play/front-end';
import { Player } from '../play/player';
import { farewell, totalLine } from '../play/results';
import { today } from '../play/seeds';
import { Session } from '../play/session';
import { newestSave, parseReplay, pastGame } from '../play/stored';
import { DataFolder, dataPath } from '../store/folder';
import { askSize } from './ask-size';
import type { LookFlags, PrintFlags, StartFlags } from './flags';
import { parseFile } from './input-file';
import { LineReader } from './line-reader';
import { complain, print } from './output';
import { printMatch, wantsPrint } from './print';
import { startMatch } from './start';

const input = new LineReader();

/** Plays a new game. */
export async function playGame(game: Game, flags: StartFlags & LookFlags): Promise<void> {
  const day = today();
  const match = await startMatch(game, await askSize(game, flags, input), day);
  const player = new Player(openFolder(), flags);
  const session = Session.begin(player, match, flags.daily ? day : undefined);
  await open(player, { kind: 'new', session }, flags, flags.board === '-');
}

/** Lets the player choose a game. */
export async function openMenu(flags: LookFlags): Promise<void> {
  await open(new Player(openFolder(), flags), { kind: 'menu' }, flags);
}

/** Goes on with the newest save, or prints it. */
export async function resumeGame(
  id: string | undefined,
  flags: PrintFlags & LookFlags,
): Promise<void> {
  const folder = openFolder(wantsPrint(flags));
  const resumed = newestSave(folder, id);
  if (!resumed) {
    const what = id ? `game of ${findGame(id).title}` : 'game';
    throw new InputError(
      `there is no unfinished ${what}; start one with "balloon-bash ${id ?? 'menu'}"`,
    );
  }
  if (wantsPrint(flags)) return printMatch(resumed.match, flags);
  const player = new Player(folder, flags);
  await open(player, { kind: 'resume', session: Session.resume(player, resumed) }, flags);
}

/** Plays a game back, or prints it. */
export async function replayGame(
  file: string | undefined,
  flags: PrintFlags & LookFlags,
): Promise<void> {
  const folder = openFolder(wantsPrint(flags));
  const isFile = file === '-' || (file !== undefined && existsSync(file));
  let match = isFile ? undefined : pastGame(folder, file);
  if (file !== undefined) match ??= await parseFile(file, parseReplay);
  if (!match) {
    throw new InputError('no game has been finished yet; play one, or name a replay file');
  }
  if (wantsPrint(flags)) return printMatch(match, flags);
  await open(new Player(folder, flags), { kind: 'replay', match }, flags, file === '-');
}

function openFolder(isReadOnly = false): DataFolder {
  return new DataFolder(dataPath(), complain, isReadOnly);
}

/** Hands over to the screen, or to plain lines where a screen cannot work. */
async function open(
  player: Player,
  opening: Opening,
  flags: LookFlags,
  isInputSpent = false,
): Promise<void> {
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const { sessions, status } =
    hasScreen && !flags.plain && !isInputSpent
      ? await (await import('../tui/index.js')).runScreen(player, opening, flags)
      : await (await import('./plain/index.js')).runPlain(player, opening, input);
  print(...farewell(sessions));
  if (opening.kind === 'replay') print(totalLine(opening.match));
  if (status !== 0) process.exit(status);
  process.stdin.destroy();
}
