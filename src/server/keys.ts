import { createHash } from 'node:crypto';
import { existsSync, linkSync, readFileSync, writeFileSync } from 'node:fs';
import { type ParsedKey, utils } from 'ssh2';
import { InputError } from '../engine/errors';
import { causeOf, removeFile } from '../store/files';
import { newId } from '../store/ids';

/** The kinds of key whose signatures ssh2 can check. */
const KEY_TYPE = /^(?:ssh-(?:ed25519|rsa)|ecdsa-sha2-nistp(?:256|384|521))$/;

/** A public key, from its type and its base64 text; undefined if it is none that can be used. */
export function publicKeyOf(type: string, base64: string): ParsedKey | undefined {
  const key = KEY_TYPE.test(type) ? utils.parseKey(`${type} ${base64}`) : undefined;
  return key instanceof Error ? undefined : key;
}

/** The id of the player who holds a key: its SHA-256 hash, in hex. */
export function idOf(key: ParsedKey): string {
  return createHash('sha256').update(key.getPublicSSH()).digest('hex');
}

/** An id as ssh and `ssh-keygen -l` show its key. */
export function fingerprintOf(id: string): string {
  return `SHA256:${Buffer.from(id, 'hex').toString('base64').replace('=', '')}`;
}

/** The server's own key, which is made once. A damaged one is not replaced, since every client would raise the alarm. */
export function hostKeyAt(path: string): ParsedKey {
  try {
    if (!existsSync(path)) makeHostKey(path);
    const key = utils.parseKey(readFileSync(path));
    if (key instanceof Error || !key.isPrivateKey()) throw new Error('it holds no private key');
    return key;
  } catch (error) {
    throw new InputError(`cannot use the host key ${path} (${causeOf(error)})`);
  }
}

/** A kill leaves no half of a key, and no key is written over. */
function makeHostKey(path: string): void {
  const temp = `${path}.${newId()}.tmp`;
  try {
    writeFileSync(temp, utils.generateKeyPairSync('ed25519').private, { mode: 0o600, flush: true });
    linkSync(temp, path);
  } finally {
    removeFile(temp);
  }
}
