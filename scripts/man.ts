// Writes the man page from the commander program, so that the two cannot drift apart.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { EXAMPLES, shownOptions, synopsis } from '../src/cli/help';
import { processContext } from '../src/process/context';
import { ProcessTerminal } from '../src/process/terminal';
import { createProgram } from '../src/cli/program';
import { GAMES } from '../src/games';
import { duel } from '../src/games/duel';
import { voyage } from '../src/games/voyage';

const text = (words: string) => `\\&${words.replaceAll('\\', '\\e').replaceAll('-', '\\-')}`;
const item = (term: string, meaning: string) => ['.TP', `\\fB${text(term)}\\fR`, text(meaning)];
const paragraph = (words: string) => ['.PP', text(words)];

const program = createProgram(processContext(new ProcessTerminal()));
/** An option is explained where it first appears, and after that only named. */
const explained = new Set<string>();

function describe(command: Command, prefix = ''): string[] {
  const known: string[] = [];
  const options: string[] = [];
  for (const { flags, long, description } of shownOptions(command)) {
    if (explained.has(flags + description)) known.push(long ?? flags);
    else options.push(...item(flags, description));
    explained.add(flags + description);
  }
  const rules = prefix
    ? []
    : ([...GAMES, voyage, duel].find(({ id }) => id === command.name())?.view.rules ?? []);
  return [
    `.SS ${text(prefix + synopsis(command))}`,
    text(`${command.description()}.`),
    ...rules.flatMap(paragraph),
    ...options,
    ...(known.length > 0 ? paragraph(`As above: ${known.join(', ')}.`) : []),
    ...command.commands.flatMap((child) => describe(child, `${command.name()} `)),
  ];
}

/** The day of the build, which packagers can fix with SOURCE_DATE_EPOCH. */
const date = new Date(1000 * Number(process.env.SOURCE_DATE_EPOCH) || Date.now())
  .toISOString()
  .slice(0, 10);

const page = [
  `.TH BALLOON\\-BASH 6 ${date} "balloon-bash ${program.version()}" Games`,
  '.nh',
  '.ad l',
  '.SH NAME',
  `balloon\\-bash \\- ${program.description()}`,
  '.SH SYNOPSIS',
  text('balloon-bash [command] [options]'),
  ...paragraph(
    `Without a command, it runs ${GAMES[0].id}, or plays the puzzle whose code is given. --help and --version work everywhere.`,
  ),
  '.SH COMMANDS',
  ...program.commands.flatMap((command) => describe(command)),
  '.SH KEYS',
  text('Arrows or hjkl move, Enter or Space acts, and Esc cancels. ? lists every key.'),
  '.SH ENVIRONMENT',
  ...item('BALLOON_BASH_HOME', 'The folder for saves, scores and settings.'),
  ...item('NO_COLOR', 'Turns colour off, unless --theme is given.'),
  ...item('FORCE_COLOR', '1, 2 or 3: draws in 16 colours, 256 or true colour.'),
  '.SH EXIT STATUS',
  text('0 on success, 2 for bad usage or input, 1 for any other failure, or 128 plus a signal.'),
  '.SH EXAMPLES',
  ...EXAMPLES.flatMap(([command, meaning]) => item(command, meaning)),
];

writeFileSync(join(__dirname, '../dist/balloon-bash.6'), `${page.join('\n')}\n`);
