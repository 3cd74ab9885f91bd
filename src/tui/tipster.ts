import type { Cell } from '../engine/board/board';
import type { Session } from '../play/session';
import type { Note } from './draw/panel';
import type { Picker } from './picker';

/** The tip on the screen, from the asking until the player does something else. */
export class Tipster {
  /** The cells of the move. */
  cells: Cell[] | undefined;
  note: Note | undefined;
  private search: AbortController | undefined;

  constructor(
    private readonly session: Session,
    private readonly picker: Picker,
    private readonly onFound: () => void,
  ) {}

  /** Finds a tip, and leaves the cursor where Enter plays it. */
  async ask(): Promise<void> {
    if (this.search) return;
    this.clear();
    this.search = new AbortController();
    this.note = { text: 'Thinking…', tone: 'dim' };
    const tip = await this.session.tip(this.search.signal);
    if (!tip) return;
    this.search = undefined;
    this.cells = this.picker.prepare(this.session.match.game.notation.parse(tip.move));
    this.note = { text: `Tip: ${tip.why}.`, tone: 'good' };
    this.onFound();
  }

  /** Takes the tip away, or stops the search for it. */
  clear(): void {
    this.search?.abort();
    this.search = undefined;
    this.cells = undefined;
    this.note = undefined;
  }
}
