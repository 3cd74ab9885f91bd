import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { formatBytes } from '../play/format-bytes';
import { DataFolder } from '../store/folder';

/** A disk hands out room in blocks, however small a file is. */
const BLOCK_BYTES = 4096;
/** The folder is measured again after this much growth, since another terminal may write to it too. */
const MEASURE_AFTER_BYTES = 64 * BLOCK_BYTES;

/** A data folder on a server. It has a limit, and its warnings do not give away where it is. */
export class PlayerFolder extends DataFolder {
  /** What may still be written before it is measured again. */
  private allowance = 0;

  constructor(
    path: string,
    onWarning: (message: string) => void,
    isReadOnly: boolean,
    private readonly mostBytes: number,
  ) {
    super(path, onWarning, isReadOnly);
  }

  override nameOf(file: string): string {
    return `your ${file}`;
  }

  protected override reserve(file: string, sizeAfter: (size: number) => number): void {
    const size = this.stat(file)?.size ?? 0;
    const growth = roomFor(sizeAfter(size)) - roomFor(size);
    if (growth <= 0) return;
    if (growth > this.allowance) {
      const free = this.mostBytes - this.measure();
      if (growth > free) {
        throw new Error(
          `your data has reached this server's limit of ${formatBytes(this.mostBytes)}`,
        );
      }
      this.allowance = Math.min(free, growth + MEASURE_AFTER_BYTES);
    }
    this.allowance -= growth;
  }

  private measure(): number {
    return readdirSync(this.path, { recursive: true, encoding: 'utf8' })
      .map((file) => statSync(join(this.path, file), { throwIfNoEntry: false })?.size ?? 0)
      .reduce((sum, size) => sum + roomFor(size), 0);
  }
}

function roomFor(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
}
