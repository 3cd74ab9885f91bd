import type { Command } from 'commander';
import { InputError } from '../engine/errors';
import { MAIN_GAME } from '../games';
import { CATALOG } from '../games/catalog';

/**
 * Puts the command before its options, and names the first game where no command is given.
 * Commander's own default command would take a mistyped command for a stray argument.
 */
export function withCommandFirst(program: Command, args: readonly string[]): string[] {
  const commands = program.commands.flatMap((command) => [command, ...command.commands]);
  const options = commands.flatMap((command) => command.options);
  const isValue = (at: number): boolean =>
    options.some((option) => option.required && option.long === args[at - 1]);
  const has = (...flags: string[]): boolean =>
    args.some((arg, at) => flags.includes(arg) && !isValue(at));

  if (has('-V', '--version')) return ['--version'];
  if (args[0] === 'help') return withCommandFirst(program, ['--help', ...args.slice(1)]);
  const words = [...args.keys()].filter((at) => !args[at].startsWith('-') && !isValue(at));
  // A stray word after an unknown flag is left where it is, so that the flag gets the blame.
  const command = words.find((at) => at === 0 || commands.some((one) => one.name() === args[at]));
  if (command === undefined) return has('-h', '--help') ? ['--help'] : [MAIN_GAME.id, ...args];

  const path = words.filter((at) => at >= command).slice(0, args[command] === 'solve' ? 2 : 1);
  if (args[command] === 'solve' && path.length < 2 && !has('-h', '--help')) {
    throw new InputError('solve needs a game, as in "solve breaker"');
  }
  const forTwo = CATALOG.find(({ id, seats }) => seats && id === args[path[1]])?.id;
  if (args[command] === 'solve' && forTwo) {
    throw new InputError(
      `a ${forTwo} has two players, so it cannot be solved; "${forTwo} --json --hint" gives a good move`,
    );
  }
  return [...path.map((at) => args[at]), ...args.filter((_, at) => !path.includes(at))];
}
