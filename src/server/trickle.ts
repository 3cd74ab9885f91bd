/** It hands on pieces for this long, and then rests so that the other players have their turn. */
const WORK_MS = 2;
const REST_MS = 8;
/** What a buffer costs beside its bytes. */
const OVERHEAD_BYTES = 128;

/** Where a trickle leads. */
export interface Outlet {
  /** How many of some bytes make the next piece. */
  pieceLength(bytes: Buffer): number;
  /** Takes a piece, or the end as null. False asks for no more until `resume`. */
  take(piece: Buffer | null): boolean;
  /** Nothing is left to hand on. */
  onEmpty?(): void;
}

/** Hands a client's bytes on at once, or, if they are a flood, a little at a time. None is dropped. */
export class Trickle {
  /** The memory that the bytes which wait take up. */
  backlog = 0;
  private waiting: (Buffer | null)[] = [];
  private isBlocked = false;
  private rest: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(private readonly outlet: Outlet) {}

  /** Null is the end. */
  add(bytes: Buffer | null): void {
    if (this.isStopped) return;
    this.backlog += (bytes?.length ?? 0) + OVERHEAD_BYTES;
    if (this.waiting.push(bytes) === 1 && !this.rest) this.run();
  }

  resume(): void {
    if (!this.isBlocked) return;
    this.isBlocked = false;
    this.runAfter(0);
  }

  /** Drops what waits, and takes no more. */
  stop(): void {
    this.isStopped = true;
    this.waiting = [];
    clearTimeout(this.rest);
  }

  private run(): void {
    const until = performance.now() + WORK_MS;
    while (this.waiting.length > 0) {
      if (this.isBlocked) return;
      if (performance.now() > until) return this.runAfter(REST_MS);
      this.isBlocked = !this.outlet.take(this.nextPiece());
    }
    this.outlet.onEmpty?.();
  }

  private runAfter(ms: number): void {
    this.rest ??= setTimeout(() => {
      this.rest = undefined;
      this.run();
    }, ms);
  }

  private nextPiece(): Buffer | null {
    const [bytes] = this.waiting;
    const piece = bytes && bytes.subarray(0, this.outlet.pieceLength(bytes));
    this.backlog -= piece?.length ?? 0;
    if (bytes && piece && piece.length < bytes.length) {
      this.waiting[0] = bytes.subarray(piece.length);
    } else {
      this.waiting.shift();
      this.backlog -= OVERHEAD_BYTES;
    }
    return piece;
  }
}
