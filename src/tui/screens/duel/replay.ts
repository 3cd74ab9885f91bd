import { duel, type DuelMatch } from '../../../duel';
import { rivalAt } from '../../../duel/rivals/rivals';
import { eventsOfMove } from '../../../duel/rules';
import { type DuelMove, forBothSides } from '../../../duel/state';
import type { Names } from '../../../duel/words';
import type { Cell } from '../../../engine/board/board';
import { Refusal } from '../../../engine/errors';
import { pickColumn } from '../../../engine/picking/column';
import { storedNames, type StoredSeats } from '../../../play/duel/seats';
import type { Canvas } from '../../paint/canvas';
import type { Size } from '../../paint/geometry';
import { buttonsAtEnd, Playback } from '../../playback';
import type { Host, Screen } from '../../screen';
import type { Button } from '../../widgets/buttons';
import { soonest } from './pausable-clock';
import { DuelView } from './view/duel-view';
import { smallestWindow } from './view/layout';
import { drawPanel } from './view/panel';
import { drawOutcome } from './view/signs';
import { resultOf } from './words';

/** A duel being played back. It kept no times, so each move follows as soon as its own sky is still. */
export class DuelReplayScreen implements Screen {
  readonly scope = 'replay';
  readonly smallest: Size;
  private readonly match: DuelMatch;
  private readonly names: Names;
  private readonly playback: Playback;
  private readonly duelView: DuelView;

  constructor(
    private readonly host: Host,
    private readonly played: DuelMatch,
    seats?: StoredSeats,
  ) {
    this.names = storedNames(seats);
    this.match = played.rewound();
    this.smallest = smallestWindow(played.state.options);
    this.playback = new Playback(host, this.match, {
      isAtRest: () => this.duelView.skies[this.next?.side ?? 'a'].isAtRest,
      redo: () => this.redo(),
      jump: () => this.duelView.show(undefined),
    });
    const rival = seats?.b.level ? rivalAt(seats.b.level) : undefined;
    this.duelView = new DuelView(this.playback, rival);
  }

  buttons(): Button[] {
    return [...this.playback.buttons(), ...this.host.exitButtons()];
  }

  tick(now: number): number | undefined {
    return soonest(this.playback.tick(now), this.duelView.tick());
  }

  draw(canvas: Canvas): void {
    const { match, played, playback, duelView, names, next } = this;
    const { state } = match;
    const aiming = forBothSides((side) => ({
      aim: next?.side === side ? pickColumn.aimAt(state, next.col) : undefined,
    }));
    const winner = duelView.isAtRest ? state.winner : undefined;
    const pace = playback.isPaused ? 'paused' : playback.speed;
    duelView.draw(canvas, state, aiming, (rect) =>
      drawPanel(canvas, rect, duelView, {
        state,
        names,
        aiming,
        message: [
          { text: `Move ${match.moves.length} of ${played.moves.length}` },
          { text: pace, tone: 'dim' },
        ],
        buttons: winner ? buttonsAtEnd(this.buttons()) : this.buttons(),
        result: winner && resultOf(state, names),
      }),
    );
    if (winner) drawOutcome(canvas, duelView, winner);
  }

  step({ col }: Cell): void {
    if (col !== 0) this.playback.step(col);
  }

  private get next(): DuelMove | undefined {
    const move = duel.notation.parse(this.match.nextRedo ?? '');
    return move instanceof Refusal ? undefined : move;
  }

  private redo(): void {
    const { match, next: move } = this;
    const before = match.state;
    if (!move || !match.redo()) return;
    this.duelView.show({ move, before, after: match.state, events: eventsOfMove(before, move) });
  }
}
