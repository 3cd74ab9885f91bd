// Text is UTF-8, unless a byte-order mark says that it is UTF-16.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** The text of a whole file. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** A text's bytes in the encoding of an existing file, with its byte-order mark if it has one. */
export function encodeLike(file: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(file);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** `decodeText` for bytes that arrive in parts. */
export class StreamDecoder {
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private held: Uint8Array = new Uint8Array();

  /** The text that these bytes complete. */
  write(part: Uint8Array): string {
    const bytes = Buffer.concat([this.held, part]);
    const mayBeHalfAMark = !this.decoder && bytes.length === 1 && bytes[0] > 0x7f;
    this.held = mayBeHalfAMark ? bytes : new Uint8Array();
    if (mayBeHalfAMark) return '';
    this.decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    return this.decoder.decode(bytes, { stream: true });
  }
}
