import type { Action } from '../../../play/player/keymap';
import type { Session } from '../../../play/session/session';
import { keyLabelOf } from '../../widgets/buttons';

/** A line of guidance in a player's first match of a game, which follows what they do. */
export class FirstGameGuide {
  private step: 'start' | 'moved' | 'popped' | 'done';

  constructor(private readonly session: Session) {
    this.step = session.player.needsGuidance(session.match.game.id) ? 'start' : 'done';
  }

  /** Notes a move. From the first one on, no later match is guided. */
  onMove(): void {
    const { match, player } = this.session;
    player.markGuided(match.game.id);
    if (this.step === 'popped' || this.step === 'done') this.step = 'done';
    else this.step = match.state.pops.length > 0 ? 'popped' : 'moved';
  }

  /** What to say now, if anything. */
  text(hasPicked: boolean): string | undefined {
    const { start, picked, moved = start } = this.session.match.game.view.guide;
    const labelOf = (action: Action): string => keyLabelOf(this.session.player.keymap, action);
    const texts = {
      start: (hasPicked && picked) || start,
      moved,
      popped: `That is it! ${labelOf('tip')} gives a tip, ${labelOf('undo')} takes a move back, and ${labelOf('help')} shows the rules.`,
      done: undefined,
    };
    return texts[this.step];
  }
}
