import { requireRight } from '../context';
import type { PlayContext } from '../play-context';
import type { Route } from '../session/route';
import type { NetworkRequest } from './link';
/** Hosts a duel or joins one. Throws an `InputError` that says why it cannot. */
export async function connect(
  context: PlayContext,
  request: NetworkRequest,
  signal?: AbortSignal,
): Promise<Route> {
  const network = requireRight(context, 'network');
  return request.role === 'host'
    ? { kind: 'invitation', invitation: await network.host(context, request) }
    : { kind: 'resume', session: await network.join(context, request, signal) };
}
