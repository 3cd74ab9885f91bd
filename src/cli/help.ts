import type { Command, Option } from 'commander';
import { listOf } from '../engine/text/words';
import { SISTER_GAMES } from '../games';
import { flow } from '../layout/flow';

/** Commands that the help and the man page show, each with what it does. */
export const EXAMPLES: readonly (readonly [string, string])[] = [
  ['balloon-bash --rows 12 --cols 10', 'play Balloon Bash'],
  ['balloon-bash --seed a --moves 3,7 --json', 'print a game after two moves'],
];

/** A page leaves a line of an 80 by 24 window for the prompt. */
const MOST_LINES = 23;
const WIDTH = 80;
/** Commands that share a row are wrapped at this width. */
const NAMES_WIDTH = 20;

/** Where a page is crowded, these groups are only named, one after another until it fits. */
const FOLDABLE = [
  {
    names: ['plain', 'speed', 'theme', 'ascii', 'no-color', 'no-mouse', 'name'],
    note: 'see menu --help',
  },
  { names: ['trace', 'hint', 'par'], note: 'see replay --help' },
  { names: ['pick', 'colors-from-zero'], note: 'which board of a file; 0 is its first colour' },
  { names: ['grade', 'wave'], note: 'see puzzle --help and storm --help' },
];

/** Commands that share a row of the main help, so that it fits. Without a text, the first speaks for all. */
const SHARED_ROWS: readonly { names: readonly string[]; text?: string }[] = [
  {
    names: SISTER_GAMES.map(({ id }) => id),
    text: `the sister games: ${listOf(
      SISTER_GAMES.map(({ title }) => title),
      'and',
    )}`,
  },
  { names: ['daily', 'calendar'] },
  { names: ['replay', 'review'], text: 'watch a finished game, or see the moves that cost it' },
  { names: ['scores', 'share'], text: 'the best 30; a finished game to paste into a chat' },
  {
    names: ['serve', 'lobby', 'watch', 'leaders'],
    text: 'host the game for everyone who has ssh; and on such a server: who is there, their games, and the best',
  },
];

/** The options that a command shows. */
export function shownOptions(command: Command): Option[] {
  return command.options.filter((option) => !option.hidden);
}

/** A command with what follows it, such as "resume [game]". */
export function synopsis(command: Command): string {
  const words = command.registeredArguments.map((argument) =>
    argument.required ? `<${argument.name()}>` : `[${argument.name()}]`,
  );
  return [command.name(), ...words, ...(command.commands.length > 0 ? ['<game>'] : [])].join(' ');
}

/** The words that lead to a command, such as "balloon-bash solve". */
function pathTo(command: Command): string {
  return command.parent ? `${pathTo(command.parent)} ${command.name()}` : command.name();
}

/** Help that fits 80 by 24, which commander's own layout does not. */
export function formatHelp(command: Command): string {
  const lines = command.parent ? commandHelp(command, command.parent) : programHelp(command);
  return `${lines.join('\n')}\n`;
}

function programHelp(program: Command): string[] {
  const flags = unfoldedOptions(program.commands[0], FOLDABLE.length).map(({ long }) => long ?? '');
  const heading = 'Main options ("<command> --help" explains all):';
  return [
    `Usage: ${program.name()} [command] [options]     (the default is ${program.commands[0].name()})`,
    ...table(program.commands.flatMap(commandRows)),
    ...flow([heading, ...flags, '--plain', '--version'], WIDTH - 2, (word) => word.length).map(
      (row, index) => `${index > 0 ? '  ' : ''}${row.join(' ')}`,
    ),
    ...EXAMPLES.map(
      ([line, what], index) =>
        `${(index > 0 ? '' : 'Examples:').padEnd(10)}${line.padEnd(42)}${what}`,
    ),
  ];
}

function commandRows(command: Command): string[][] {
  const shared = SHARED_ROWS.find(({ names }) => names.includes(command.name()));
  if (!shared) return [[synopsis(command), command.description()]];
  const { names, text = command.description() } = shared;
  return command.name() === names[0] ? [[names.join(', '), text]] : [];
}

function unfoldedOptions(command: Command, folds: number): Option[] {
  const folded = FOLDABLE.slice(0, folds).flatMap(({ names }) => names);
  return shownOptions(command).filter((option) => !folded.includes(option.name()));
}

function commandHelp(command: Command, parent: Command, folds = 0): string[] {
  const options = unfoldedOptions(command, folds);
  const rows = [
    ...command.commands.map((game) => [game.name(), `${game.description()}; see its --help`]),
    ...command.registeredArguments.map((argument) => [argument.name(), argument.description]),
    ...options.map((option) => [option.flags, option.description]),
  ];
  const lines = [
    `Usage: ${pathTo(parent)} ${synopsis(command)} [options]`,
    command.description(),
    ...table(rows),
    ...FOLDABLE.slice(0, folds)
      .filter(({ names }) => shownOptions(command).some((option) => option.name() === names[0]))
      .map(({ names, note }) => `  --${names.join(' --')}: ${note}`),
  ];
  const canFold = lines.length > MOST_LINES && folds < FOLDABLE.length;
  return canFold ? commandHelp(command, parent, folds + 1) : lines;
}

function table(rows: readonly (readonly string[])[]): string[] {
  const terms = rows.map(([term]) => (term.startsWith('-') ? [term] : linesOf(term, NAMES_WIDTH)));
  const width = Math.max(...terms.flat().map((line) => line.length));
  return rows.flatMap(([, text], row) => {
    const [left, right] = [terms[row], linesOf(text, WIDTH - width - 4)];
    return Array.from({ length: Math.max(left.length, right.length) }, (_, at) =>
      `  ${(left.at(at) ?? '').padEnd(width)}  ${right.at(at) ?? ''}`.trimEnd(),
    );
  });
}

function linesOf(text: string, width: number): string[] {
  return flow(text.split(' '), width, (word) => word.length).map((words) => words.join(' '));
}
