import { InputError } from '../../../engine/errors';
import type { Player } from '../../player/player';
import type { GuestRequest, HostRequest, NetworkRequest } from '../link';
import type { DuelLink } from '../session';
import { reachableHosts } from './addresses';
import { GuestLink } from './guest';
import { HostLink } from './host';
import {
  DEFAULT_PORT,
  formatEndpoint,
  formatInvitation,
  parseInvitation,
  randomCode,
} from './invitation';
import { FROM_GUEST, FROM_HOST, LONGEST_SEED } from './messages';
import { SocketChannel } from './socket-channel';
import { dial, GREETING_MS, listen } from './tls';

const REDIAL_MS = 500;

/**
 * Resolves once a host is listening, or a guest has its seat and its first round. Throws an
 * `InputError` with one line that says why not. The signal cancels a guest's attempt.
 */
export function openLink(
  player: Player,
  request: NetworkRequest,
  signal?: AbortSignal,
): Promise<DuelLink> {
  return request.role === 'host' ? host(player, request) : join(player, request, signal);
}

async function host(player: Player, request: HostRequest): Promise<DuelLink> {
  if (request.seed.length > LONGEST_SEED) {
    throw new InputError(`with --host, a seed has at most ${LONGEST_SEED} characters`);
  }
  const code = randomCode();
  const wanted = { host: request.listen, port: request.port ?? DEFAULT_PORT, code };
  const listener = await listen(wanted, (socket, keep) =>
    link.accept(new SocketChannel(socket, FROM_GUEST), keep),
  );
  const invitations = reachableHosts(request.listen).map((address) =>
    formatInvitation({ host: address, port: listener.port, code }),
  );
  const link = new HostLink(player, request, invitations);
  whenClosed(link, () => listener.close());
  return link;
}

async function join(
  player: Player,
  request: GuestRequest,
  signal?: AbortSignal,
): Promise<DuelLink> {
  const invitation = parseInvitation(request.address);
  const dialing = new AbortController();
  const connect = async (): Promise<void> =>
    link.connect(new SocketChannel(await dial(invitation, dialing.signal), FROM_HOST));
  const redial = (): void => {
    if (!dialing.signal.aborted) setTimeout(() => void connect().catch(redial), REDIAL_MS);
  };
  const link = new GuestLink(player, request.needsTurns ?? false, redial);
  const cancel = (): void => link.close();
  whenClosed(link, () => dialing.abort());
  signal?.addEventListener('abort', cancel);
  try {
    await connect();
    await seated(link, `the host at ${formatEndpoint(invitation)} gave no answer to the greeting`);
    return link;
  } catch (error) {
    link.close();
    throw error;
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** Waits for the host's answer to the first greeting. */
function seated(link: DuelLink, silence: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new InputError(silence)), GREETING_MS);
    const stop = link.onChange(() => {
      const { status } = link;
      if (status.kind === 'reconnecting') return;
      clearTimeout(timer);
      stop();
      if (status.kind !== 'closed') return resolve();
      // An error's line starts small and has no full stop.
      reject(new InputError(status.reason.charAt(0).toLowerCase() + status.reason.slice(1, -1)));
    });
  });
}

function whenClosed(link: DuelLink, run: () => void): void {
  const stop = link.onChange(() => {
    if (link.status.kind !== 'closed') return;
    stop();
    run();
  });
}
