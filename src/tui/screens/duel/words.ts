import type { DuelPreview } from '../../../duel/preview';
import { BOTH_SIDES, type DuelState, otherSide, type Side } from '../../../duel/state';
import { describeEnding, type Names, YOU } from '../../../duel/words';
import { sentences } from '../../../engine/text/sentences';
import type { Action, Keymap } from '../../../play/player/keymap';
import { keyLabel } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import type { Panel } from './view/panel';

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

/** The keys of a person: those of the left player at a shared keyboard, or else the usual ones. */
export function keysOfSeat(keymap: Keymap, isLeftOfTwo: boolean): { aim: string; release: string } {
  const actions: Action[] = isLeftOfTwo
    ? ['leftPlayerLeft', 'leftPlayerRight', 'leftPlayerRelease']
    : ['left', 'right', 'act'];
  const [left, right, release] = actions.map((action) => keyLabel(keymap.keysOf(action)[0]));
  return { aim: `${left} ${right}`, release };
}

/** How a round has ended. With `own`, it is told to the person who played that side. */
export function resultOf(state: DuelState, names: Names, own?: Side): NonNullable<Panel['result']> {
  const { winner, decidedBy, wave } = state;
  if (!winner || !decidedBy || winner === 'draw') {
    const [headline, cause] = describeEnding(state, names);
    return { headline: { text: headline, tone: 'accent' }, notes: [{ text: cause }] };
  }
  const cause = { release: 'The last release', arrival: 'An attack', wave: `Wave ${wave}` };
  const you = own ?? BOTH_SIDES.find((side) => names[side] === YOU);
  const isLost = you === otherSide(winner);
  const whose = isLost ? 'your' : `${names[otherSide(winner)]}'s`;
  return {
    headline: {
      text: you === winner ? 'You win!' : `${names[winner]} wins${isLost ? '.' : '!'}`,
      tone: isLost ? 'bad' : 'good',
    },
    notes: [{ text: `${cause[decidedBy]} filled ${whose} sky.` }],
  };
}
