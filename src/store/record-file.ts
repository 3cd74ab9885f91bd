import { decode, type Format, Unreadable } from './decode';
import type { DataFolder } from './folder';

/**
 * Decodes the text of a file that holds one record. A damaged file is set aside; one from a newer
 * version is left as it is. Either way the player is told.
 */
export function decodeFile<T>(
  folder: DataFolder,
  file: string,
  format: Format<T>,
  text: string,
): T | Unreadable {
  const record = decode(format, text);
  if (record instanceof Unreadable) {
    if (record.isNewer) warnOfNewer(folder, file, record);
    else folder.setAside(file, record.cause);
  }
  return record;
}

/** Says that a file needs a newer version. */
export function warnOfNewer(folder: DataFolder, file: string, { cause }: Unreadable): void {
  folder.warn(file, `${folder.pathOf(file)} is left untouched: ${cause}; upgrade to use it`);
}
