import { Argument, Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { GAMES } from '../games';
import {
  type BudgetFlags,
  budgetOptions,
  jsonOption,
  type LookFlags,
  lookOptions,
  type PrintFlags,
  printOptions,
  type StartFlags,
  startOptions,
} from './flags';
import { formatHelp } from './help';
import { complain, print } from './output';
import { printMatch, wantsPrint } from './print';
import { noteRandomSeed, startMatch } from './start';

/** The shells that have completions. */
export const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

type ShowFlags = PrintFlags & LookFlags;

/**
 * The whole command line. Help, completions and the man page are made from it. Every action but
 * printing loads its code on demand, so that a command pays only for what it uses.
 */
export function createProgram(): Command {
  const program = new Command('balloon-bash')
    .description(description)
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', 'list the options of a command')
    .configureHelp({ formatHelp })
    .configureOutput({ outputError: (text) => complain(withAdvice(text.replace(/^error: /, ''))) })
    .enablePositionalOptions()
    .exitOverride();
  const gameArgument = (): Argument =>
    new Argument('[game]', 'one game only').choices(GAMES.map((game) => game.id));

  for (const game of GAMES) {
    const options = [...startOptions(game), ...printOptions(), ...lookOptions()];
    add(program, game.id, `${game.title}: ${game.summary}`, options).action(
      async (flags: StartFlags & ShowFlags) => {
        if (!wantsPrint(flags)) return (await import('./interactive.js')).playGame(game, flags);
        const match = await startMatch(game, flags);
        noteRandomSeed(match, flags);
        return printMatch(match, flags);
      },
    );
  }

  add(program, 'menu', 'choose a game on screen', lookOptions()).action(async (flags: LookFlags) =>
    (await import('./interactive.js')).openMenu(flags),
  );

  add(program, 'resume', 'go on with the last unfinished game', [
    ...printOptions(),
    ...lookOptions(),
  ])
    .addArgument(gameArgument())
    .action(async (game: string | undefined, flags: ShowFlags) =>
      (await import('./interactive.js')).resumeGame(game, flags),
    );

  const id = new Option('--id <id>', 'watch the game that "scores" lists with this id');
  add(program, 'replay', 'watch a game; by default the last finished one', [
    id,
    ...printOptions(),
    ...lookOptions(),
  ])
    .argument('[file]', 'any --json output; - is standard input')
    .action(async (file: string | undefined, flags: ShowFlags & { id?: string }) =>
      (await import('./interactive.js')).replayGame(file, flags),
    );

  add(program, 'scores', 'show the best 30 and statistics', [jsonOption('them')])
    .addArgument(gameArgument())
    .action(async (game: string | undefined, flags: PrintFlags) =>
      (await import('./scores.js')).printScores(game, flags),
    );

  const solve = add(program, 'solve', 'let the computer play a game out', []).usage(
    '<game> [options]',
  );
  for (const game of GAMES) {
    const options = [...startOptions(game), ...budgetOptions(), jsonOption('a replay')];
    add(solve.helpCommand(false), game.id, `solve ${game.title}`, options).action(
      async (flags: StartFlags & BudgetFlags & PrintFlags) =>
        (await import('./solve.js')).solveGame(game, flags),
    );
  }

  add(program, 'completion', 'print completions for bash, zsh or fish', [])
    .addArgument(new Argument('<shell>', 'your shell').choices(SHELLS))
    .action(async (shell: Shell) =>
      print((await import('./completion.js')).completionScript(program, shell)),
    );
  return program;
}

function add(parent: Command, name: string, summary: string, options: Option[]): Command {
  const command = parent.command(name).description(summary);
  for (const option of options) command.addOption(option);
  return command;
}

function withAdvice(message: string): string {
  return /Did you mean|Allowed choices/.test(message)
    ? message
    : `${message.trim().replace(/\.$/, '')}; see --help`;
}
