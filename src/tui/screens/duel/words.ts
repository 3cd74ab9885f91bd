import type { DuelPreview } from '../../../duel/preview';
import { type DuelState, forBothSides, otherSide, type Side } from '../../../duel/state';
import { describeEnding, type Names, YOU } from '../../../duel/words';
import { sentences } from '../../../engine/text/sentences';
import type { DuelSession } from '../../../play/duel/session';
import type { Action, Keymap } from '../../../play/player/keymap';
import { keyLabelOf } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import type { DuelPanel } from './view/panel';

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
export function keymapFor(own: Keymap, { localSides }: DuelSession): Keymap {
  return localSides.length > 1 ? own.forTwo : own;
}

/** The keys of a person: those of the left player at a shared keyboard, or else the usual ones. */
export function keysOfSeat(
  own: Keymap,
  session: DuelSession,
  side: Side,
): { aim: string; release: string } {
  const keymap = keymapFor(own, session);
  const actions: Action[] =
    session.localSides.length > 1 && side === 'a'
      ? ['leftPlayerLeft', 'leftPlayerRight', 'leftPlayerRelease']
      : ['left', 'right', 'act'];
  const [left, right, release] = actions.map((action) => keyLabelOf(keymap, action));
  return { aim: `${left} ${right}`, release };
}

/** How a round has ended. With `own`, it is told to the person who played that side. */
export function resultOf(
  state: DuelState,
  names: Names,
  own?: Side,
): NonNullable<DuelPanel['result']> {
  const told = forBothSides((side) => (side === own ? YOU : names[side]));
  const [text, cause] = describeEnding(state, told);
  const { winner = 'draw' } = state;
  const tone = winner === 'draw' ? 'accent' : told[otherSide(winner)] === YOU ? 'bad' : 'good';
  return { headline: { text, tone }, notes: [{ text: cause }] };
}
