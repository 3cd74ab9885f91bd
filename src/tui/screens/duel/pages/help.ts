import { Match } from '../../../../engine/match/match';
import { duel } from '../../../../games/duel';
import { RULES } from '../../../../games/duel/words';
import type { Action, Keymap } from '../../../../play/player/keymap';
import { HOLD_MS, NEXT_BALLOON_MS } from '../../../../play/table/round-clock';
import type { App } from '../../../screen';
import { keyLabel } from '../../../widgets/buttons';
import { type Block, gap, noteBlock } from '../../../widgets/stack';
import { HelpScreen } from '../../help/help';
import type { HelpPage } from '../../help/help-page';
import { PicturePage } from '../../help/picture-page';
import { wordsPage } from '../../help/word-pages';
import { duelExamples } from './examples';

const HOLD = `In a live duel, your next balloon is ready ${NEXT_BALLOON_MS / 1000} s after a release. One that is held for ${HOLD_MS / 1000} s goes where it is aimed.`;
const MOUSE = 'The mouse plays the sky that it is over. A digit releases in its column.';
const KEY_WIDTH = 20;

/** Each line has some actions, and what they do. */
type KeyLines = readonly (readonly [actions: readonly Action[], does: string])[];

const USUAL: KeyLines = [
  [['left', 'right'], 'aim'],
  [['act', 'up'], 'release'],
];
const LEFT: KeyLines = [
  [['leftPlayerLeft', 'leftPlayerRight'], 'aim'],
  [['leftPlayerRelease'], 'release'],
];
const BOTH: KeyLines = [
  [['pause', 'back'], 'pause a live duel'],
  [['undo', 'tip'], 'undo and tip, against a rival by turns'],
  [['menu', 'options'], 'menu and options'],
];

/** The duel's rules as pictures and in full, and its keys. */
export class DuelHelpScreen extends HelpScreen {
  constructor(app: App) {
    const pictures = new PicturePage(app, duel, duelExamples());
    super(app, new Match(duel, {}, ''), [
      pictures,
      wordsPage([...RULES, HOLD]),
      keysPage(app.player.keymap),
    ]);
  }
}

function keysPage(own: Keymap): HelpPage {
  const { forTwo } = own;
  const sections: [heading: string, keymap: Keymap, lines: KeyLines][] = [
    ['Alone', own, USUAL],
    ['On the right', forTwo, USUAL],
    ['On the left, where two share the keyboard', forTwo, LEFT],
    ['For both', own, BOTH],
  ];

  return {
    name: 'keys',
    blocks(canvas, area) {
      const line = (keymap: Keymap, actions: readonly Action[], does: string): Block => ({
        height: 1,
        draw(y) {
          const keys = actions.flatMap((action) => keymap.keysOf(action)).map(keyLabel);
          const style = { ink: canvas.look.palette.accent, bold: true };
          const end = canvas.text(area.x + 2, y, keys.join(' '), style);
          canvas.text(Math.max(end + 1, area.x + KEY_WIDTH), y, does);
        },
      });
      const groups = sections.flatMap(([heading, keymap, lines]) => [
        noteBlock(canvas, area, { text: heading, tone: 'dim' }),
        ...lines.map(([actions, does]) => line(keymap, actions, does)),
        gap(),
      ]);
      return [...groups, noteBlock(canvas, area, { text: MOUSE })];
    },
  };
}
