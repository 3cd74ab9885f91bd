import { pickColumn } from '../../engine/picking/column';
import type { Aim, WithBoard } from '../../engine/picking/picking';
import type { Seat } from './seat';

/** Stands for a player over the network. Only moves are sent, so it aims where it last released. */
export class RemoteSeat implements Seat {
  aim: Aim;

  constructor(private readonly start: WithBoard) {
    this.aim = pickColumn.start(start);
  }

  /** Takes note of a release. */
  follow(col: number): void {
    this.aim = pickColumn.aimAt(this.start, col);
  }
}
