import { Argument, Command, Option } from 'commander';
import { description, version } from '../../package.json';
import type { Game, GameInfo } from '../engine/match/game';
import { undoTypography } from '../engine/text/chat';
import { listOf } from '../engine/text/words';
import { MAIN_GAME } from '../games';
import { CATALOG, loadGame, SOLO_GAMES } from '../games/catalog';
import { DUEL } from '../games/duel/setup';
import type { Context } from '../play/context';
import { type DuelFlags, duelOptions } from './duel/flags';
import {
  type BudgetFlags,
  budgetOptions,
  type DisplayFlags,
  displayOptions,
  ignoredOptions,
  jsonOption,
  modeStartOptions,
  pickOption,
  type PrintFlags,
  printOptions,
  type Shell,
  SHELLS,
  type StartFlags,
  startOptions,
  withOptions,
} from './flags';
import { formatHelp, shownOptions } from './help';
import { print, printError } from './output';
import { printMatch, wantsPrint } from './print';
import { leadersCommand, lobbyCommand, serveCommand, watchCommand } from './server-commands';
import { printRandomSeed, startMatch } from './start-match';

type OutputFlags = PrintFlags & DisplayFlags;

/** A command's name, its line of help, and the function that gives it its options and its action. */
type CommandSpec = readonly [
  name: string,
  summary: string,
  build: (context: Context, command: Command) => void,
];

/** Every action but printing loads its code on demand, so a command pays only for what it uses. */
const COMMANDS: readonly CommandSpec[] = [
  ...SOLO_GAMES.map((game): CommandSpec => [
    game.id,
    `${game.title}: ${game.summary}`,
    (context, command) => gameCommand(context, command, game),
  ]),
  [DUEL.id, `${DUEL.title}: ${DUEL.summary}`, duelCommand],
  ['puzzle', 'Puzzles: the map of sixty; a code alone plays its puzzle', modeCommand],
  ['storm', 'Storm: hold out against endless waves', modeCommand],
  ['daily', "today's puzzle, voyage and deal, and past days", calendarCommand],
  ['calendar', 'the same as daily', calendarCommand],
  ['menu', 'choose a game on screen', menuCommand],
  ['edit', 'make a puzzle; or change that of a file or a code', editCommand],
  ['resume', 'go on with an unfinished game; by default the last', resumeCommand],
  ['replay', 'watch a game; by default the last finished one', replayCommand],
  ['review', 'show the moves that cost a game; by default the last', reviewCommand],
  ['scores', 'show the best 30 and statistics', scoresCommand],
  ['share', 'print a finished game to paste into a chat', shareCommand],
  ['solve', 'let the computer play a game out', solveCommand],
  ['serve', 'host the game for everyone who has ssh', serveCommand],
  ['lobby', 'on a server: see who is there, and duel them', lobbyCommand],
  ['watch', "on a server: watch a player's games as they are played", watchCommand],
  ['leaders', "show a server's ratings, and today's voyage and puzzle", leadersCommand],
  ['completion', 'print completions for bash, zsh or fish', completionCommand],
];

/**
 * The whole command line, from which help, completions and the man page are made. Given the
 * arguments of a run, it builds in full only the commands that they could mean, since building
 * all of them would take a fifth of the start-up.
 */
export function createProgram(context: Context, args?: readonly string[]): Command {
  const program = new Command('balloon-bash')
    .description(description)
    .version(version, '-V, --version', 'print the version')
    .helpCommand(false)
    .configureHelp({ formatHelp })
    .configureOutput({
      writeOut: (text) => print(context, text.trimEnd()),
      writeErr: (text) => context.terminal.stderr.write(text),
      outputError: (text) => printError(context, withAdvice(context, text.replace(/^error: /, ''))),
    })
    .enablePositionalOptions()
    .exitOverride();
  const needsAll = !args || args.some((arg) => /^(-h|-{0,2}help)$/.test(undoTypography(arg)));
  for (const [name, summary, build] of COMMANDS) {
    const command = program.command(name).description(summary);
    if (needsAll || name === MAIN_GAME.id || args.includes(name)) build(context, command);
  }
  return program;
}

function gameCommand(context: Context, command: Command, info: GameInfo): void {
  withOptions(command, ...startOptions(info), ...printOptions(), ...displayOptions()).action(
    async (flags: StartFlags & OutputFlags) => {
      const game = await loadGame(info.id);
      return wantsPrint(flags)
        ? printNewGame(context, game, flags)
        : (await import('./interactive.js')).playGame(context, game, flags);
    },
  );
}

/** The mode of the main game that has the command's name. It asks for no size. */
function modeCommand(context: Context, command: Command): void {
  const mode = command.name();
  withOptions(
    command,
    ...modeStartOptions(MAIN_GAME, mode),
    ...printOptions(),
    ...displayOptions(),
  ).action(async (given: StartFlags & OutputFlags) => {
    const flags = { ...given, mode };
    return wantsPrint(flags)
      ? printNewGame(context, MAIN_GAME, flags)
      : (await import('./interactive.js')).playUnasked(context, MAIN_GAME, flags);
  });
}

async function printNewGame(
  context: Context,
  game: Game,
  flags: StartFlags & PrintFlags,
): Promise<void> {
  const match = await startMatch(context, game, flags);
  printRandomSeed(context, match, flags);
  await printMatch(context, match, flags);
}

function duelCommand(context: Context, command: Command): void {
  withOptions(command, ...duelOptions(), ...displayOptions()).action(async (flags: DuelFlags) =>
    wantsPrint(flags)
      ? printNewGame(context, await loadGame(DUEL.id), flags)
      : (await import('./duel/play.js')).playDuel(context, flags),
  );
}

function menuCommand(context: Context, command: Command): void {
  withOptions(command, ...displayOptions()).action(async (flags: DisplayFlags) =>
    (await import('./interactive.js')).openRoute(context, { kind: 'menu' }, flags),
  );
}

function calendarCommand(context: Context, command: Command): void {
  withOptions(command, jsonOption('the days and streaks'), ...displayOptions()).action(
    async (flags: OutputFlags) => (await import('./calendar.js')).showCalendar(context, flags),
  );
}

function editCommand(context: Context, command: Command): void {
  command.argument('[file]', "a puzzle file, which may be new, or a puzzle's code");
  // It has no plain form. A script that always passes --plain is told so.
  const options = displayOptions().map((option) => option.hideHelp(option.long === '--plain'));
  withOptions(command, pickOption(), ...options).action(
    async (file: string | undefined, flags: DisplayFlags & { pick?: number }) =>
      (await import('./edit.js')).editPuzzle(context, file, flags),
  );
}

function resumeCommand(context: Context, command: Command): void {
  const which = new Argument('[game]', 'a game, an id from --list, or a replay file');
  // Offered by the completions, though anything is taken.
  which.argChoices = gameIds();
  const list = new Option('--list', 'list the unfinished games and exit');
  withOptions(command, list.conflicts(['printBoard', 'trace', 'hint', 'par']));
  withOptions(command, ...printOptions(), ...displayOptions())
    .addArgument(which)
    .action(async (game: string | undefined, flags: OutputFlags & { list?: boolean }) =>
      flags.list
        ? (await import('./unfinished.js')).printUnfinished(context, game, flags)
        : (await import('./interactive.js')).resumeGame(context, game, flags),
    );
}

function shareCommand(context: Context, command: Command): void {
  const ignored = ignoredOptions().filter(({ long }) => long !== '--ascii');
  withOptions(command, new Option('--ascii', 'use letters for the squares'), ...ignored)
    .argument('[id]', 'an id from "scores"; by default the last finished game')
    .action(async (id: string | undefined, { ascii = false }: DisplayFlags) =>
      (await import('./share.js')).shareGame(context, id, ascii),
    );
}

function replayCommand(context: Context, command: Command): void {
  command.argument('[file]', 'any --json output, - for input, or an id from "scores"');
  withOptions(command, ...printOptions(), ...displayOptions()).action(
    async (file: string | undefined, flags: OutputFlags) =>
      (await import('./interactive.js')).replayGame(context, file, flags),
  );
}

function reviewCommand(context: Context, command: Command): void {
  command.argument('[file]', 'any --json output, - for input, or an id from "scores"');
  withOptions(command, jsonOption('every move'), ...displayOptions()).action(
    async (file: string | undefined, flags: OutputFlags) =>
      (await import('./review.js')).reviewGame(context, file, flags),
  );
}

function scoresCommand(context: Context, command: Command): void {
  withOptions(command, jsonOption('them'), ...ignoredOptions())
    .addArgument(gameArgument())
    .action(async (game: string | undefined, flags: PrintFlags) =>
      (await import('./scores.js')).printScores(context, game, flags),
    );
}

function solveCommand(context: Context, command: Command): void {
  for (const game of SOLO_GAMES) {
    const child = command.helpCommand(false).command(game.id).description(`solve ${game.title}`);
    withOptions(
      child,
      ...startOptions(game),
      ...budgetOptions(),
      jsonOption('a replay'),
      ...ignoredOptions(),
    ).action(async (flags: StartFlags & BudgetFlags & PrintFlags) =>
      (await import('./solve.js')).solveGame(context, await loadGame(game.id), flags),
    );
  }
}

function completionCommand(context: Context, command: Command): void {
  command
    .addArgument(new Argument('<shell>', SHELLS.join(', ')).choices(SHELLS))
    .action(async (shell: Shell) =>
      print(
        context,
        (await import('./completion.js')).completionScript(createProgram(context), shell),
      ),
    );
}

function gameIds(): string[] {
  return CATALOG.map((game) => game.id);
}

function gameArgument(): Argument {
  return new Argument('[game]', gameIds().join(', ')).choices(gameIds());
}

function hasFlag(command: Command, flag: string): boolean {
  return (
    shownOptions(command).some((option) => option.long === flag) ||
    command.commands.some((child) => hasFlag(child, flag))
  );
}

function withAdvice(context: Context, message: string): string {
  // Commander would take the flag of another command for a typing error.
  const flag = /^unknown option '(--[\w-]+)[=']/.exec(message)?.[1];
  const owners = flag
    ? createProgram(context).commands.filter((command) => hasFlag(command, flag))
    : [];
  if (owners.length > 0) {
    const names = owners.map((command) => command.name());
    return `${flag} goes only with ${listOf(names, 'or')}; see --help`;
  }
  return /Did you mean|Allowed choices/.test(message)
    ? message
    : `${message.trim().replace(/\.$/, '')}; see --help`;
}
