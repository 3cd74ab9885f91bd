import type { Cell } from '../../engine/board/board';
import { Refusal } from '../../engine/errors';
import type { Match } from '../../engine/match/match';
import { within } from '../../engine/picking/picking';
import { formatNumber } from '../../engine/text/words';
import { type Speed, SPEEDS } from '../../store/preferences';
import type { Canvas } from '../paint/canvas';
import { subtitleOf } from './play/progress';
import type { Host, Screen } from '../screen';
import { type ResultCard, plainCard } from '../panel/result-card';
import { Stage } from '../panel/stage';
import type { Button } from '../widgets/buttons';

/** How long each move is aimed before it is made. */
const PAUSE_MS: Record<Speed, number> = { slow: 1200, normal: 600, fast: 200, instant: 60 };

/** A game being played back. */
export class ReplayScreen implements Screen {
  readonly scope = 'replay';
  private readonly match: Match;
  private readonly stage: Stage;
  private speed: Speed;
  private isPaused = false;
  private story = '';
  /** When the next move is made, once the last one has come to rest. */
  private dueAt: number | undefined;

  constructor(
    private readonly host: Host,
    private readonly played: Match,
    private readonly rival?: Match,
  ) {
    this.match = played.rewound();
    this.speed = host.player.speed;
    this.stage = new Stage(this.match);
  }

  buttons(): Button[] {
    const { host, match } = this;
    const toggle = !match.canRedo ? 'watch again' : this.isPaused ? 'play' : 'pause';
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
      ...host.exits(),
      host.button('pause', toggle, () => this.toggle(), { isHidden: true }),
    ];
  }

  tick(now: number): number | undefined {
    const { motion } = this.stage;
    if (this.dueAt !== undefined && now >= this.dueAt) this.advance();
    const isWaiting = !this.isPaused && this.match.canRedo && !motion.momentAt(now);
    this.dueAt = isWaiting ? (this.dueAt ?? now + PAUSE_MS[this.speed]) : undefined;
    return motion.isMovingAt(now) ? 0 : this.dueAt && this.dueAt - now;
  }

  draw(canvas: Canvas, now: number): void {
    const { match, played } = this;
    const { game, state, moves } = match;
    const move = game.notation.parse(played.moves.at(moves.length) ?? '');
    const buttons = this.buttons();
    const hasEnded =
      !match.canRedo && state.status !== 'playing' && !this.stage.motion.momentAt(now);
    this.stage.draw(canvas, now, {
      subtitle: `${this.rival ? 'Par' : 'Replay'} · ${subtitleOf(match)}`,
      fields: [
        { label: 'Move', value: `${moves.length} of ${played.moves.length}` },
        { label: 'Speed', value: this.isPaused ? `${this.speed}, paused` : this.speed },
      ],
      aim: move instanceof Refusal ? undefined : game.view.picking.aimAt(state, move),
      story: this.story,
      buttons: buttons,
      card: hasEnded ? this.card(buttons) : undefined,
    });
  }

  step(by: Cell): void {
    if (by.col === 0) return this.stage.scrollBy(by);
    this.isPaused = true;
    if (by.col < 0) return this.rewind(-by.col);
    for (let skipped = 1; skipped < by.col; skipped++) this.match.redo();
    this.advance();
  }

  private card(buttons: readonly Button[]): ResultCard {
    const card = plainCard(
      this.match,
      buttons.filter(({ action }) => !['slower', 'faster', 'right'].includes(action)),
    );
    if (!this.rival) return card;
    const own = { text: `You scored ${formatNumber(this.rival.state.score)}.` };
    return { ...card, headline: { text: 'That is par.', tone: 'accent' }, notes: [own] };
  }

  private advance(): void {
    const before = this.match.state;
    const turn = this.match.redo();
    this.dueAt = undefined;
    this.story = turn?.story() ?? this.story;
    this.stage.follow('keys');
    this.stage.motion.play(before, turn?.events() ?? [], this.speed, this.host.now);
  }

  private rewind(moves: number): void {
    this.stage.motion.stop();
    this.match.undo(moves);
    this.dueAt = undefined;
    this.story = '';
  }

  private toggle(): void {
    this.isPaused = !this.isPaused && this.match.canRedo;
    this.dueAt = undefined;
    if (!this.match.canRedo) this.rewind(this.match.moves.length);
  }

  private changeSpeed(by: number): void {
    this.speed = SPEEDS[within(SPEEDS.indexOf(this.speed) + by, SPEEDS.length)];
  }
}
