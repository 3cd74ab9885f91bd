import type { Seat } from '../../../engine/match/versus';
import { sentences } from '../../../engine/text/sentences';
import type { DuelPreview } from '../../../games/duel/preview';
import type { Action, Keymap } from '../../../play/player/keymap';
import type { Session } from '../../../play/session/session';
import { keyLabelOf } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';

/** What a release would do, in few enough words to read at a glance. */
export function previewNote({ popping = [], ...preview }: DuelPreview): Note {
  const { canceled, sent, arriving, isFatal } = preview;
  if (isFatal) return { text: 'That column loses!', tone: 'bad' };
  if (arriving > 0) return { text: `Lets ${arriving} in.`, tone: 'bad' };
  const text = sentences(
    popping.length > 0 && `Pops ${popping.length}.`,
    canceled > 0 && `Cancels ${canceled}.`,
    sent > 0 && `Sends ${sent}.`,
  );
  return { text, tone: canceled + sent > 0 ? 'good' : undefined };
}

/** The keys that a duel is played with, which depend on whether two share the keyboard. */
export function keymapFor(own: Keymap, { seats }: Session): Keymap {
  return seats.length > 1 ? own.forTwo : own;
}

/** The keys of a person: those of the left player at a shared keyboard, or else the usual ones. */
export function keysOfSeat(
  own: Keymap,
  session: Session,
  side: Seat,
): { aim: string; release: string } {
  const keymap = keymapFor(own, session);
  const actions: Action[] =
    session.seats.length > 1 && side === 'a'
      ? ['leftPlayerLeft', 'leftPlayerRight', 'leftPlayerRelease']
      : ['left', 'right', 'act'];
  const [left, right, release] = actions.map((action) => keyLabelOf(keymap, action));
  return { aim: `${left} ${right}`, release };
}
