import type { Cell } from '../../engine/board/board';
import type { Match } from '../../engine/match/match';
import { clamp } from '../../engine/range';
import { formatNumber, plural } from '../../engine/text/words';
import { type Speed, SPEEDS } from '../../store/preferences';
import type { Canvas } from '../paint/canvas';
import { subtitleOf } from './play/progress';
import type { Host, Screen } from '../screen';
import { type ResultCard, basicCard } from '../panel/result-card';
import { MatchView } from '../match-view';
import type { AnimationClock } from '../motion/board-animation';
import { ReplaySeat } from '../seats/replay-seat';
import type { Button } from '../widgets/buttons';

/** A game being played back. */
export class ReplayScreen implements Screen, AnimationClock {
  readonly scope = 'replay';
  /** Its own speed, which starts as the player's. */
  speed: Speed;
  private readonly match: Match;
  private readonly view: MatchView;
  private readonly seat: ReplaySeat;

  /** With `measured`, the game played back is the par that `measured` was held against. */
  constructor(
    private readonly host: Host,
    private readonly played: Match,
    private readonly measured?: Match,
  ) {
    this.speed = host.speed;
    this.match = played.rewound();
    this.view = new MatchView(this.match, this);
    this.seat = new ReplaySeat(this.match, this.view, this);
  }

  get now(): number {
    return this.host.now;
  }

  buttons(): Button[] {
    const { host, match, played } = this;
    const toggle = !match.canRedo ? 'watch again' : this.seat.isPaused ? 'play' : 'pause';
    return [
      host.button('act', toggle, () => this.toggle(), { isMain: true }),
      host.button('left', 'rewind', () => this.step({ row: 0, col: -1 }), {
        isAvailable: match.moves.length > 0,
      }),
      host.button('right', 'step', () => this.step({ row: 0, col: 1 }), {
        isAvailable: match.canRedo,
      }),
      host.button('slower', 'slower', () => this.changeSpeed(-1)),
      host.button('faster', 'faster', () => this.changeSpeed(1)),
      ...(played.moves.length > 0 ? [host.button('review', 'review', () => this.review())] : []),
      ...host.exitButtons(),
      host.button('pause', toggle, () => this.toggle(), { isHidden: true }),
    ];
  }

  tick(now: number): number | undefined {
    const wait = this.seat.tick(now);
    return this.view.board.animation.isMovingAt(now) ? 0 : wait;
  }

  draw(canvas: Canvas, now: number): void {
    const { match, played, view, seat } = this;
    const buttons = this.buttons();
    const hasEnded = !match.canRedo && !view.canMove && !view.board.animation.frameAt(now);
    view.draw(canvas, now, seat, {
      subtitle: `${this.measured ? 'Par' : 'Replay'} · ${subtitleOf(match)}`,
      fields: [
        { label: 'Move', value: `${match.moves.length} of ${played.moves.length}` },
        { label: 'Speed', value: seat.isPaused ? `${this.speed}, paused` : this.speed },
      ],
      buttons,
      card: hasEnded ? this.card(buttons) : undefined,
    });
  }

  step(by: Cell): void {
    if (by.col === 0) return this.view.board.scrollBy(by);
    this.seat.isPaused = true;
    if (by.col < 0) this.seat.back(-by.col);
    else this.seat.forward(by.col);
  }

  private card(buttons: readonly Button[]): ResultCard {
    const card = basicCard(
      this.match,
      buttons.filter(({ action }) => !['slower', 'faster', 'right'].includes(action)),
    );
    if (!this.measured) return card;
    const { game, state, moves } = this.measured;
    const text =
      game.par?.of === 'moves'
        ? `It took ${plural(this.played.moves.length, 'move')}. You played ${moves.length}.`
        : `You scored ${formatNumber(state.score)}.`;
    return { ...card, headline: { text: 'That is par.', tone: 'accent' }, notes: [{ text }] };
  }

  private review(): void {
    this.seat.isPaused = true;
    this.host.show({ kind: 'review', match: this.played });
  }

  private toggle(): void {
    const { match, seat } = this;
    seat.isPaused = !seat.isPaused && match.canRedo;
    if (!match.canRedo) seat.back(match.moves.length);
  }

  private changeSpeed(by: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)];
  }
}
