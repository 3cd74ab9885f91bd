import { Option } from 'commander';
import { RIVAL_LEVELS } from '../../engine/match/versus';
import { formatRange } from '../../engine/range';
import { DUEL } from '../../games/duel/setup';
import { FIRST_TO, USUAL_FIRST_TO } from '../../play/table/players';
import {
  countParser,
  type DisplayFlags,
  gameOptions,
  movesOption,
  onlyOnce,
  portOption,
  type PrintFlags,
  printOptions,
  seedOption,
  type StartFlags,
} from '../flags';

/** The flags of `duel`. */
export interface DuelFlags extends StartFlags, PrintFlags, DisplayFlags {
  readonly rival?: number;
  readonly two?: boolean;
  readonly turns?: boolean;
  readonly firstTo?: number;
  readonly host?: boolean;
  readonly join?: string;
  readonly port?: number;
  readonly listen?: string;
  readonly online?: boolean;
  readonly challenge?: string;
}

/** Who plays, how the duel is dealt, and how it is printed. */
export function duelOptions(): Option[] {
  const printing = ['printBoard', 'json'];
  // The server deals such a duel, so that both players have the one that they asked for.
  const notOnline = [
    'rival',
    'two',
    'firstTo',
    'host',
    'join',
    'rows',
    'cols',
    'seed',
    'moves',
    ...printing,
  ];
  return [
    new Option(
      '--rival <n>',
      `play the computer: ${formatRange(RIVAL_LEVELS)} (default: the next to beat)`,
    )
      .argParser(countParser('--rival', RIVAL_LEVELS))
      .conflicts(['two', 'host', 'join']),
    new Option('--two', 'two people at one keyboard').conflicts(['host', 'join']),
    new Option(
      '--first-to <n>',
      `the rounds that win a match (default ${USUAL_FIRST_TO}; plain: no end)`,
    ).argParser(countParser('--first-to', FIRST_TO)),
    new Option('--host', 'wait for a friend to join over the network').conflicts([
      'join',
      'moves',
      ...printing,
    ]),
    portOption('with --host: the port; 0 takes any free one'),
    onlyOnce(new Option('--listen <address>', 'with --host: the interface (default: every one)')),
    onlyOnce(
      new Option('--join <address>', "join a friend's duel, at the HOST:PORT/CODE it shows"),
    ).conflicts([...Object.keys(DUEL.setup.options), 'firstTo', 'seed', 'moves', ...printing]),
    new Option('--online', 'on a server: duel the next who asks').conflicts(notOnline),
    onlyOnce(new Option('--challenge <name>', 'on a server: ask that player')).conflicts(notOnline),
    ...gameOptions(DUEL),
    seedOption(),
    movesOption(),
    ...printOptions().filter(({ long }) => long !== '--par' && long !== '--trace'),
  ];
}
