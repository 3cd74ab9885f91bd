import { playAftermath } from '../aftermath';
import { countsAfter, isAllowed } from '../loadout';
import type { SearchSky } from '../search-sky';
import { addUp } from '../sum';
import { COLS } from '../terms';

/** What a point is worth for each release that it has to wait, since other chances come meanwhile. */
const DISCOUNT = 0.85;
/** What a point beyond the target is worth. It only breaks ties. */
const SURPLUS = 0.01;

/** Where a sky stands, beside its board. */
export interface Position {
  /** Only balloons that are in hand now are planned with. */
  readonly hand: readonly number[];
  readonly counts: readonly number[];
  /** The place of the next release in its sky, from 1. */
  readonly number: number;
  readonly lastColumn: number | undefined;
  /** The points that the target still asks for. */
  readonly need: number;
}

/** A first release, and the points that it and the best releases after it are worth. */
export interface PlannedRelease {
  readonly slot: number;
  readonly col: number;
  readonly value: number;
}

/** Searches the orders and columns in which the hand can be released. */
export class Planner {
  /**
   * `winBonus` is what reaching the target is worth beside its points. A hasty planner, which is
   * several times as quick, tries no balloon away from its own colour unless it has to.
   */
  constructor(
    private readonly sky: SearchSky,
    private readonly winBonus: number,
    private readonly isHasty = false,
  ) {}

  /** The best plan of up to `depth` releases; none if there is no move. */
  best(position: Position, depth: number): PlannedRelease | undefined {
    return this.bestAmong(position, depth, this.isHasty) ?? this.bestAmong(position, depth, false);
  }

  /** The worth of the best plan that starts with one legal release. */
  valueOf(position: Position, slot: number, col: number, depth: number): number {
    const { sky } = this;
    const { hand, counts, number, need } = position;
    const facts = sky.release(hand[slot], col, number);
    const { total } = addUp(facts, sky.loadout, counts);
    let value = total;
    if (total >= need) value = need + this.winBonus + SURPLUS * Math.min(total - need, need);
    else if (depth > 1 && hand.length > 1 && facts.releasesAfter > 0) {
      const { rowsUsed } = sky;
      const next = {
        hand: hand.toSpliced(slot, 1),
        counts: countsAfter(sky.loadout, counts, facts),
        number: number + 1,
        lastColumn: col,
        need: need - total,
      };
      playAftermath(sky, sky.loadout, facts);
      value +=
        DISCOUNT * (this.bestAmong(next, depth - 1, this.isHasty || depth === 2)?.value ?? 0);
      sky.rowsUsed = rowsUsed;
    }
    sky.board.undo();
    return value;
  }

  /** Of equal plans it takes the one in the shortest column, which keeps the sky open. */
  private bestAmong(
    position: Position,
    depth: number,
    mustTouch: boolean,
  ): PlannedRelease | undefined {
    const { sky } = this;
    const { hand, lastColumn } = position;
    let best: PlannedRelease | undefined;
    for (let col = 0; col < COLS; col++) {
      if (!sky.board.isOpen(col) || !isAllowed(sky.loadout.terms, col, lastColumn)) continue;
      for (let slot = 0; slot < hand.length; slot++) {
        if (hand.indexOf(hand[slot]) < slot) continue;
        if (mustTouch && !sky.touches(hand[slot], col)) continue;
        const value = this.valueOf(position, slot, col, depth);
        if (best && value < best.value) continue;
        if (value === best?.value && sky.board.stopRow(col) >= sky.board.stopRow(best.col)) {
          continue;
        }
        best = { slot, col, value };
      }
    }
    return best;
  }
}
