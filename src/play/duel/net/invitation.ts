import { randomInt } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { InputError } from '../../../engine/errors';
import { undoTypography } from '../../../engine/text/chat';
import { quote } from '../../../engine/text/words';
import { ALPHABET } from '../../../store/ids';
import { shellWord } from '../../results/shell-quoting';

export const DEFAULT_PORT = 22556;

/** 16 characters from an alphabet of 31 make 79 bits. */
const CODE_LENGTH = 16;
/** Only so much of a message is searched. */
const LONGEST_MESSAGE = 2000;
/** An IPv6 address, an IPv4 address or a name; a port; a slash. A wrapped line adds spaces. */
const ENDPOINT =
  /(?:\[[\da-f:.\s]+\]|(?<![\w.])\d(?:\s*\d){0,2}(?:\s*\.(?:\s*\d){1,3}){3}|(?<![a-z\d.-])[a-z\d][\w.-]*)\s*(?<port>:[\d\s]+)?\//gi;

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

/** HOST:PORT. */
export function formatEndpoint({ host, port }: Omit<Invitation, 'code'>): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The line that a friend pastes into a shell. */
export function formatInvitation(invitation: Invitation): string {
  const code = invitation.code.replace(/.{4}(?!$)/g, '$&-');
  return `balloon-bash duel --join ${shellWord(formatEndpoint(invitation))}/${code}`;
}

/**
 * Finds HOST:PORT/CODE in a message, whatever stands around it; of several, the first. The code's
 * case, hyphens and spaces do not matter.
 */
export function parseInvitation(message: string): Invitation {
  const text = undoTypography(message.slice(0, LONGEST_MESSAGE)).replace(/['"`‘’“”]/g, '');
  const found = [...text.matchAll(ENDPOINT)];
  // A slash in the words around it, as in "and/or", has no port before it.
  const match = found.find(({ groups }) => groups?.port) ?? found.at(0);
  const address = `tls://${match?.[0].replace(/\s/g, '') ?? ''}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!match || !url?.hostname || url.port === '0') {
    throw new InputError(
      `${quote(text.trim())} is no address of a duel; give HOST:PORT/CODE, as the host shows it`,
    );
  }
  const code = codeAtStartOf(text.slice(match.index + match[0].length));
  return { host: url.hostname.replace(/[[\]]/g, ''), port: Number(url.port || DEFAULT_PORT), code };
}

/** Takes groups of letters and digits until they make a code. Throws an `InputError` if none do. */
function codeAtStartOf(text: string): string {
  const groupsOf = (part: string): string[] => part.toLowerCase().match(/[a-z\d]+/g) ?? [];
  let code = '';
  for (const group of groupsOf(text)) if (code.length < CODE_LENGTH) code += group;
  if (code.length === CODE_LENGTH) return code;
  const [firstWord] = text.trim().split(/\s/);
  const { length } = firstWord.includes('-') ? groupsOf(firstWord).join('') : code;
  throw new InputError(`the code is wrong: it has ${length} characters, and needs ${CODE_LENGTH}`);
}
