import { randomInt } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError } from '../../../engine/errors';
import { quote } from '../../../engine/text/words';
import { ALPHABET } from '../../../store/ids';
import { shellWord } from '../../results/shell-quoting';

export const DEFAULT_PORT = 22556;

/** 16 characters from an alphabet of 31 make 79 bits. */
const CODE_LENGTH = 16;

/** Where a host is, and the code that is the key of the connection. */
export interface Invitation {
  readonly host: string;
  readonly port: number;
  /** Without its hyphens. */
  readonly code: string;
}

/** A fresh code, from the system's secure source. */
export function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** The address at which others can reach a server that listens on `listen`, as far as it can know. */
export function reachableHost(listen: string | undefined): string {
  if (listen !== undefined && listen !== '0.0.0.0' && listen !== '::') return listen;
  const all = Object.values(networkInterfaces()).flat();
  return all.find((one) => one?.family === 'IPv4' && !one.internal)?.address ?? '127.0.0.1';
}

/** HOST:PORT. */
export function formatEndpoint({ host, port }: Omit<Invitation, 'code'>): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The line that a friend pastes into a shell. */
export function formatInvitation(invitation: Invitation): string {
  const code = invitation.code.replace(/.{4}(?!$)/g, '$&-');
  return `balloon-bash duel --join ${shellWord(formatEndpoint(invitation))}/${code}`;
}

/** Reads HOST:PORT/CODE, or the whole line. The code's case, hyphens and spaces do not matter. */
export function parseInvitation(text: string): Invitation {
  const address = (text.split('--join').at(-1) ?? '').replace(/[\s'"`=]/g, '');
  const url = URL.canParse(`tls://${address}`) ? new URL(`tls://${address}`) : undefined;
  if (!url?.hostname || url.pathname.length <= 1 || url.port === '0') {
    throw new InputError(
      `${quote(address)} is no address of a duel; give HOST:PORT/CODE, as the host shows it`,
    );
  }
  const code = url.pathname.replace(/[/.-]/g, '').toLowerCase();
  if (code.length !== CODE_LENGTH) {
    throw new InputError(
      `the code is wrong: it has ${code.length} characters, and needs ${CODE_LENGTH}`,
    );
  }
  return { host: url.hostname.replace(/[[\]]/g, ''), port: Number(url.port || DEFAULT_PORT), code };
}
