import type { PlayContext } from '../../play/play-context';
import { type Action, helpOf, type Keymap } from '../../play/player/keymap';
import type { LineReader } from '../line-reader';

/** A line of input, and the action that it names, if any. */
export interface InputLine {
  readonly line: string;
  readonly action?: Action;
}

/** Reads what the player types: an action by its key or by its name, or anything else. */
export class Prompt {
  /** Set once a connection has failed, which the exit status tells. */
  hasFailed = false;
  /** A read that is under way. */
  private reading: Promise<string | undefined> | undefined;

  constructor(
    private readonly context: PlayContext,
    private readonly input: LineReader,
  ) {}

  private get keymap(): Keymap {
    return this.context.player.keymap;
  }

  /** Set once play has been ended from outside, after which no line may be acted on. */
  get isClosed(): boolean {
    return this.input.isClosed;
  }

  /** Reads a line. The end of the input, or `exit`, counts as `quit`. */
  async next(): Promise<InputLine> {
    const line = await this.read();
    this.reading = undefined;
    if (line === undefined || this.isClosed) return { line: '', action: 'quit' };
    if (line === 'exit') return { line, action: 'quit' };
    const named = this.keymap.actionsIn('plain').find((action) => action === line);
    return { line, action: named ?? this.keymap.actionOf(line, 'plain') };
  }

  /**
   * Waits for something else to happen. A person may type a line meanwhile, but a script's lines
   * wait for their turn, unless one `isAsked` for. A line that comes too late is left for the next call.
   */
  async nextUnless(event: Promise<unknown>, isAsked = false): Promise<InputLine | undefined> {
    if (!isAsked && !this.context.terminal.stdin.isTTY) return event.then(() => undefined);
    const hasLine = await Promise.race([this.read().then(() => true), event.then(() => false)]);
    return hasLine ? this.next() : undefined;
  }

  /** What to type for an action. A key such as Tab cannot be typed as a line, but a name can. */
  keyOf(action: Action): string {
    return this.keymap.keysOf(action).find((key) => /^.$/u.test(key)) ?? action;
  }

  /** "m opens the menu, and q quits." */
  get waysOut(): string {
    return `${this.keyOf('menu')} opens the menu, and ${this.keyOf('quit')} quits.`;
  }

  /** "u undo, r redo." */
  describeKeys(actions: readonly Action[]): string {
    return `${actions.map((action) => `${this.keyOf(action)} ${helpOf(action)}`).join(', ')}.`;
  }

  private read(): Promise<string | undefined> {
    return (this.reading ??= this.input.next());
  }
}
