// The commands that host a server, and those that a player of one has.
import { type Command, Option } from 'commander';
import { InputError } from '../engine/errors';
import { quote } from '../engine/text/words';
import { type Context, requireOnline, requireRight, type ServeOptions } from '../play/context';
import {
  countParser,
  type DisplayFlags,
  displayOptions,
  ignoredOptions,
  jsonOption,
  onlyOnce,
  portOption,
  type PrintFlags,
  withOptions,
} from './flags';
import { print } from './output';

const DEFAULTS = { listen: '127.0.0.1', port: 2222, maxPlayers: 100, maxPerAddress: 20 };

export function serveCommand(context: Context, command: Command): void {
  const count = (flag: string, help: string): Option =>
    new Option(`${flag} <n>`, help).argParser(countParser(flag));
  const remove = new Option('--remove <name>', 'delete a player and their games, and exit');
  withOptions(
    command,
    onlyOnce(
      new Option(
        '--listen <address>',
        `the interface; 0.0.0.0 is all (default ${DEFAULTS.listen})`,
      ),
    ),
    portOption(`the port; 0 takes any free one (default ${DEFAULTS.port})`),
    onlyOnce(new Option('--allow <file>', 'let in only the keys of this authorized_keys file')),
    count('--max-players', `the most at a time (default ${DEFAULTS.maxPlayers})`),
    count('--max-per-address', `the most from one address (default ${DEFAULTS.maxPerAddress})`),
    new Option('--public-address <host>', 'HOST or HOST:PORT, as players must type it').argParser(
      readAddress,
    ),
    onlyOnce(remove),
  ).action(async ({ remove: name, ...flags }: Partial<ServeOptions> & { remove?: string }) => {
    const hosting = await requireRight(context, 'hosting')();
    if (name === undefined) return hosting.serve({ ...DEFAULTS, ...flags });
    await hosting.remove(name);
    print(context, `${quote(name)} is removed.`);
  });
}

export function lobbyCommand(context: Context, command: Command): void {
  withOptions(command, ...displayOptions()).action(async (flags: DisplayFlags) => {
    requireOnline(context);
    await (await import('./interactive.js')).openRoute(context, { kind: 'lobby' }, flags);
  });
}

export function watchCommand(context: Context, command: Command): void {
  withOptions(command, ...displayOptions())
    .argument('<name>', 'a player in the lobby')
    .action(async (name: string, flags: DisplayFlags) => {
      const player = requireOnline(context).find(name);
      await (await import('./interactive.js')).openRoute(context, { kind: 'watch', player }, flags);
    });
}

export function leadersCommand(context: Context, command: Command): void {
  withOptions(command, jsonOption('them'), ...ignoredOptions()).action(
    async (flags: PrintFlags) => {
      const leaders =
        context.online?.leaders ?? (await (await requireRight(context, 'hosting')()).leaders());
      (await import('./leaders.js')).printLeaders(context, leaders, flags);
    },
  );
}

function readAddress(text: string): string {
  if (/^[\w[:][\w.:\]-]*$/.test(text)) return text;
  throw new InputError(`--public-address takes HOST or HOST:PORT, not ${quote(text)}`);
}
