import { type Command, Option } from 'commander';
import { InputError } from '../engine/errors';
import { isOnCourse } from '../engine/match/course';
import type { Game, GameInfo } from '../engine/match/game';
import { defaultOf, type OptionDescriptor, type Options } from '../engine/options/option';
import { dealFixingOptions } from '../engine/options/score-tables';
import { checkOption, descriptorsOf } from '../engine/options/setup';
import { formatRange, isWithin, type Range } from '../engine/range';
import { cleanName, fitsNameLimit, nameLimitFor } from '../engine/text/names';
import { listOf, quote } from '../engine/text/words';
import { GAMES } from '../games';
import { SPEEDS, THEME_NAMES } from '../layout/preferences';
import { readDay } from '../play/daily/days';
import type { Preferences } from '../play/player/player';

/** The flags that say which match to start. */
export interface StartFlags extends Omit<Options, 'board'> {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly day?: string;
  readonly puzzle?: string;
  readonly board?: string;
  readonly pick?: number;
  readonly colorsFromZero?: boolean;
  readonly moves?: string;
}

/** The flags that print a match instead of playing it. */
export interface PrintFlags {
  readonly printBoard?: boolean;
  readonly trace?: boolean;
  readonly json?: boolean;
  readonly hint?: boolean;
  readonly par?: boolean;
}

/** The flags that say how a match is shown. */
export interface DisplayFlags extends Preferences {
  readonly plain?: boolean;
  readonly ascii?: boolean;
  readonly color: boolean;
  readonly mouse: boolean;
}

/** The budget of `solve`. */
export interface BudgetFlags {
  readonly time?: number;
  readonly threads?: number;
}

/** The shells that have completions. */
export const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

/** The value that each type of option takes, as the help shows it. */
const PLACEHOLDERS: Record<OptionDescriptor['type'], string> = {
  number: ' <n>',
  choice: ' <name>',
  list: ' <list>',
  switch: '',
};

const MAX_SECONDS = 86_400;
const MAX_THREADS = 256;

/** Digits become a number. Other text stays as typed, for the refusal to quote. */
function readNumber(text: string): number | string {
  return /^\d{1,9}$/.test(text.trim()) ? Number(text) : text;
}

function readList(text: string): unknown[] {
  return text
    .trim()
    .split(/[\s,]+/)
    .map(readNumber);
}

/** A game's own flags, then those that every game has. */
export function startOptions(game: GameInfo & Pick<Game, 'course'>): Option[] {
  // The flag of another game is known but hidden, so that its refusal can name the cause.
  const others = new Map(GAMES.flatMap(({ setup }) => descriptorsOf(setup)));
  for (const [name] of descriptorsOf(game.setup)) others.delete(name);
  const ownDeal = ['seed', 'puzzle', ...dealFixingOptions(game.setup)];
  return [
    ...gameOptions(game),
    ...[...others].map((entry) => gameOption(game, ...entry).hideHelp()),
    seedOption(),
    new Option('--daily', "today's deal (UTC), the same for everyone").conflicts(ownDeal),
    new Option('--day <date>', 'the daily of a past day, such as 2026-12-24')
      .argParser(readDay)
      .conflicts(ownDeal),
    ...(game.course ? [puzzleOption()] : []),
    onlyOnce(new Option('--board <file>', 'start from this position; - is standard input')),
    pickOption(),
    new Option('--colors-from-zero', 'in that file, 0 is the first colour'),
    movesOption(),
  ];
}

/** Those of a game's flags that go with one of its modes, which a command of its own has chosen. */
export function modeStartOptions(game: Game, mode: string): Option[] {
  const own = new Set(descriptorsOf(game.setup, { mode }).map(([name]) => name));
  const isOwn = (name: string): boolean => {
    if (name === 'puzzle') return isOnCourse(game, { mode });
    return name !== 'mode' && (own.has(name) || !(name in game.setup.options));
  };
  return startOptions(game).filter((option) => isOwn(option.name()));
}

function puzzleOption(): Option {
  const option = new Option('--puzzle <file>', 'play the puzzle of this file, or of a code');
  return onlyOnce(option).conflicts(['board', 'colorsFromZero']);
}

/** For a flag that names a file or an address: a second one is no correction, and would be lost. */
export function onlyOnce(option: Option): Option {
  return option.argParser((text: string, earlier: string | undefined) => {
    if (earlier === undefined || earlier === text) return text;
    throw new InputError(`--${option.name()} is given twice; it takes only one`);
  });
}

/** Gives a command some options. */
export function withOptions(command: Command, ...options: Option[]): Command {
  for (const option of options) command.addOption(option);
  return command;
}

/** `--port`. */
export function portOption(help: string): Option {
  return new Option('--port <n>', help).argParser(countParser('--port', [0, 65_535]));
}

/** `--pick`. */
export function pickOption(): Option {
  return new Option('--pick <n>', 'which one, in a file of several').argParser(
    countParser('--pick'),
  );
}

/** `--seed`. */
export function seedOption(): Option {
  return new Option('--seed <text>', 'a repeatable deal');
}

/** `--moves`. Given again, it adds to them. */
export function movesOption(): Option {
  return new Option('--moves <moves>', 'play these moves first').argParser(
    (moves: string, earlier: string | undefined) =>
      earlier === undefined ? moves : `${earlier} ${moves}`,
  );
}

/** The flags of a game's own options. */
export function gameOptions(game: Pick<Game, 'title' | 'setup'>): Option[] {
  return descriptorsOf(game.setup).map((entry) => gameOption(game, ...entry));
}

function gameOption(
  game: Pick<Game, 'title' | 'setup'>,
  name: string,
  descriptor: OptionDescriptor,
): Option {
  const { type, help, range, choices } = descriptor;
  const option = new Option(`--${name}${PLACEHOLDERS[type]}`, help);
  const defaultValue = defaultOf(descriptor, {});
  const allowed = range ? formatRange(range) : listOf(choices ?? [], 'or');
  if (allowed) {
    option.description += `: ${allowed}${defaultValue ? ` (default ${String(defaultValue)})` : ''}`;
  }
  if (choices) option.choices(choices);
  return option.argParser((text: string | undefined, earlier: unknown): unknown => {
    const value = text === undefined ? true : type === 'list' ? readList(text) : readNumber(text);
    checkOption(game, name, value);
    return type === 'list' ? [earlier ?? [], value].flat() : value;
  });
}

/** The game's own options among the flags. */
export function optionsIn(game: Game, flags: StartFlags): Options {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in game.setup.options));
}

/** `--json` alone, for the commands that print no board. */
export function jsonOption(what: string): Option {
  return new Option('--json', `print ${what} as JSON and exit`);
}

/** The flags of `PrintFlags`. */
export function printOptions(): Option[] {
  return [
    new Option('--print-board', 'print the board and exit').conflicts(['trace', 'json']),
    new Option('--trace', 'print the board of every animation frame and exit').conflicts('json'),
    jsonOption('the game'),
    new Option('--hint', 'with --json: add a good move'),
    new Option('--par', "with --json: add the deal's par"),
  ];
}

/** The flags of `DisplayFlags`. */
export function displayOptions(): Option[] {
  return [
    new Option('--plain', 'play line by line, in words'),
    new Option('--speed <speed>', listOf(SPEEDS, 'or')).choices(SPEEDS),
    new Option('--theme <name>', listOf(THEME_NAMES, 'or')).choices(THEME_NAMES),
    new Option('--ascii', 'draw with ASCII only'),
    new Option('--no-color', 'draw without colour'),
    new Option('--no-mouse', 'leave the mouse to the terminal'),
    new Option('--name <text>', 'your name for the high scores').argParser(readName),
  ];
}

/** Accepted, for scripts that always pass them, by commands whose output is plain anyway. */
export function ignoredOptions(): Option[] {
  return ['--plain', '--ascii', '--no-color'].map((flag) => new Option(flag).hideHelp());
}

/** The flags of `BudgetFlags`. */
export function budgetOptions(): Option[] {
  return [
    new Option('--time <seconds>', 'how long a search may take (default 1)').argParser(readSeconds),
    new Option('--threads <n>', 'most threads for a search (default: every core)').argParser(
      countParser('--threads', [1, MAX_THREADS]),
    ),
  ];
}

function readSeconds(text: string): number {
  const seconds = /^(?:\d*\.)?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InputError(`--time takes seconds above 0, up to ${MAX_SECONDS}, not ${quote(text)}`);
}

/** Reads the whole number of a flag. */
export function countParser(
  flag: string,
  [least, most]: Range = [1, Infinity],
): (text: string) => number {
  const limit = most === Infinity ? 'up' : `to ${most}`;
  return (text) => {
    const count = readNumber(text);
    if (isWithin(count, [least, most])) return count;
    throw new InputError(`${flag} takes a whole number from ${least} ${limit}, not ${quote(text)}`);
  };
}

function readName(text: string): string {
  const name = cleanName(text);
  if (name !== '' && fitsNameLimit(name)) return name;
  throw new InputError(`--name takes 1 to ${nameLimitFor(name)}, not ${quote(name)}`);
}
