import type { BurstKind } from '../shared/sky/rules';
import { LARGE_REGION, type Terms } from './terms';

/** All that charms and tricks may know of one release. A search fills the same one again and again. */
export class ReleaseFacts {
  /** The colour that the balloon flew as, or `BOMB`. */
  color = 0;
  /** The balloon as it was in the hand. */
  piece = 0;
  /** Where it stopped, from 0. */
  row = 0;
  col = 0;
  /** Its place among the releases of the sky, from 1. */
  number = 0;

  /** The balloons that popped or were blasted. */
  balloons = 0;
  /** The links of the flight itself; 0 for a quiet release. */
  flownLinks = 0;
  /** The size of the largest region. */
  largest = 0;
  /** How many regions there were of exactly three, of exactly four, and of five or more. */
  threes = 0;
  fours = 0;
  large = 0;
  bombs = 0;
  /** The balloons that bombs took. */
  blasted = 0;
  presents = 0;
  /** The balloons of each colour that popped in regions. */
  readonly ofColor = [0, 0, 0, 0, 0];
  /** The balloons and the large regions of each link, from 0. Only `flownLinks` of them count. */
  readonly inLink: number[] = [];
  readonly largeInLink: number[] = [];

  constructor(
    readonly terms: Terms,
    /** The coins that the player holds. */
    readonly coins: number,
    /** The balloons that the player owns. */
    readonly bag: readonly number[],
  ) {}

  /** The links as charms count them. */
  get links(): number {
    return this.flownLinks + this.bombs * this.terms.linksPerBlast;
  }

  /** Whether nothing left the sky. */
  get isQuiet(): boolean {
    return this.flownLinks === 0;
  }

  /** How many releases the sky has after this one. */
  get releasesAfter(): number {
    return this.terms.releases - this.number;
  }

  /** How many colours popped in regions. */
  get colors(): number {
    return this.ofColor.reduce((count, balloons) => count + Math.sign(balloons), 0);
  }

  /** Starts on a release that has popped nothing yet. */
  begin(color: number, piece: number, row: number, col: number, number: number): void {
    this.color = color;
    this.piece = piece;
    this.row = row;
    this.col = col;
    this.number = number;
    if (this.isQuiet) return;
    this.balloons = this.flownLinks = this.largest = this.threes = this.fours = this.large = 0;
    this.bombs = this.blasted = this.presents = 0;
    for (let each = 0; each < this.ofColor.length; each++) this.ofColor[each] = 0;
  }

  /** Counts a burst. Bursts come link by link. */
  add(kind: BurstKind, size: number, link: number, color: number): void {
    if (link > this.flownLinks) {
      this.flownLinks = link;
      this.inLink[link - 1] = this.largeInLink[link - 1] = 0;
    }
    this.balloons += size;
    this.inLink[link - 1] += size;
    if (kind === 'present') this.presents++;
    else if (kind === 'bomb') {
      this.bombs++;
      this.blasted += size;
    } else this.addRegion(size, link, color);
  }

  private addRegion(size: number, link: number, color: number): void {
    this.ofColor[color] += size;
    this.largest = Math.max(this.largest, size);
    if (size === 3) this.threes++;
    if (size === 4) this.fours++;
    if (size < LARGE_REGION) return;
    this.large++;
    this.largeInLink[link - 1]++;
  }
}
