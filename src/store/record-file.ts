import { decode, type Format, Unreadable } from './decode';
import type { DataFolder } from './folder';

/**
 * Reads a file that holds one record. A damaged file is set aside; one from a newer version is
 * left as it is. Either way the player is told.
 */
export function readRecordFile<T>(
  folder: DataFolder,
  file: string,
  format: Format<T>,
): T | Unreadable | undefined {
  const text = folder.read(file);
  const record = text === undefined ? undefined : decode(format, text);
  if (record instanceof Unreadable) {
    if (record.isNewer) warnOfNewer(folder, file, record);
    else folder.setAside(file);
  }
  return record;
}

/** Says that a file needs a newer version. */
export function warnOfNewer(folder: DataFolder, file: string, { cause }: Unreadable): void {
  folder.warn(file, `${folder.pathOf(file)} is left untouched: ${cause}; upgrade to use it`);
}
