import { InputError } from '../../engine/errors';
import { duel } from '../../games/duel';
import { type Context, requireOnline } from '../../play/context';
import { connect } from '../../play/duel/connect';
import { type PlayContext } from '../../play/play-context';
import type { Route } from '../../play/session/route';
import { beginVersus } from '../../play/session/versus';
import { USUAL_FIRST_TO } from '../../play/table/players';
import { beginPlay, open, openRoute, usesScreen } from '../interactive';
import { startMatch } from '../start-match';
import type { DuelFlags } from './flags';

/** Plays the duel that the flags describe. */
export async function playDuel(context: Context, flags: DuelFlags): Promise<void> {
  if (!flags.host && (flags.port !== undefined || flags.listen !== undefined)) {
    throw new InputError('--port and --listen go only with --host');
  }
  if (flags.online ?? flags.challenge !== undefined) return playOnline(context, flags);
  const play = beginPlay(context, flags);
  await open(play, await routeOf(play, flags), flags);
}

async function playOnline(context: Context, flags: DuelFlags): Promise<void> {
  const online = requireOnline(context);
  // Whoever was cut off types the same command again, and gets the duel that waits.
  if (online.isAwaited) return openRoute(context, { kind: 'lobby' }, flags);
  const isPlain = !usesScreen(context, flags);
  const challenges = flags.challenge === undefined ? undefined : online.find(flags.challenge);
  const wish = { turns: flags.turns ?? isPlain, challenges };
  online.check(wish, isPlain);
  await openRoute(context, { kind: 'lobby', wish }, flags);
}

async function routeOf(context: PlayContext, flags: DuelFlags): Promise<Route> {
  const { join, host, port, listen } = flags;
  if (join !== undefined) {
    return connect(context, {
      role: 'guest',
      address: join,
      needsTurns: !usesScreen(context, flags),
    });
  }
  const dealt: DuelFlags = { ...flags, turns: flags.turns ?? !usesScreen(context, flags) };
  const match = await startMatch(context, duel, dealt);
  const { firstTo = usesScreen(context, flags) ? USUAL_FIRST_TO : undefined } = flags;
  if (!host) {
    return {
      kind: 'new',
      session: beginVersus(context, match, flags.two ? 'person' : flags.rival, { firstTo }),
    };
  }
  const { options, seed } = match;
  return connect(context, { role: 'host', port, listen, options, seed, firstTo });
}
