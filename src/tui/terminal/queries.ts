import type { Capabilities } from './capabilities';

/** Every terminal replies to this, and in order, so its reply comes after all earlier ones. */
export const DEVICE_ATTRIBUTES_QUERY = '\x1b[c';

/** Asks for the background colour. */
export const BACKGROUND_QUERY = '\x1b]11;?\x1b\\';

/**
 * Writes a concealed glyph of ambiguous width, asks where that left the cursor, and erases it.
 * An 8-bit terminal takes it for two characters, neither of them a control, so it fails there too.
 * It uses row 2, since a report from row 1 reads the same as F3 with a modifier.
 */
export const WIDTH_QUERY = '\x1b[2H\x1b[8m·\x1b[6n\x1b[m\x1b[2K';

/** Sets a true colour, and asks which is set. A terminal that prints the question has it concealed and erased. */
export const TRUE_COLOR_QUERY = '\x1b[2H\x1b[8;48:2::1:2:3m\x1bP$qm\x1b\\\x1b[m\x1b[2K';

/** Whether a sequence, without its Esc, is the reply to DEVICE_ATTRIBUTES_QUERY. */
export function isDeviceAttributes(sequence: string): boolean {
  return /^\[\?[\d;]*c$/.test(sequence);
}

/** What a reply to one of the other queries, without its Esc, tells of the terminal. */
export function parseReply(sequence: string): Partial<Capabilities> {
  if (sequence.startsWith('P1$r') && /48[:;]2[:;](?:1?:)?1[:;]2[:;]3[;m]/.test(sequence)) {
    return { depth: 'true' };
  }
  const column = /^\[2;(\d+)R$/.exec(sequence)?.[1];
  if (column) return Number(column) > 2 ? { hasUnicode: false } : {};
  const channels = /^\]11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i.exec(sequence);
  if (!channels) return {};
  const [red, green, blue] = channels
    .slice(1)
    .map((hex) => parseInt(hex, 16) / (16 ** hex.length - 1));
  return { isLight: 0.299 * red + 0.587 * green + 0.114 * blue > 0.5 };
}
