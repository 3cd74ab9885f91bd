import { accepted } from '../../../engine/errors';
import type { Seat } from '../../../engine/match/versus';
import { pickColumn } from '../../../engine/picking/column';
import type { Aim } from '../../../engine/picking/picking';
import { duel } from '../../../games/duel';
import type { Sky } from '../../../games/duel/state';
import type { BoardView } from '../../board/board-view';
import { Controls, type MoveOutcome, type PlayArea } from '../../controls/controls';
import type { DuelTable } from './view/duel-view';
import { type Aiming, type SkyView, WARNING_MS } from './view/sky-view';

/** The time for each column that a rival's cursor moves. */
const STEP_MS = 130;

/** One seat of a round on the screen: the person who plays there, or the cursor of whoever else does. */
export class SkyPlayer implements PlayArea<Sky, number> {
  readonly picker = pickColumn;
  /** Set where a person at this keyboard has the seat. */
  readonly person: Controls<Sky, number> | undefined;
  /** The cursor of a rival, or of a player over the network, and when it last moved. */
  private followed: Aim;
  private steppedAt = 0;

  constructor(
    private readonly table: DuelTable,
    readonly side: Seat,
    private readonly sky: SkyView,
    isOwn: boolean,
  ) {
    this.person = isOwn ? new Controls<Sky, number>(this) : undefined;
    this.followed = pickColumn.start(this.state);
  }

  get state(): Sky {
    return this.table.state.skies[this.side];
  }

  get board(): BoardView {
    return this.sky.board;
  }

  /** A person may aim at any time until the end, also while they wait. */
  get canMove(): boolean {
    return !this.table.state.winner && !this.table.result;
  }

  get aiming(): Aiming {
    const { table, person, side } = this;
    const isHolding = person && table.isLive && this.canMove;
    return {
      aim: table.result ? undefined : (person?.aim ?? this.followed),
      hasPreview: person !== undefined && table.isToMove(side),
      holdMs: isHolding ? table.roundClock.holdLeft(side) : undefined,
      readyMs: table.untilReady(side),
      early: person && columnOfEarly(table, side),
    };
  }

  play(col: number): MoveOutcome {
    const { table, side } = this;
    if (!table.isOpen || !table.isToMove(side)) return { isShown: false };
    const refusal = table.playWhenReady(side, duel.notation.format({ side, col }));
    return { refusal, isShown: !refusal };
  }

  /** Takes note that this seat has released a balloon, perhaps because its time was up. */
  noteRelease(move: string): void {
    this.followed = pickColumn.aimAt(this.state, columnOf(move));
    this.person?.letGo();
  }

  /**
   * Tells the table where a person aims, or walks the cursor toward where the table says that
   * another does. Returns the milliseconds until the seat looks different, if it will.
   */
  tick(now: number): number | undefined {
    const { table, person, side } = this;
    if (person) {
      table.aim(side, duel.notation.format({ side, col: person.aim.cursor.col }));
      const { holdMs } = this.aiming;
      return holdMs === undefined || !table.isOpen ? undefined : Math.max(0, holdMs - WARNING_MS);
    }
    const { col } = this.followed.cursor;
    const aim = table.aims[side];
    const step = aim ? Math.sign(columnOf(aim) - col) : 0;
    if (step === 0) return undefined;
    if (now >= this.steppedAt + STEP_MS) {
      this.followed = pickColumn.aimAt(this.state, col + step);
      this.steppedAt = now;
    }
    return this.steppedAt + STEP_MS - now;
  }
}

function columnOfEarly({ early }: DuelTable, side: Seat): number | undefined {
  return early[side] === undefined ? undefined : columnOf(early[side]);
}

/** The column of a move of a duel. */
export function columnOf(move: string): number {
  return accepted(duel.notation.parse(move)).col;
}
