import { basename } from 'node:path';
import { type Cell, countPieces, EMPTY, stepFrom } from '../../../engine/board/board';
import { InputError } from '../../../engine/errors';
import { plural } from '../../../engine/text/words';
import { namedCodeOf } from '../../../games/balloons/puzzle/code';
import { BLANK, isBlank, mirrored } from '../../../games/balloons/puzzle/edits';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';
import {
  type EditorSource,
  PuzzleDocument,
  type StorageStatus,
} from '../../../play/editor/document';
import { LiveJudge } from '../../../play/editor/live-judge';
import { pastedPuzzle, puzzleShareText } from '../../../play/editor/sharing';
import type { Action } from '../../../play/player/keymap';
import { withOwnCommands } from '../../../play/results/shell-quoting';
import { MyPuzzles } from '../../../store/my-puzzles';
import { BoardView } from '../../board/board-view';
import type { Canvas } from '../../paint/canvas';
import { contains, type Point, type Rect } from '../../paint/geometry';
import { type App, type Screen, wheelOf } from '../../screen';
import type { KeyInput, PasteInput } from '../../terminal/input';
import type { MouseInput } from '../../terminal/mouse';
import { type Button, buttonRows, keyLabelOf } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import { EditorHelpScreen } from './help';
import { layOutEditor, SMALLEST } from './layout';
import { sharePuzzle } from './my-puzzles';
import { Painter } from './painter';
import { SaveScreen } from './save';
import { ART, drawQueue, drawSky } from './sky';
import { TestPlayScreen } from './test-play';
import { buttonsOf, type Tools, toolsOf } from './tools';
import { drawFooter, drawToolsPanel } from './tools-panel';
import { verdictNotes } from './verdict';

/** Most verdicts take less than this, and until then the last one stays, dimmed. */
const PATIENCE_MS = 200;
const RESUMED = 'Here is your draft, as you left it.';

/** Where a puzzle is painted, judged, tried, saved and shared. */
export class EditorScreen implements Screen {
  readonly scope = 'editor';
  readonly smallest = SMALLEST;
  private readonly document: PuzzleDocument;
  private readonly painter: Painter;
  private readonly judge: LiveJudge;
  private readonly view: BoardView;
  private slots: readonly Rect[] = [];
  private changedAt = 0;
  /** It is shown until the puzzle changes. */
  private message: { note: Note; about: Puzzle } | undefined;

  constructor(
    private readonly app: App,
    source?: EditorSource,
  ) {
    this.document = new PuzzleDocument(app.context, new MyPuzzles(app.player.folder), source);
    this.painter = new Painter(this.document);
    this.judge = new LiveJudge(app.context, () => app.redraw());
    this.view = new BoardView(ART, app);
    if (this.document.isResumed) this.say(RESUMED);
  }

  buttons(): Button[] {
    const { app } = this;
    return [
      ...this.commands(this.document.storage),
      ...buttonsOf(this.tools()),
      app.button('act', 'paint', () => this.paint()),
      app.button('erase', 'erase', () => this.paint(EMPTY)),
    ];
  }

  tick(now: number): number | undefined {
    const { judge, document } = this;
    if (document.storage === 'not kept') document.storeDraft();
    if (judge.follow(document.puzzle)) this.changedAt = now;
    const wait = this.changedAt + PATIENCE_MS - now;
    return judge.judged?.puzzle !== document.puzzle && wait > 0 ? wait : undefined;
  }

  draw(canvas: Canvas, now: number): void {
    const { document, painter, view } = this;
    const { puzzle, name, file, storage } = document;
    const commands = this.commands(storage);
    const footerLines = 1 + buttonRows(commands, canvas.width).length;
    const layout = layOutEditor(canvas, view.viewport, puzzle, footerLines);
    this.slots = layout.slots;
    drawSky(canvas, view, puzzle, painter, now);
    drawQueue(canvas, layout, puzzle, painter);
    drawToolsPanel(canvas, layout, {
      title: [name, file && basename(file.path)].filter(Boolean).join(' · ') || 'Untitled',
      storage,
      verdict: this.verdict(now),
      code: isBlank(puzzle) ? '' : namedCodeOf(document),
      share: () => this.share(),
      ...this.tools(),
    });
    drawFooter(canvas, layout.footer, this.advice(), commands);
  }

  type(input: KeyInput | PasteInput): boolean {
    this.painter.lift();
    if (input.kind === 'key') return false;
    const pasted = pastedPuzzle(input.text);
    if (pasted instanceof InputError) this.say(`Not opened: ${pasted.message}.`, 'bad');
    else this.begin(pasted.puzzle, 'Opened the pasted code.', pasted.name);
    return true;
  }

  step(by: Cell): void {
    this.painter.moveTo(stepFrom(this.painter.cursor, by));
    this.view.follow('keys');
    this.message = undefined;
  }

  number(index: number): void {
    this.tools().brushes.at(index)?.button.run();
  }

  handleMouseClick(point: Point): void {
    if (this.aimAt(point)) this.paint();
  }

  handleMouse(input: MouseInput): void {
    const { painter, view } = this;
    const cell = view.viewport.cellAt(input);
    if (input.kind === 'hover') this.aimAt(input);
    else if (input.kind === 'drag' && cell) painter.dragTo(cell);
    else if (input.kind === 'release') painter.lift();
    else if (input.kind === 'cancel' && this.aimAt(input)) this.paint(EMPTY);
    else if (wheelOf(input)) view.scrollBy({ row: wheelOf(input), col: 0 });
  }

  onHidden(): void {
    this.judge.stop();
  }

  onClosed(): void {
    const { document } = this;
    const { exitSummary, commandName } = this.app.context;
    document.storeDraft();
    if (isBlank(document.puzzle)) return;
    exitSummary.repeat(
      withOwnCommands(puzzleShareText(document, this.app.look.isAscii), commandName),
    );
    if (document.storage === 'not kept') {
      exitSummary.repeat('That puzzle could not be stored. To keep it, keep its code.');
    }
  }

  /** The buttons under the sky, with the natural next step standing out. */
  private commands(storage: StorageStatus): Button[] {
    const { app, document } = this;
    const { puzzle } = document;
    const hasSky = countPieces(puzzle.board) > 0;
    const isSolvable = this.judge.judged?.verdict.kind === 'solvable';
    const main = !isSolvable ? 'findQueue' : storage === 'saved' ? 'share' : 'save';
    const onSky = (action: Action, label: string, run: () => void): Button =>
      app.button(action, label, hasSky ? run : () => this.say('Paint a balloon first.', 'bad'), {
        isAvailable: hasSky,
        isMain: hasSky && action === main,
      });
    const travel = (way: 'undo' | 'redo', isAvailable: boolean): Button =>
      app.button(way, way, () => document[way]() || this.say(`There is nothing to ${way}.`), {
        isAvailable,
      });
    return [
      onSky('findQueue', 'find a queue', () => this.findQueue()),
      onSky('try', 'play it', () => this.play()),
      onSky('save', 'save', () => this.save()),
      onSky('share', 'share', () => this.share()),
      travel('undo', document.canUndo),
      travel('redo', document.canRedo),
      app.button('mirror', 'mirror', () => this.mirror()),
      app.button('new', 'new', () => this.begin(BLANK, 'A new sky.')),
      app.button('myPuzzles', 'my puzzles', () => {
        app.back();
        app.show({ kind: 'my-puzzles' });
      }),
      app.button('help', 'help', () => app.open(new EditorHelpScreen(app))),
      ...app.exitButtons(),
    ];
  }

  private tools(): Tools {
    return toolsOf(this.app, this.document, this.painter, (text) => this.say(text));
  }

  private verdict(now: number): Note[] {
    const { judged, isFindingQueue } = this.judge;
    if (isFindingQueue) return [{ text: 'Looking for a queue…', tone: 'accent' }];
    const notes = judged ? verdictNotes(judged, this.keyOf('findQueue')) : [];
    if (judged?.puzzle === this.document.puzzle) return notes;
    if (now >= this.changedAt + PATIENCE_MS) return [{ text: 'Searching…', tone: 'dim' }];
    return notes.map(({ text }) => ({ text, tone: 'dim' }));
  }

  private advice(): Note {
    if (this.message?.about === this.document.puzzle) return this.message.note;
    const act = this.keyOf('act');
    return {
      text: this.painter.isInQueue
        ? `Click or press ${act} to put the colour in the queue, or to take it out.`
        : `Pick a colour, then click or drag in the sky. Or use the arrows and ${act}.`,
    };
  }

  private keyOf(action: Action): string {
    return keyLabelOf(this.app.player.keymap, action);
  }

  private say(text: string, tone?: Note['tone']): void {
    this.message = { note: { text, tone }, about: this.document.puzzle };
  }

  /** Moves the cursor to a point; false if neither the sky nor the queue is there. */
  private aimAt(point: Point): boolean {
    const col = this.slots.findIndex((slot) => contains(slot, point));
    const row = this.document.puzzle.board.length;
    const cell = col >= 0 ? { row, col } : this.view.viewport.cellAt(point);
    if (!cell) return false;
    this.painter.moveTo(cell);
    this.view.follow('mouse');
    return true;
  }

  private paint(brush?: number): void {
    if (!this.painter.paint(brush)) this.say('Only balloons go in the queue.', 'bad');
  }

  private mirror(): void {
    const hasChanged = this.document.change(mirrored(this.document.puzzle));
    this.say(hasChanged ? 'Left and right are swapped.' : 'It is the same in a mirror.');
  }

  private begin(puzzle: Puzzle, text: string, name?: string): void {
    const { document } = this;
    const { storage, code } = document;
    document.begin(puzzle, name);
    const isDraftLeft = storage === 'draft' && document.code !== code;
    this.say(isDraftLeft ? `${text} The last one is a draft in My puzzles.` : text);
  }

  private findQueue(): void {
    const { document } = this;
    this.judge.findQueue(document.puzzle, (next) => {
      if (next === 'failed') return this.say('The search for a queue could not be run.', 'bad');
      if (!next) return this.say('No queue was found. Try fewer balloons or colours.', 'bad');
      this.painter.lift();
      document.change({ ...document.puzzle, next });
      this.say(`Found a queue of ${plural(next.length, 'balloon')} that clears the sky.`, 'good');
    });
  }

  private play(): void {
    const { app, document } = this;
    if (document.puzzle.next.length > 0) app.open(new TestPlayScreen(app, document.puzzle));
    else this.say(`It needs a queue first: ${this.keyOf('findQueue')} finds one.`, 'bad');
  }

  private save(): void {
    const { app, document } = this;
    const onNamed = (name: string): void => {
      const problem = document.save(name);
      const where = document.file ? ` and in ${basename(document.file.path)}` : '';
      this.say(problem ?? `Saved in My puzzles${where}.`, problem ? 'bad' : 'good');
    };
    app.open(new SaveScreen(app, document, onNamed));
  }

  private share(): void {
    const { puzzle } = this.document;
    const { judged } = this.judge;
    const isUnsolvable = judged?.puzzle === puzzle && judged.verdict.kind === 'unsolvable';
    sharePuzzle(this.app, this.document, isUnsolvable ? ', though it has no solution yet' : '');
  }
}
