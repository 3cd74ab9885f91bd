import type { PlayContext } from '../play-context';
import type { Route } from '../session/route';
import type { NetworkRequest } from './link';

/** Hosts a duel or joins one. Throws an `InputError` that says why it cannot. */
export async function connect(
  context: PlayContext,
  request: NetworkRequest,
  signal?: AbortSignal,
): Promise<Route> {
  const { hostDuel, joinDuel } = await import('./net/open-link.js');
  return request.role === 'host'
    ? { kind: 'invitation', invitation: await hostDuel(context, request) }
    : { kind: 'resume', session: await joinDuel(context, request, signal) };
}
