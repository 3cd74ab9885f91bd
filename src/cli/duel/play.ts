import { InputError } from '../../engine/errors';
import { duel } from '../../games/duel';
import { connect } from '../../play/duel/connect';
import { Player } from '../../play/player/player';
import type { Route } from '../../play/session/route';
import { beginVersus } from '../../play/session/versus';
import { open, usesScreen } from '../interactive';
import { openFolder } from '../load-game';
import { startMatch } from '../start-match';
import type { DuelFlags } from './flags';

/** Plays the duel that the flags describe. */
export async function playDuel(flags: DuelFlags): Promise<void> {
  if (!flags.host && (flags.port !== undefined || flags.listen !== undefined)) {
    throw new InputError('--port and --listen go only with --host');
  }
  const player = new Player(openFolder(), flags);
  await open(player, await routeOf(player, flags), flags);
}

async function routeOf(player: Player, flags: DuelFlags): Promise<Route> {
  const { join, host, port, listen } = flags;
  if (join !== undefined) {
    return connect(player, { role: 'guest', address: join, needsTurns: !usesScreen(flags) });
  }
  const dealt: DuelFlags = { ...flags, turns: flags.turns ?? !usesScreen(flags) };
  const match = await startMatch(duel, dealt);
  if (!host) {
    return { kind: 'new', session: beginVersus(player, match, flags.two ? 'person' : flags.rival) };
  }
  const { options, seed } = match;
  return connect(player, { role: 'host', port, listen, options, seed });
}
