import type { Cell } from '../../../engine/board/board';
import type { Tip } from '../../../engine/match/tip';
import type { Gesture } from '../../../engine/picking/picking';
import type { App } from '../../screen';
import type { Button } from '../../widgets/buttons';
import type { Round } from './round';
import { columnOf } from './sky-player';
import { keysOfSeat } from './words';

/** A half of the keyboard. Each of two people has one, and a person who plays alone has both. */
type Half = 'left' | 'right';

const [LEFT, RIGHT] = [-1, 1].map((col): Gesture => ({ kind: 'step', by: { row: 0, col } }));
const RELEASE: Gesture = { kind: 'act' };

/** The keys that play a round, each handed to the person whose key it is. */
export class DuelKeys {
  /** `onKey` hears of every key that aims or releases, also after the round's end. */
  constructor(
    private readonly app: App,
    private readonly round: Round,
    private readonly onKey: () => void,
  ) {}

  /** Left and right aim, and up releases. */
  step({ row, col }: Cell): void {
    if (col !== 0) this.steer('right', { kind: 'step', by: { row, col } });
    else if (row === -1) this.steer('right', RELEASE);
  }

  /** Releases in a column. Where two play at once, a digit could be either's, and does nothing. */
  number(index: number): void {
    const { table, session } = this.round;
    if (!table.isLive || session.soleSeat) this.steer(this.halfToMove, { kind: 'number', index });
  }

  /** What is shown while the round goes on: the pause, or by turns the keys of whoever is to move. */
  playButtons(): Button[] {
    const { app, round, halfToMove: half } = this;
    const toggle = (): void => round.togglePause();
    if (round.table.awaitsReady) {
      const isAsked = round.table.unready.has(round.session.seats[0]);
      return isAsked ? [app.button('act', 'ready', () => round.sayReady(), { isMain: true })] : [];
    }
    if (round.table.isPaused) {
      return [
        app.button('pause', 'go on', toggle, { isMain: true }),
        app.button('act', 'go on', toggle, { isHidden: true }),
      ];
    }
    if (round.table.isLive) {
      return [app.button('pause', 'pause', toggle, { isAvailable: round.table.hasPausesLeft })];
    }
    const { aim, release } = keysOfSeat(
      app.player.keymap,
      round.session,
      half === 'left' ? 'a' : 'b',
    );
    const action = half === 'left' ? 'leftPlayerRelease' : 'act';
    return [
      { action: 'right', keyLabel: aim, label: 'aim', run: () => this.steer(half, RIGHT) },
      { action, keyLabel: release, label: 'release', run: () => this.steer(half, RELEASE) },
    ];
  }

  /** The keys that play without being shown. */
  hiddenKeys(): Button[] {
    const keys = [
      ['act', 'right', RELEASE],
      ['leftPlayerRelease', 'left', RELEASE],
      ['leftPlayerLeft', 'left', LEFT],
      ['leftPlayerRight', 'left', RIGHT],
    ] as const;
    return keys.map(([action, half, gesture]) =>
      this.app.button(action, '', () => this.steer(half, gesture), { isHidden: true }),
    );
  }

  /** Undo and tip. A result shows no tip, and undo only if the round was not won. */
  helpButtons(showsResult: boolean): Button[] {
    const { app } = this;
    const { session, table, players } = this.round;
    const { person } = players.a;
    const undo = (): void => {
      if (!session.undo()) person?.refuse('There is nothing to undo.');
    };
    const find = async (signal: AbortSignal): Promise<Tip<number> | undefined> => {
      const tip = await session.tip(signal);
      return tip && { ...tip, move: columnOf(tip.move) };
    };
    const askTip = (): void => {
      if (!person || !table.isToMove('a')) return;
      app.context.supervisor.watch(person.askTip(find).then(() => app.redraw()));
    };
    return [
      app.button('undo', 'undo', undo, {
        isAvailable: session.match.moves.length > 0,
        isHidden: showsResult && table.winner === 'a',
      }),
      app.button('tip', 'tip', askTip, { isHidden: showsResult }),
    ];
  }

  private get halfToMove(): Half {
    const { session, table } = this.round;
    return !session.soleSeat && table.state.toMove === 'a' ? 'left' : 'right';
  }

  private steer(half: Half, gesture: Gesture): void {
    const { session, table, players } = this.round;
    const side = session.seats.at(half === 'left' ? 0 : -1) ?? 'a';
    this.onKey();
    if (!table.state.winner && !this.round.holdsBack()) {
      players[side].person?.handleGesture(gesture);
    }
  }
}
