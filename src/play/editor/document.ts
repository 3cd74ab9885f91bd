import { basename } from 'node:path';
import { codeOf, puzzleOfCode } from '../../games/balloons/puzzle/code';
import { BLANK, isBlank } from '../../games/balloons/puzzle/edits';
import type { Puzzle } from '../../games/balloons/puzzle/rules';
import type { FilePlace, MyPuzzles, StoredPuzzle } from '../../store/my-puzzles';
import type { Context } from '../context';
import { freeName } from './names';
import { writePuzzle } from './puzzle-file';

/** What the editor is asked to open. With none of these, it is the newest draft or a blank sky. */
export interface EditorSource {
  readonly code?: string;
  /** The name that the code came with. */
  readonly name?: string;
  readonly file?: FilePlace;
  readonly stored?: StoredPuzzle;
}

/** Where the puzzle stands. It is `untouched` while it is blank, or as a code or a file gave it. */
export type StorageStatus = 'saved' | 'draft' | 'untouched' | 'not kept';

/** Which puzzle a document is: its name, its file, and what the store has of it. */
interface Identity {
  /** The name that it was last saved under, or that it came with. */
  name?: string;
  file?: FilePlace;
  /** The code that it came as, which needs no draft. */
  given?: string;
  saved?: StoredPuzzle;
  draft?: StoredPuzzle;
  /** The draft that it began as, until one of its own replaces that. */
  resumed?: StoredPuzzle;
}

/** What undo or redo leads to. All the steps of one puzzle share its identity. */
interface Step {
  readonly puzzle: Puzzle;
  readonly identity: Identity;
}

/** A puzzle being edited, with undo and redo. Each change is stored as a draft until it is saved. */
export class PuzzleDocument {
  puzzle: Puzzle;
  /** Whether it began as a draft from an earlier time. */
  readonly isResumed: boolean;
  private identity: Identity;
  private readonly past: Step[] = [];
  private future: Step[] = [];

  constructor(
    private readonly context: Pick<Context, 'rights' | 'processId' | 'isRunning'>,
    readonly store: MyPuzzles,
    source: EditorSource = {},
  ) {
    const all = store.list();
    const resumed = all.find((stored) => isDraftOf(stored, source));
    const file = source.file ?? resumed?.draft?.file;
    const given = source.code ?? file?.code;
    const twin = all.find(({ draft, code }) => !draft && code === given);
    const saved = resumed ? store.named(resumed.name) : (source.stored ?? twin);
    this.identity = {
      name: resumed?.name ?? saved?.name ?? this.untaken(source.name),
      file,
      given,
      saved,
      resumed,
    };
    this.isResumed = resumed !== undefined;
    const original = given ?? saved?.code;
    this.puzzle = original === undefined ? BLANK : puzzleOfCode(original);
    if (!resumed) return;
    if (original !== undefined && original !== resumed.code) this.past.push(this.step);
    this.puzzle = puzzleOfCode(resumed.code);
  }

  get code(): string {
    return codeOf(this.puzzle);
  }

  get name(): string | undefined {
    return this.identity.name;
  }

  get file(): FilePlace | undefined {
    return this.identity.file;
  }

  /** Its name, unless another terminal has saved something else under that. */
  get ownName(): string | undefined {
    const { name, saved } = this.identity;
    const holder = this.store.named(name);
    return !holder || holder.code === saved?.code ? name : undefined;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** It asks the disk, since another terminal may have replaced or deleted what was stored. */
  get storage(): StorageStatus {
    const { code, file } = this;
    const { given, saved, draft, resumed } = this.identity;
    const holds = (stored?: StoredPuzzle): boolean =>
      stored?.code === code && this.store.has(stored);
    if (holds(saved) && (!file || file.code === code)) return 'saved';
    if (isBlank(this.puzzle) || code === given) return 'untouched';
    return holds(draft) || holds(resumed) ? 'draft' : 'not kept';
  }

  /** Makes a change, or adds to the last one, as a drag does. False if it changes nothing. */
  change(puzzle: Puzzle, joinsLast = false): boolean {
    if (codeOf(puzzle) === this.code) return false;
    this.advance({ puzzle, identity: this.identity }, joinsLast);
    return true;
  }

  /** Takes back the last change; false if there is none. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  /** Makes the last undone change again; false if there is none. */
  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  /** Turns to another puzzle, which keeps only an empty file. This one's draft stays, for undo. */
  begin(puzzle: Puzzle, name?: string): void {
    const file = this.file?.code === undefined ? this.file : undefined;
    if (codeOf(puzzle) === this.code && this.file === file && this.name === name) return;
    this.storeDraft();
    this.advance({ puzzle, identity: { given: codeOf(puzzle), name: this.untaken(name), file } });
  }

  /** Saves it under a name, in place of any of that name, and to its file. Says what went wrong. */
  save(name: string): string | undefined {
    const { store, code, file, identity } = this;
    const saved = store.write({ entry: store.named(name)?.entry, name, code });
    const { place, problem } = file ? writePuzzle(this.context, file, this.puzzle) : {};
    identity.file = place;
    identity.name = name;
    identity.saved = saved ?? identity.saved;
    identity.given = undefined;
    this.storeDraft();
    const fileName = basename(file?.path ?? '');
    if (problem) return `${saved ? 'In My puzzles, but not' : 'Not'} in ${fileName}: ${problem}.`;
    if (saved) return undefined;
    return `${file ? `In ${fileName}, but not` : 'Not'} in My puzzles: the data folder cannot be written.`;
  }

  /** Writes the draft if the store lacks this puzzle, and removes one that is no longer needed. */
  storeDraft(): void {
    const { store, storage, code, file, identity } = this;
    const { name, draft, resumed } = identity;
    if (storage === 'draft') return;
    if (storage === 'not kept') {
      const written = store.write({
        entry: draft?.entry,
        code,
        name,
        draft: { pid: this.context.processId, file },
      });
      if (!written) return;
      identity.draft = written;
    } else if (draft && store.remove(draft)) identity.draft = undefined;
    const isOurs = resumed && (!this.isOpenElsewhere(resumed) || resumed.code === code);
    if (isOurs && store.has(resumed)) store.remove(resumed);
    identity.resumed = undefined;
  }

  /** Whether the editor that wrote a draft may still be open in another terminal. */
  private isOpenElsewhere({ draft }: StoredPuzzle): boolean {
    const { context } = this;
    return draft !== undefined && draft.pid !== context.processId && context.isRunning(draft.pid);
  }

  /** A name that came with a code must not lead to saving over the player's own puzzle. */
  private untaken(name: string | undefined): string | undefined {
    return name && freeName(name, this.store.takenNames());
  }

  private get step(): Step {
    return { puzzle: this.puzzle, identity: this.identity };
  }

  private advance(step: Step, joinsLast = false): void {
    if (!joinsLast) this.past.push(this.step);
    this.future = [];
    this.moveTo(step);
  }

  private travel(from: Step[], to: Step[]): boolean {
    const step = from.pop();
    if (!step) return false;
    to.push(this.step);
    this.moveTo(step);
    return true;
  }

  private moveTo({ puzzle, identity }: Step): void {
    this.puzzle = puzzle;
    this.identity = identity;
    this.storeDraft();
  }
}

/** Whether a draft is work on that source. One whose file has changed since is not. */
function isDraftOf(candidate: StoredPuzzle, { code, file, stored }: EditorSource): boolean {
  const { draft, entry } = candidate;
  if (!draft || code !== undefined) return false;
  if (stored) return entry === stored.entry;
  if (!file) return true;
  const { path, pick = 1, code: seen } = draft.file ?? {};
  return path === file.path && pick === (file.pick ?? 1) && seen === file.code;
}
