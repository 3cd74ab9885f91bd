import { clamp } from '../../engine/range';

/** The stretch of some rows, columns or list items that is in view. */
export class ScrollRange {
  first = 0;
  count = 0;
  total = 0;

  /** How many lie beyond the last one in view. */
  get after(): number {
    return this.total - this.first - this.count;
  }

  resize(count: number, total: number): void {
    [this.count, this.total] = [clamp(count, 0, total), total];
    this.scroll(0);
  }

  scroll(by: number): void {
    this.first = clamp(this.first + by, 0, this.total - this.count);
  }

  /** Scrolls just enough to show `index`, with some others around it. */
  reveal(index: number, around: number): void {
    const margin = Math.min(around, (this.count - 1) >> 1);
    this.scroll(Math.max(0, index + margin + 1 - (this.first + this.count)));
    this.scroll(Math.min(0, index - margin - this.first));
  }

  indices(): number[] {
    return Array.from({ length: this.count }, (_, offset) => this.first + offset);
  }
}
