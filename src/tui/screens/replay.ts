import type { Cell } from '../../engine/board/board';
import { Refusal } from '../../engine/errors';
import type { Match } from '../../engine/match/match';
import { formatNumber, plural } from '../../engine/text/words';
import type { Canvas } from '../paint/canvas';
import { subtitleOf } from './play/progress';
import type { Host, Screen } from '../screen';
import { type ResultCard, basicCard } from '../panel/result-card';
import { MatchView } from '../match-view';
import { buttonsAtEnd, Playback } from '../playback';
import type { Button } from '../widgets/buttons';

/** A game being played back. */
export class ReplayScreen implements Screen {
  readonly scope = 'replay';
  private readonly match: Match;
  private readonly view: MatchView;
  private readonly playback: Playback;

  /** With `measured`, the game played back is the par that `measured` was held against. */
  constructor(
    private readonly host: Host,
    private readonly played: Match,
    private readonly measured?: Match,
  ) {
    this.match = played.rewound();
    this.playback = new Playback(host, this.match, {
      isAtRest: () => this.view.board.animation.isAtRest(host.now),
      redo: () => {
        this.view.board.follow('keys');
        this.view.redo();
      },
      jump: () => {
        this.view.board.animation.stop();
        this.view.story = '';
      },
    });
    this.view = new MatchView(this.match, this.playback);
  }

  buttons(): Button[] {
    const { host, played } = this;
    return [
      ...this.playback.buttons(),
      ...(played.moves.length > 0 ? [host.button('review', 'review', () => this.review())] : []),
      ...host.exitButtons(),
    ];
  }

  tick(now: number): number | undefined {
    const wait = this.playback.tick(now);
    return this.view.board.animation.isMovingAt(now) ? 0 : wait;
  }

  draw(canvas: Canvas, now: number): void {
    const { match, played, view, playback } = this;
    const buttons = this.buttons();
    const hasEnded = !match.canRedo && !view.canMove && view.board.animation.isAtRest(now);
    const next = match.game.notation.parse(match.nextRedo ?? '');
    const aim = next instanceof Refusal ? undefined : view.picker.aimAt(match.state, next);
    view.draw(
      canvas,
      now,
      { aim },
      {
        subtitle: `${this.measured ? 'Par' : 'Replay'} · ${subtitleOf(match)}`,
        fields: [
          { label: 'Move', value: `${match.moves.length} of ${played.moves.length}` },
          {
            label: 'Speed',
            value: playback.isPaused ? `${playback.speed}, paused` : playback.speed,
          },
        ],
        buttons,
        card: hasEnded ? this.card(buttons) : undefined,
      },
    );
  }

  step(by: Cell): void {
    if (by.col === 0) this.view.board.scrollBy(by);
    else this.playback.step(by.col);
  }

  private card(buttons: readonly Button[]): ResultCard {
    const card = basicCard(this.match, buttonsAtEnd(buttons));
    if (!this.measured) return card;
    const { game, state, moves } = this.measured;
    const text =
      game.par?.of === 'moves'
        ? `It took ${plural(this.played.moves.length, 'move')}. You played ${moves.length}.`
        : `You scored ${formatNumber(state.score)}.`;
    return { ...card, headline: { text: 'That is par.', tone: 'accent' }, notes: [{ text }] };
  }

  private review(): void {
    this.playback.isPaused = true;
    this.host.show({ kind: 'review', match: this.played });
  }
}
