// What commander would misread: flags that a chat has changed, a code that stands alone or that the
// shell has split into words, and a flag whose value is missing.
import type { Command } from 'commander';
import { InputError } from '../engine/errors';
import { undoTypography } from '../engine/text/chat';
import { holdsCode } from '../games/balloons/puzzle/find-code';
import { type Context, fileExists } from '../play/context';

/** What is followed by a code, which comes from a chat and may bring the rest of the message. */
const BEFORE_CODE = ['--puzzle', '--join', 'edit'];
const FLAG = /^(?:--[a-z]|-[hV]$)/;

/** The arguments as they were meant. Throws an `InputError` for a flag that lacks its value. */
export function tidyArguments(
  context: Context,
  program: Command,
  given: readonly string[],
): string[] {
  const commands = program.commands.flatMap((command) => [command, ...command.commands]);
  const options = commands.flatMap((command) => command.options);
  const takesValue = (flag?: string): boolean =>
    options.some((option) => option.required && option.long === flag);
  const isCommand = (word: string): boolean => commands.some((one) => one.name() === word);

  const args: string[] = [];
  let at = 0;
  /** Takes the words up to the next flag, unless they are the command. */
  const restOfMessage = (): string[] => {
    const end = given.findIndex(
      (arg, index) => index >= at && FLAG.test(withHyphens(context, arg)),
    );
    const words = given.slice(at, end < 0 ? undefined : end);
    if (words.every(isCommand)) return [];
    at += words.length;
    return words;
  };
  const withRest = (before: string, value: string): string =>
    before === '--join' || (BEFORE_CODE.includes(before) && !looksLikeFile(context, value))
      ? [value, ...restOfMessage()].join(' ')
      : value;

  /** Whether a word stands where a command might, and begins a puzzle's code instead. */
  const isBareCode = (word: string): boolean => {
    const command = args.find((arg, index) => isCommand(arg) && !takesValue(args[index - 1]));
    if ((command ?? 'puzzle') !== 'puzzle' || word.startsWith('-') || isCommand(word)) return false;
    if (looksLikeFile(context, word)) return false;
    return holdsCode(/^[A-Z\d]+$/.test(word) ? given.slice(at - 1).join(' ') : word);
  };

  while (at < given.length) {
    if (given[at] === '--') return [...args, ...given.slice(at)];
    const arg = withHyphens(context, given[at++]);
    const [, flag = arg, attached] = /^(--[\w-]+)=(.*)$/s.exec(arg) ?? ([] as undefined[]);
    if (isBareCode(arg)) args.push('--puzzle', withRest('--puzzle', arg));
    else if (!takesValue(flag)) {
      args.push(args.at(-1) === 'edit' && !FLAG.test(arg) ? withRest('edit', arg) : arg);
    } else if (attached !== undefined) {
      // Every text is a seed, so this form is there for those that the other one refuses.
      if (flag !== '--seed') refuseEmpty(flag, attached);
      args.push(`${flag}=${withRest(flag, attached)}`);
    } else if (at < given.length) {
      const value = given[at++];
      refuseEmpty(flag, value);
      refuseFlag(context, flag, value);
      args.push(flag, withRest(flag, value));
    } else args.push(flag);
  }
  return args;
}

/** Whether a word names a file that exists, or has a folder or an extension. */
export function looksLikeFile(context: Context, word: string): boolean {
  return word === '-' || /[/\\]|\.[a-z\d]+$/i.test(word) || fileExists(context, word);
}

/** A flag with the hyphens that a chat has made into a dash. Any other argument stays as it is. */
function withHyphens(context: Context, arg: string): string {
  const [name] = arg.split(/[=\s]/, 1);
  const plain = undoTypography(name);
  if (plain === name || !/^--?[a-z][a-z-]*$/i.test(plain) || fileExists(context, arg)) return arg;
  return (
    plain.replace(/^-+/, plain.length > 2 ? '--' : '-') + arg.slice(name.length).replace(/^\s/, '=')
  );
}

/** An empty value is most often an unset variable. No moves, though, are a list like any other. */
function refuseEmpty(flag: string, value: string): void {
  if (value === '' && flag !== '--moves') {
    throw new InputError(`${flag} needs a value, but got an empty one`);
  }
}

function refuseFlag(context: Context, flag: string, value: string): void {
  if (!FLAG.test(withHyphens(context, value))) return;
  throw new InputError(
    `${flag} needs a value, but ${value} follows it; if that is the value, write ${flag}=${value}`,
  );
}
