import type { Cell } from '../../engine/board/board';
import type { RoundResult } from '../../engine/match/versus';
import { formatNumber, plural } from '../../engine/text/words';
import { soonest } from '../../play/clock';
import { resultOf } from '../../play/session/meta';
import { ownSeatOf } from '../../play/session/past-game';
import type { ReplayRoute } from '../../play/session/route';
import { Table } from '../../play/table/table';
import type { Canvas } from '../paint/canvas';
import type { Size } from '../paint/geometry';
import { basicCard, type ResultCard } from '../panel/result-card';
import { Playback } from '../playback';
import type { App, Screen } from '../screen';
import type { Layout } from '../stage';
import type { Button } from '../widgets/buttons';

/** Any game, being played back. */
export class ReplayScreen implements Screen {
  readonly scope = 'replay';
  private readonly table: Table;
  private readonly playback: Playback;

  constructor(
    private readonly app: App,
    private readonly replay: ReplayRoute,
    stageOf: Layout['stage'],
  ) {
    const { match, round } = replay;
    const times = round?.times?.length === match.moves.length ? round.times : undefined;
    this.table = new Table(match.rewound(), app.context.clock, { players: round?.seats });
    this.playback = new Playback(app, this.table, stageOf, times);
  }

  get smallest(): Size | undefined {
    return this.playback.stage.smallest;
  }

  buttons(): Button[] {
    const { app } = this;
    const { game, moves } = this.replay.match;
    return [
      ...this.playback.buttons(),
      ...(game.rate && moves.length > 0
        ? [app.button('review', 'review', () => this.review())]
        : []),
      ...app.exitButtons(),
    ];
  }

  tick(now: number): number | undefined {
    return soonest(this.playback.tick(now), this.playback.stage.tick());
  }

  draw(canvas: Canvas): void {
    const { match } = this.table;
    const { stage, pace, isPaused } = this.playback;
    const hasEnded =
      !match.canRedo && (match.state.status !== 'playing' || !!this.result) && stage.isAtRest();
    const buttons = this.buttons();
    stage.drawReplay(canvas, {
      title: this.replay.measured ? 'Par' : 'Replay',
      progress: `${match.moves.length} of ${this.replay.match.moves.length}`,
      pace: isPaused ? `${pace}, paused` : pace,
      buttons,
      card: hasEnded ? this.card(buttons) : undefined,
      winner: this.result?.winner,
    });
  }

  step(by: Cell): void {
    if (by.col === 0) this.playback.stage.scrollBy?.(by);
    else this.playback.step(by.col);
  }

  /** How a game for two ended, which its moves need not tell. */
  private get result(): RoundResult | undefined {
    const { round } = this.replay;
    return this.table.result ?? (round && resultOf(round));
  }

  private card(buttons: readonly Button[]): ResultCard {
    const { match, measured } = this.replay;
    const stillOfUse = buttons.filter(
      ({ action }) => !['slower', 'faster', 'right'].includes(action),
    );
    const card = basicCard(this.table, stillOfUse, undefined, this.result);
    if (!measured) return card;
    const text =
      measured.game.par?.of === 'moves'
        ? `It took ${plural(match.moves.length, 'move')}. You played ${measured.moves.length}.`
        : `You scored ${formatNumber(measured.state.score)}.`;
    return { ...card, headline: { text: 'That is par.', tone: 'accent' }, notes: [{ text }] };
  }

  private review(): void {
    this.playback.isPaused = true;
    this.app.show({ kind: 'review', match: this.replay.match, seat: ownSeatOf(this.replay.round) });
  }
}
