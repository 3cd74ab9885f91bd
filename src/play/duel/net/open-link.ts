import { InputError } from '../../../engine/errors';
import { reachableHosts } from '../../addresses';
import type { Clock } from '../../clock';
import { requireRight } from '../../context';
import type { PlayContext } from '../../play-context';
import type { Session } from '../../session/session';
import type { GuestRequest, HostRequest, OpenInvitation } from '../link';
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
import { GREETING_MS } from './tls';

const REDIAL_MS = 500;

/** Listens for a guest. Throws an `InputError` with one line that says why it cannot. */
export async function hostDuel(
  context: PlayContext,
  request: HostRequest,
): Promise<OpenInvitation> {
  const { listen } = requireRight(context, 'network');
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
  const link = new HostLink(context, request, invitations);
  link.closed.addEventListener('abort', () => listener.close());
  return link;
}

/** Takes the guest's seat. Throws an `InputError` with one line that says why it cannot. */
export async function joinDuel(
  context: PlayContext,
  request: GuestRequest,
  signal?: AbortSignal,
): Promise<Session> {
  const { dial } = requireRight(context, 'network');
  const invitation = parseInvitation(request.address);

  const connect = async (): Promise<void> =>
    link.connect(new SocketChannel(await dial(invitation, link.closed), FROM_HOST));
  const redial = (): void => {
    if (!link.closed.aborted) context.clock.after(REDIAL_MS, () => void connect().catch(redial));
  };
  const link = new GuestLink(context, request.needsTurns ?? false, redial);
  const cancel = (): void => link.close();

  signal?.addEventListener('abort', cancel);
  try {
    await connect();
    const silence = `the host at ${formatEndpoint(invitation)} gave no answer to the greeting`;
    return await seated(link, context.clock, silence);
  } catch (error) {
    link.close();
    throw error;
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** Waits for the host's answer to the first greeting. */
function seated(link: GuestLink, clock: Clock, silence: string): Promise<Session> {
  return new Promise((resolve, reject) => {
    const stopWaiting = clock.after(GREETING_MS, () => reject(new InputError(silence)));
    link.onAccepted = (session) => {
      stopWaiting();
      resolve(session);
    };
    link.closed.addEventListener('abort', () => {
      const reason = String(link.closed.reason);
      stopWaiting();
      // An error's line starts small and has no full stop.
      reject(new InputError(reason.charAt(0).toLowerCase() + reason.slice(1, -1)));
    });
  });
}
