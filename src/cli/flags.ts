import { Option } from 'commander';
import { InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import {
  checkOption,
  formatRange,
  isWithin,
  type OptionName,
  type Options,
} from '../engine/match/options';

import { listOf, quote } from '../engine/text/words';
import type { Preferences } from '../play/player';
import { cleanName, fitsNameLimit, NAME_LIMIT } from '../store/names';
import { SPEEDS, THEME_NAMES } from '../store/preferences';

/** The flags that say which match to start. */
export interface StartFlags extends Omit<Options, 'board'> {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly board?: string;
  readonly moves?: string;
}

/** The flags that print a match instead of playing it. */
export interface PrintFlags {
  readonly printBoard?: boolean;
  readonly trace?: boolean;
  readonly json?: boolean;
  readonly hint?: boolean;
}

/** The flags that say how a match is shown. */
export interface LookFlags extends Preferences {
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

/** The value that each game option takes, as the help shows it. */
export const GAME_OPTIONS: Record<OptionName, string> = {
  rows: '<n>',
  cols: '<n>',
  colors: '<n>',
  level: '<n>',
  mode: '<name>',
  diagonal: '',
  items: '',
  next: '<list>',
};

const MAX_SECONDS = 86_400;
const MAX_THREADS = 256;

/** Digits become a number. Other text stays as typed, for the refusal to quote. */
export function readNumber(text: string): number | string {
  return /^\d{1,9}$/.test(text.trim()) ? Number(text) : text;
}

function readList(text: string): unknown[] {
  return text
    .trim()
    .split(/[\s,]+/)
    .map(readNumber);
}

/** A game's own flags, then those that every game has. */
export function startOptions(game: Game): Option[] {
  const names = Object.keys(GAME_OPTIONS) as OptionName[];
  return [
    ...names.map((name) => gameOption(game, name)),
    new Option('--seed <text>', 'a repeatable deal'),
    new Option('--daily', "today's deal (UTC), the same for everyone").conflicts([
      'seed',
      'board',
      'next',
    ]),
    new Option('--board <file>', 'start from this position; - is standard input'),
    new Option('--moves <moves>', 'play these moves first'),
  ];
}

/** The flag of another game is known but hidden, so that its refusal can name the cause. */
function gameOption(game: Game, name: OptionName): Option {
  const rule = game.setup.options[name];
  const option = new Option(`--${name} ${GAME_OPTIONS[name]}`.trim(), rule?.help).hideHelp(!rule);
  const usual = game.setup.withDefaults({})[name];
  const allowed = rule?.range ? formatRange(rule.range) : listOf(rule?.choices ?? [], 'or');
  if (allowed) option.description += `: ${allowed}${usual ? ` (default ${String(usual)})` : ''}`;
  if (rule?.choices) option.choices(rule.choices);
  return option.argParser((text: string | undefined): unknown => {
    const value = text === undefined ? true : name === 'next' ? readList(text) : readNumber(text);
    checkOption(game, name, value);
    return value;
  });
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
  ];
}

/** The flags of `LookFlags`. */
export function lookOptions(): Option[] {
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
export function idleOptions(): Option[] {
  return ['--plain', '--ascii', '--no-color'].map((flag) => new Option(flag).hideHelp());
}

/** The flags of `BudgetFlags`. */
export function budgetOptions(): Option[] {
  return [
    new Option('--time <seconds>', 'how long a search may take (default 1)').argParser((text) => {
      const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
      if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
      throw new InputError(
        `--time takes seconds above 0, up to ${MAX_SECONDS}, not ${quote(text)}`,
      );
    }),
    new Option('--threads <n>', 'threads for a search (default: every core)').argParser((text) => {
      const threads = readNumber(text);
      if (isWithin(threads, [1, MAX_THREADS])) return threads;
      throw new InputError(
        `--threads takes a whole number from 1 to ${MAX_THREADS}, not ${quote(text)}`,
      );
    }),
  ];
}

function readName(text: string): string {
  const name = cleanName(text);
  if (name !== '' && fitsNameLimit(name)) return name;
  throw new InputError(`--name takes 1 to ${NAME_LIMIT} characters, not ${quote(name)}`);
}
