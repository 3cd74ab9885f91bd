import type { Cell } from '../../../engine/board/board';
import { plural } from '../../../engine/text/words';
import { codeOf, type NamedPuzzle, puzzleOfCode } from '../../../games/balloons/puzzle/code';
import { BLANK } from '../../../games/balloons/puzzle/edits';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';
import { cutTo, padTo } from '../../../layout/columns';
import type { EditorSource } from '../../../play/editor/document';
import { puzzleShareText } from '../../../play/editor/sharing';
import { puzzleMatch } from '../../../play/puzzles/dealing';
import { withOwnCommands } from '../../../play/results/shell-quoting';
import { beginMatch } from '../../../play/session/new-game';
import { MyPuzzles, type StoredPuzzle } from '../../../store/my-puzzles';
import type { Canvas } from '../../paint/canvas';
import type { Rect } from '../../paint/geometry';
import { fieldLines } from '../../panel/fields';
import type { App, Screen } from '../../screen';
import type { Button } from '../../widgets/buttons';
import { List } from '../../widgets/list';
import { drawMoreSigns, drawPage } from '../../widgets/page';
import { type Block, drawStack, gap, type Note, noteBlock } from '../../widgets/stack';
import { ShareScreen } from '../share';
import { ART, thumbnailBlock } from './sky';

const LIST_WIDTH = 29;
const DRAFT = ' draft';
const NONE = 'The puzzles that you make are kept here.';

/** The player's own puzzles and drafts, with a picture of the selected one. */
export class MyPuzzlesScreen implements Screen {
  readonly scope = 'editor';
  private readonly store: MyPuzzles;
  private readonly list = new List(() => this.buttons()[0].run());
  private readonly deleted: StoredPuzzle[] = [];
  private puzzles: StoredPuzzle[];
  private message: Note = { text: '' };

  constructor(private readonly app: App) {
    this.store = new MyPuzzles(app.player.folder);
    this.puzzles = this.store.list();
  }

  buttons(): Button[] {
    const { app } = this;
    const stored = this.puzzles.at(this.list.selected);
    const exits = app.exitButtons();
    const blank = (): void => this.edit({ code: codeOf(BLANK) });
    return [
      ...(stored
        ? this.buttonsFor(stored)
        : [app.button('act', 'make one', blank, { isMain: true })]),
      ...(this.deleted.length > 0 ? [app.button('undo', 'undo', () => this.restore())] : []),
      app.button('new', 'new', blank, { isHidden: !stored }),
      // Opened from the command line, it has no page under it to go back to.
      ...(exits.length === 1 ? [app.button('back', 'menu', () => app.show({ kind: 'menu' }))] : []),
      ...exits,
    ];
  }

  draw(canvas: Canvas): void {
    const { puzzles, list } = this;
    const height = puzzles.length > 0 ? Math.max(17, canvas.height - 16) : 4;
    const inside = drawPage(canvas, { title: 'My puzzles', buttons: this.buttons(), height });
    const body = { ...inside, y: inside.y + 1, height: inside.height - 2 };
    const width = Math.min(LIST_WIDTH, body.width);
    const line = (note: Note): Block => noteBlock(canvas, inside, note, { isCentered: true });
    line(this.message).draw(body.y + body.height);
    if (puzzles.length === 0) return line({ text: NONE }).draw(body.y);

    const nameWidth = width - DRAFT.length - 2;
    const lines = puzzles.map(
      (stored) =>
        padTo(cutTo(nameOf(stored), nameWidth), nameWidth) +
        padTo(stored.draft ? DRAFT : '', DRAFT.length),
    );
    list.draw(canvas, { ...body, width }, lines);
    drawMoreSigns(canvas, { ...inside, width }, list.range, (row) => this.step({ row, col: 0 }));
    const beside = { ...body, x: body.x + width + 2, width: body.width - width - 2 };
    if (beside.width >= 20) drawPreview(canvas, beside, puzzleOfCode(puzzles[list.selected].code));
  }

  step({ row }: Cell): void {
    this.list.step(row, Math.max(1, this.puzzles.length));
  }

  /** A puzzle that cannot be played yet opens in the editor. */
  private buttonsFor(stored: StoredPuzzle): Button[] {
    const { app } = this;
    const puzzle = puzzleOfCode(stored.code);
    const edit = (): void => this.edit({ stored });
    const play = (): void =>
      app.show({
        kind: 'new',
        session: beginMatch(app.context, puzzleMatch(puzzle), { puzzleName: stored.name }),
      });
    const canPlay = !stored.draft && puzzle.next.length > 0;
    return [
      app.button('act', canPlay ? 'play' : 'edit', canPlay ? play : edit, { isMain: true }),
      app.button('setup', 'edit', edit, { isHidden: !canPlay }),
      app.button('share', 'share', () => sharePuzzle(app, { puzzle, name: stored.name })),
      app.button('erase', 'delete', () => this.delete(stored)),
    ];
  }

  /** The editor and this list take each other's place, so that neither shows what is out of date. */
  private edit(source: EditorSource): void {
    this.app.back();
    this.app.show({ kind: 'editor', source });
  }

  private delete(stored: StoredPuzzle): void {
    if (!this.store.has(stored)) {
      return this.reload({ text: 'Another terminal has just changed it.', tone: 'bad' });
    }
    if (!this.store.remove(stored)) {
      return this.reload({ text: 'It could not be deleted.', tone: 'bad' });
    }
    this.deleted.push(stored);
    this.reload({ text: `Deleted ${nameOf(stored)}. You can undo that here.`, tone: 'accent' });
  }

  private restore(): void {
    const stored = this.deleted[this.deleted.length - 1];
    if (!this.store.write(stored)) {
      return this.reload({ text: 'It could not be restored.', tone: 'bad' });
    }
    this.deleted.pop();
    this.reload({ text: `${nameOf(stored)} is back.`, tone: 'good' });
    this.list.selected = this.puzzles.findIndex(({ entry }) => entry === stored.entry);
  }

  private reload(message: Note): void {
    this.message = message;
    this.puzzles = this.store.list();
    this.step({ row: 0, col: 0 });
  }
}

/** Offers the command that plays a puzzle to the clipboard, shows it, and has it printed at exit. */
export function sharePuzzle(app: App, shared: NamedPuzzle, caveat = ''): void {
  const text = withOwnCommands(puzzleShareText(shared, app.look.isAscii), app.context.commandName);
  app.copy(text);
  app.context.exitSummary.repeat(text);
  app.open(new ShareScreen(app, text, `Share your puzzle${caveat}`));
}

function nameOf({ name = 'Untitled' }: StoredPuzzle): string {
  return name;
}

function drawPreview(canvas: Canvas, area: Rect, puzzle: Puzzle): void {
  const { board, next, diagonal, chains } = puzzle;
  const facts = [
    `${board.length}×${board[0].length}`,
    next.length > 0 ? plural(next.length, 'move') : 'no queue yet',
    diagonal && 'diagonals',
    chains && 'chains',
  ];
  const fits = next.length > 0 && 3 * next.length + 6 <= area.width;
  drawStack(canvas, area, [
    thumbnailBlock(canvas, { ...area, height: area.height - 4 }, puzzle),
    noteBlock(canvas, area, { text: facts.filter(Boolean).join(' · '), tone: 'dim' }),
    gap(),
    ...fieldLines(canvas, area, fits ? [{ label: 'Queue', value: next }] : [], ART),
  ]);
}
