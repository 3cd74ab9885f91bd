/** No finger presses one key again this soon, and no keyboard repeats one sooner than `BURST_MS`. */
const REPEAT_MS = 100;
const BURST_MS = 4;

/** Tells a key that is held down, and so repeats, from one that is pressed again and again. */
export class HeldKey {
  private key = '';
  private pressedAt = -Infinity;
  /** How often the key has come in a row. The first repeat comes late, and looks like a press. */
  private count = 0;
  private isHeld = false;

  /** Takes note of a key, and says whether it has come because it is held. */
  repeats(key: string, now: number): boolean {
    const gap = now - this.pressedAt;
    this.count = key === this.key ? this.count + 1 : 1;
    // Keys that arrive together were typed ahead, unless a slow line has bunched a held key's.
    this.isHeld = this.count > 2 && gap < REPEAT_MS && (gap > BURST_MS || this.isHeld);
    [this.key, this.pressedAt] = [key, now];
    return this.isHeld;
  }
}
