import { sameCell } from '../../engine/board/board';
import { Refusal } from '../../engine/errors';
import { framesOf } from '../../engine/match/frames';
import { eventsOf, PROCEED, type Turn } from '../../engine/match/turn';
import { another } from '../../play/begin';
import { dailyLine, rankLine } from '../../play/results';
import type { Session } from '../../play/session';
import type { Command } from '../draw/buttons';
import type { Canvas } from '../draw/canvas';
import { NameField } from '../draw/name-field';
import type { Note } from '../draw/panel';
import { Guide } from '../guide';
import { MatchView } from '../match-view';
import { Picker } from '../picker';
import { type Host, type Screen, stepOf, wheelOf } from '../screen';
import type { MouseInput } from '../terminal/input';
import { Tipster } from '../tipster';
import { HelpScreen } from './help';
import { MenuScreen } from './menu';
import { OptionsScreen } from './options';
import { ScoresScreen } from './scores';

const ASK_NAME: Note = {
  text: 'Type your name for the high scores, and press Enter.',
  tone: 'accent',
};

/** Any of the games, being played. */
export class PlayScreen implements Screen {
  private readonly view: MatchView;
  private readonly picker: Picker;
  private readonly tipster: Tipster;
  private readonly guide: Guide;
  private message: Note | undefined;
  private story = '';
  private nameField: NameField | undefined;
  /** Keys typed before an ending was on the screen are no answer to it. */
  private isEndingShown = false;

  constructor(
    private readonly host: Host,
    private readonly session: Session,
    greeting?: string,
  ) {
    if (greeting) this.message = { text: greeting, tone: 'dim' };
    this.view = new MatchView(session.match, () => host.redraw());
    this.guide = new Guide(session);
    this.picker = new Picker(session.match, {
      onMove: (move, wasDragged) => this.move(move, wasDragged),
      onRefusal: ({ reason }) => (this.message = { text: reason, tone: 'bad' }),
    });
    this.tipster = new Tipster(session, this.picker, () => {
      this.view.follow('keys');
      host.redraw();
    });
  }

  draw(canvas: Canvas): void {
    const { session, picker } = this;
    const { match, marks } = session;
    const ending = this.view.endingNotes();
    this.isEndingShown = ending.length > 0;
    if (this.isEndingShown && session.wantsName) {
      this.nameField ??= new NameField(session.name);
    }
    const guidance = this.guide.text(picker.picked !== undefined);
    const notes: Note[] = this.isEndingShown
      ? [...ending, { text: rankLine(session), tone: 'good' }]
      : [{ text: match.state.status === 'playing' ? (guidance ?? '') : '', tone: 'good' }];
    this.view.draw(canvas, {
      subtitle: marks.daily ? `Daily ${marks.daily}` : `Seed ${match.seed}`,
      fields: match.game.view.opening ? [{ label: 'Player', value: session.name }] : [],
      notes: notes.filter(({ text }) => text !== ''),
      nameField: this.nameField,
      commands: this.commands(),
      cursor: picker.cursor,
      picked: picker.picked,
      tip: this.tipster.cells,
      message: this.nameField ? ASK_NAME : (this.message ?? this.tipster.note),
      story: (this.isEndingShown && dailyLine(session)) || this.story,
    });
  }

  commands(): Command[] {
    const { host, session, nameField } = this;
    const { match } = session;
    if (nameField) {
      return [
        { key: 'enter', label: 'Save name', isMain: true, run: () => this.sign(nameField.name) },
        { key: 'escape', label: 'Skip', run: () => this.sign() },
        host.quitCommand('ctrl-c'),
      ];
    }
    const isPlaying = match.state.status === 'playing';
    const main = this.mainCommand();
    return [
      ...main,
      { key: 'u', label: 'Undo', isAvailable: match.moves.length > 0, run: () => this.undo() },
      { key: 'r', label: 'Redo', isAvailable: match.canRedo, run: () => this.redo() },
      { key: 't', label: 'Tip', isAvailable: isPlaying, run: () => this.askTip() },
      ...(main.at(0)?.key === 'n' ? [] : [{ key: 'n', label: 'New', run: () => this.newGame() }]),
      { key: 's', label: 'Scores', run: () => host.open(new ScoresScreen(host, match)) },
      { key: 'o', label: 'Options', run: () => host.open(new OptionsScreen(host, session)) },
      { key: 'm', label: 'Menu', run: () => host.open(new MenuScreen(host, match.game)) },
      { key: '?', label: 'Help', run: () => host.open(new HelpScreen(host, match)) },
      ...host.exits(),
    ];
  }

  key(key: string): boolean {
    if (this.nameField) return this.nameField.key(key);
    const { picker, view } = this;
    const { game, state } = this.session.match;
    const step = stepOf(key);
    this.message = undefined;
    // Where no cursor can go, the arrows scroll.
    if (step && (state.status !== 'playing' || (step.row !== 0 && game.view.art.place === 'sky'))) {
      view.scrollBy(step);
    } else if (step) {
      picker.step(step);
      view.follow('keys');
      this.tipster.clear();
    } else if (key === 'escape') this.clearAim();
    else if (key !== 'enter' && key !== ' ') return false;
    else if (this.isEndingShown) return false;
    else if (this.finishAnimation()) picker.act();
    return true;
  }

  mouse(input: MouseInput): void {
    const { picker, view } = this;
    const cell = view.viewport.cellAt(input);
    const before = picker.cursor;
    if (wheelOf(input) !== 0) return view.scrollBy({ row: 3 * wheelOf(input), col: 0 });
    if (input.kind === 'cancel') this.clearAim();
    else if (input.kind === 'release') picker.release(cell);
    else if (!cell) return;
    else if (input.kind === 'hover') picker.hover(cell);
    else if (input.kind === 'drag') picker.drag(cell);
    else if (this.finishAnimation()) {
      this.message = undefined;
      picker.press(cell);
    }
    if (sameCell(before, picker.cursor)) return;
    view.follow('mouse');
    if (input.kind === 'hover') this.message = undefined;
  }

  leave(): void {
    this.view.ticker.finish();
    this.tipster.clear();
  }

  /** The button that stands out: go on after an ending, or confirm a selection. */
  private mainCommand(): Command[] {
    const { session, picker } = this;
    const { game, state } = session.match;
    const word = PROCEED[state.status];
    const main = (key: string, label: string, run: () => void): Command[] => [
      { key, label, run, isMain: true },
    ];
    if (this.isEndingShown && word) {
      return main('enter', word === 'next' ? 'Next level' : 'Try again', () =>
        this.show(session.play(word)),
      );
    }
    if (this.isEndingShown) return main('n', 'New game', () => this.newGame());
    if (picker.picked) {
      return main('enter', 'Go', () => picker.act());
    }
    return [];
  }

  /** Jumps to the end of the animation; true if the game then awaits a move. */
  private finishAnimation(): boolean {
    this.view.ticker.finish();
    return this.session.match.state.status === 'playing';
  }

  private move(move: unknown, wasDragged: boolean): void {
    const { game, state } = this.session.match;
    const turn = this.session.play(game.notation.format(move));
    // A refused swap is shown too, and lets go of its candy; a ball without a path stays in hand.
    const frames = framesOf(state.board, eventsOf(game, state, move));
    if (frames.length > 0) this.clearAim();
    if (!(turn instanceof Refusal)) this.guide.onMove();
    // A dragged ball has made its journey already.
    this.show(turn, wasDragged ? frames.filter(({ beat }) => beat !== 'travel') : frames);
  }

  private show(turn: Turn | Refusal, frames = turn instanceof Refusal ? [] : turn.frames()): void {
    if (turn instanceof Refusal) this.message = { text: turn.reason, tone: 'bad' };
    else this.changed(turn.story());
    this.view.animate(frames, this.host.player.speed);
  }

  private newGame(): void {
    this.host.play(another(this.session));
  }

  private undo(): void {
    this.view.ticker.finish();
    if (this.session.undo()) this.changed('Move undone.');
    else this.show(new Refusal('There is nothing to undo.'));
  }

  private redo(): void {
    this.show(this.session.redo() ?? new Refusal('There is nothing to redo.'));
  }

  private askTip(): void {
    this.message = undefined;
    if (this.finishAnimation()) void this.tipster.ask();
  }

  private changed(story: string): void {
    this.clearAim();
    this.story = story;
    this.isEndingShown = false;
  }

  private clearAim(): void {
    this.picker.cancel();
    this.tipster.clear();
    this.message = undefined;
  }

  private sign(name?: string): void {
    this.session.sign(name);
    this.nameField = undefined;
  }
}
