import type { Aim } from '../../../engine/picking/picking';
import type { Session } from '../../../play/session/session';
import type { Note } from '../../widgets/stack';

/** The tip on the screen, from the asking until the player does something else. */
export class TipRequest {
  note: Note | undefined;
  private search: AbortController | undefined;

  constructor(
    private readonly session: Session,
    private readonly onFound: (aim: Aim | undefined) => void,
  ) {}

  get isThinking(): boolean {
    return this.search !== undefined;
  }

  /** Finds a tip, and hands over the aim from which Enter plays it, if it is worth playing. */
  async ask(): Promise<void> {
    if (this.search) return;
    const { signal } = (this.search = new AbortController());
    this.note = { text: 'Thinking…', tone: 'dim' };
    // A thread may fail to start on a crowded machine, which is no reason to end the game.
    const tip = await this.session.tip(signal).catch(() => undefined);
    if (signal.aborted) return;
    this.search = undefined;
    if (!tip) {
      this.note = { text: 'No tip could be worked out.', tone: 'bad' };
      this.onFound(undefined);
      return;
    }
    const { game, state } = this.session.match;
    this.note = { text: `Tip: ${tip.why}.`, tone: tip.isLastResort ? 'accent' : 'good' };
    this.onFound(
      tip.isLastResort ? undefined : game.view.picking.aimAt(state, game.notation.parse(tip.move)),
    );
  }

  /** Takes the tip away, or stops the search for it. */
  clear(): void {
    this.search?.abort();
    this.search = undefined;
    this.note = undefined;
  }
}
