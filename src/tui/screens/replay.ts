import { Refusal } from '../../engine/errors';
import type { Match } from '../../engine/match/match';
import { type Speed, SPEEDS } from '../../store/preferences';
import type { Command } from '../draw/buttons';
import type { Canvas } from '../draw/canvas';
import { MatchView } from '../match-view';
import { type Host, type Screen, stepOf, wheelOf, within } from '../screen';
import type { MouseInput } from '../terminal/input';

/** How long each move is aimed before it is made. */
const PAUSE_MS: Record<Speed, number> = { slow: 1200, normal: 600, fast: 200, instant: 60 };

/** A game being played back. */
export class ReplayScreen implements Screen {
  private readonly match: Match;
  private readonly view: MatchView;
  private speed: Speed;
  private isPaused = false;
  private story = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly host: Host,
    private readonly played: Match,
  ) {
    this.match = played.rewound();
    this.speed = host.player.speed;
    this.view = new MatchView(this.match, () => this.carryOn());
    this.carryOn();
  }

  commands(): Command[] {
    const { match } = this;
    const toggle = !match.canRedo ? 'Watch again' : this.isPaused ? 'Play' : 'Pause';
    return [
      { key: ' ', label: toggle, isMain: true, run: () => this.toggle() },
      {
        key: 'left',
        label: 'Rewind',
        isAvailable: match.moves.length > 0,
        run: () => this.step(-1),
      },
      { key: 'right', label: 'Step', isAvailable: match.canRedo, run: () => this.step(1) },
      { key: '-', label: 'Slower', run: () => this.changeSpeed(-1) },
      { key: '+', label: 'Faster', run: () => this.changeSpeed(1) },
      ...this.host.exits(),
    ];
  }

  draw(canvas: Canvas): void {
    const { game, state, moves, seed } = this.match;
    const move = game.notation.parse(this.played.moves.at(moves.length) ?? '');
    const cells =
      move instanceof Refusal || this.view.ticker.frame
        ? []
        : [game.view.picking.aimAt(state, move).cursor];
    this.view.draw(canvas, {
      subtitle: `Replay of seed ${seed}`,
      fields: [
        { label: 'Move', value: `${moves.length} of ${this.played.moves.length}` },
        { label: 'Speed', value: this.isPaused ? `${this.speed}, paused` : this.speed },
      ],
      notes: this.view.endingNotes(),
      commands: this.commands(),
      cursor: cells.at(-1),
      picked: cells.at(-2),
      story: this.story,
    });
  }

  key(key: string): boolean {
    const step = stepOf(key);
    if (step?.col) this.step(step.col);
    else if (step) this.view.scrollBy(step);
    else if (key === 'enter' || key === 'p') this.toggle();
    else if (key === '=') this.changeSpeed(1);
    else return false;
    return true;
  }

  mouse(input: MouseInput): void {
    if (wheelOf(input) !== 0) this.view.scrollBy({ row: wheelOf(input), col: 0 });
  }

  leave(): void {
    clearTimeout(this.timer);
    this.view.ticker.finish();
  }

  /** Once no animation runs, waits for the next move. */
  private carryOn(): void {
    this.host.redraw();
    clearTimeout(this.timer);
    if (this.isPaused || this.view.ticker.frame || !this.match.canRedo) return;
    this.timer = setTimeout(() => this.advance(), PAUSE_MS[this.speed]);
  }

  private advance(): void {
    const turn = this.match.redo();
    this.story = turn?.story() ?? this.story;
    this.view.follow('keys');
    this.view.animate(turn?.frames() ?? [], this.speed);
    this.carryOn();
  }

  private rewind(moves: number): void {
    this.leave();
    this.match.undo(moves);
    this.story = '';
  }

  private step(moves: number): void {
    this.isPaused = true;
    if (moves < 0) return this.rewind(-moves);
    for (let skipped = 1; skipped < moves; skipped++) this.match.redo();
    this.advance();
  }

  private toggle(): void {
    this.isPaused = !this.isPaused && this.match.canRedo;
    if (!this.match.canRedo) this.rewind(this.match.moves.length);
    this.carryOn();
  }

  private changeSpeed(by: number): void {
    this.speed = SPEEDS[within(SPEEDS.indexOf(this.speed) + by, SPEEDS.length)];
  }
}
