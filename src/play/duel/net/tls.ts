// The only sockets of the program. The invitation's code is the pre-shared key of TLS 1.3, which
// encrypts the connection and proves to each side that the other knows the code.
import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { connect, createServer, type TLSSocket } from 'node:tls';
import { InputError } from '../../../engine/errors';
import { describeListenError } from '../../addresses';
import { formatEndpoint, type Invitation } from './invitation';
import { PROTOCOL } from './messages';

/** How long a new connection has to show the code and take its seat, and a host has to answer. */
export const GREETING_MS = 5000;
/** The most connections that may be without a seat. The oldest makes room for a new one. */
const MOST_UNSEATED = 32;

const TLS = {
  minVersion: 'TLSv1.3',
  ciphers: 'TLS_CHACHA20_POLY1305_SHA256',
  ALPNProtocols: [PROTOCOL],
  // A move is a few bytes, and must not wait for more.
  noDelay: true,
} as const;

/** A server that is listening. */
export interface Listener {
  readonly port: number;
  /** Stops listening, and drops every connection without a seat. */
  close(): void;
}

/**
 * Listens, and hands over each connection that knows the code. One is dropped after `GREETING_MS`
 * unless `keep` has been called. Throws an `InputError` if it cannot listen there.
 */
export async function listen(
  { host, port, code }: Omit<Invitation, 'host'> & { host?: string },
  onConnection: (socket: TLSSocket, keep: () => void) => void,
): Promise<Listener> {
  const unseated = new Map<string, Socket>();
  const peerOf = (socket: Socket): string =>
    `${socket.remoteAddress ?? ''} ${socket.remotePort ?? ''}`;
  const server = createServer({ ...TLS, pskCallback: () => Buffer.from(code) }, (socket) => {
    const peer = peerOf(socket);
    onConnection(socket, () => unseated.delete(peer));
  });
  server.on('connection', (socket: Socket) => {
    const peer = peerOf(socket);
    const drop = (): void => {
      if (unseated.get(peer) === socket && unseated.delete(peer)) socket.destroy();
    };
    unseated.set(peer, socket);
    setTimeout(drop, GREETING_MS).unref();
    socket.once('close', drop);
    if (unseated.size > MOST_UNSEATED) [...unseated.values()][0].destroy();
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new InputError(describeListenError(error as NodeJS.ErrnoException, host, port));
  });
  // Such as running out of file descriptors, which costs only the connection that was arriving.
  server.on('error', () => undefined);
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of unseated.values()) socket.destroy();
    },
  };
}

/** Connects to a host. Throws an `InputError` that says why not. */
export async function dial(invitation: Invitation, signal: AbortSignal): Promise<TLSSocket> {
  const { host, port, code } = invitation;
  const pskCallback = (): { psk: Buffer; identity: string } => ({
    psk: Buffer.from(code),
    identity: 'guest',
  });
  // No certificate is trusted, so the key is the only way for a host to be accepted.
  const socket = connect({
    ...TLS,
    host,
    port,
    pskCallback,
    ca: [],
    checkServerIdentity: () => undefined,
  });
  const timer = setTimeout(() => socket.destroy(new Error('It timed out.')), GREETING_MS);
  try {
    await once(socket.setNoDelay(), 'secureConnect', { signal });
    return socket;
  } catch (error) {
    socket.on('error', () => undefined).destroy();
    throw new InputError(describeDialError(error as NodeJS.ErrnoException, invitation));
  } finally {
    clearTimeout(timer);
  }
}

function describeDialError({ code = '' }: NodeJS.ErrnoException, invitation: Invitation): string {
  const where = formatEndpoint(invitation);
  if (code.endsWith('NO_APPLICATION_PROTOCOL')) {
    return 'the host plays by another version of the rules; install the same balloon-bash on both sides';
  }
  // Which of the two alerts a wrong key gets depends on the host's version of OpenSSL.
  if (/ALERT_(DECRYPT_ERROR|ILLEGAL_PARAMETER)$/.test(code)) {
    return `the code is wrong for the duel at ${where}; compare it with the host's line`;
  }
  if (/SSL|CERT|VERIFY/.test(code)) return `what answers at ${where} is no host of a duel`;
  return `no host answers at ${where}; check the address, and that the host is waiting`;
}
