/** Builds a text in one buffer, since joining a frame's thousands of pieces makes much garbage. */
export class TextBuffer {
  /** UTF-16, low byte first. */
  private bytes = Buffer.allocUnsafe(4096);
  private length = 0;

  add(text: string): this {
    for (let at = 0; at < text.length; at++) this.addUnit(text.charCodeAt(at));
    return this;
  }

  /** Adds a whole number that is not negative. */
  addNumber(number: number): this {
    if (number >= 10) this.addNumber(Math.floor(number / 10));
    this.addUnit(0x30 + (number % 10));
    return this;
  }

  /** The text so far, after which the buffer is empty. */
  take(): string {
    const text = this.bytes.toString('utf16le', 0, this.length);
    this.length = 0;
    return text;
  }

  private addUnit(unit: number): void {
    if (this.length === this.bytes.length) {
      this.bytes = Buffer.concat([this.bytes], 2 * this.length);
    }
    this.bytes[this.length++] = unit;
    this.bytes[this.length++] = unit >> 8;
  }
}
