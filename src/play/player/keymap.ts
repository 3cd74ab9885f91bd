import { listOf, quote } from '../../engine/text/words';
import { isObject } from '../../store/json';

/** Where a key is read. One key may mean different things in different scopes. */
export type Scope = 'play' | 'page' | 'replay' | 'plain';

interface Binding {
  /** The first is the one that buttons show. */
  readonly keys: readonly string[];
  readonly scopes: readonly Scope[];
  readonly help: string;
}

const SCREENS: readonly Scope[] = ['play', 'page', 'replay'];
const GAMES: readonly Scope[] = ['play', 'plain'];
const EVERYWHERE: readonly Scope[] = [...SCREENS, 'plain'];

const BINDINGS = {
  up: { keys: ['up', 'k'], scopes: SCREENS, help: 'move up' },
  down: { keys: ['down', 'j'], scopes: SCREENS, help: 'move down' },
  left: { keys: ['left', 'h'], scopes: SCREENS, help: 'move left' },
  right: { keys: ['right', 'l'], scopes: SCREENS, help: 'move right' },
  pageUp: { keys: ['pageup'], scopes: SCREENS, help: 'jump up' },
  pageDown: { keys: ['pagedown'], scopes: SCREENS, help: 'jump down' },
  first: { keys: ['home'], scopes: SCREENS, help: 'jump left' },
  last: { keys: ['end'], scopes: SCREENS, help: 'jump right' },
  act: { keys: ['enter', 'space'], scopes: SCREENS, help: 'release, pick or choose' },
  back: { keys: ['escape'], scopes: SCREENS, help: 'let go, or go back' },
  column: {
    keys: Array.from('1234567890'),
    scopes: ['play', 'page'],
    help: 'release in that column',
  },
  board: { keys: ['b'], scopes: ['plain'], help: 'reads the board' },
  grid: { keys: ['g'], scopes: ['plain'], help: 'prints it as a grid' },
  undo: { keys: ['u'], scopes: GAMES, help: 'undo' },
  redo: { keys: ['r'], scopes: GAMES, help: 'redo' },
  tip: { keys: ['t'], scopes: GAMES, help: 'tip' },
  scores: { keys: ['s'], scopes: [...GAMES, 'page'], help: 'scores' },
  new: { keys: ['n'], scopes: GAMES, help: 'new game' },
  menu: { keys: ['m'], scopes: [...GAMES, 'page'], help: 'menu' },
  setup: { keys: ['e'], scopes: ['play', 'page'], help: 'set up a game' },
  options: { keys: ['o'], scopes: ['play', 'page'], help: 'options' },
  share: { keys: ['c'], scopes: [...GAMES, 'page'], help: 'copy the result' },
  rename: { keys: ['a'], scopes: GAMES, help: 'change the name on a result' },
  watch: { keys: ['w'], scopes: GAMES, help: 'watch how par was made' },
  daily: { keys: ['d'], scopes: ['page'], help: "today's deal" },
  resume: { keys: ['r'], scopes: ['page'], help: 'unfinished games' },
  pause: { keys: ['p'], scopes: ['replay'], help: 'pause' },
  slower: { keys: ['-'], scopes: ['replay'], help: 'slower' },
  faster: { keys: ['+', '='], scopes: ['replay'], help: 'faster' },
  help: { keys: ['?'], scopes: [...GAMES, 'page'], help: 'help' },
  quit: { keys: ['q'], scopes: EVERYWHERE, help: 'quit' },
} satisfies Record<string, Binding>;

/** Something that a player can do with a key. */
export type Action = keyof typeof BINDINGS;

const ACTIONS = Object.keys(BINDINGS) as Action[];
const KEY =
  /^(?:(?:alt-)?[!-~\xa1-\u{10ffff}]|ctrl-[abd-gkn-y]|up|down|left|right|home|end|pageup|pagedown|enter|space|escape|tab|shift-tab|backspace|delete)$/u;

/** Which keys do what. Keys, buttons, the help page and plain play all read it. */
export class Keymap {
  /** What is wrong with the player's own keys, none of which are then used. */
  readonly problem: string | undefined;
  private readonly keys = new Map<Action, readonly string[]>();

  /** `own` is the `keys` of the settings: an action's name to a key, or to a list of keys. */
  constructor(own: unknown = {}) {
    this.problem = this.rebind(own) ?? this.findClash();
    if (this.problem) this.keys.clear();
  }

  keysOf(action: Action): readonly string[] {
    return this.keys.get(action) ?? BINDINGS[action].keys;
  }

  /** The actions of a scope, in the order of the help. */
  actionsIn(scope: Scope): Action[] {
    const bindings: Record<Action, Binding> = BINDINGS;
    return ACTIONS.filter((action) => bindings[action].scopes.includes(scope));
  }

  /** What a key does. A capital that is bound to nothing acts as its small letter. */
  actionOf(key: string, scope: Scope): Action | undefined {
    const find = (wanted: string): Action | undefined =>
      this.actionsIn(scope).find((action) => this.keysOf(action).includes(wanted));
    return find(key === ' ' ? 'space' : key) ?? find(key.toLowerCase());
  }

  private rebind(own: unknown): string | undefined {
    if (!isObject(own)) {
      return '"keys" must be an object, such as { "undo": "z" }';
    }
    for (const [name, value] of Object.entries(own)) {
      const action = ACTIONS.find((known) => known === name);
      if (!action) return `there is no action ${quote(name)}; choose ${listOf(ACTIONS, 'or')}`;
      const keys = [value]
        .flat()
        .map((key: unknown) => (typeof key === 'string' ? key : JSON.stringify(key)));
      const wrong = keys.length === 0 ? '' : keys.find((key) => !KEY.test(key));
      if (wrong !== undefined) {
        return `${quote(wrong)} is no key for ${action}; give a character, or a name such as "tab"`;
      }
      this.keys.set(action, keys);
    }
    return undefined;
  }

  private findClash(): string | undefined {
    for (const [action, keys] of this.keys) {
      const rivals = BINDINGS[action].scopes.flatMap((scope) => this.actionsIn(scope));
      for (const key of keys) {
        const rival = rivals.find((other) => other !== action && this.keysOf(other).includes(key));
        if (rival) {
          return `${quote(key)} is the key of both ${action} and ${rival}; rebind one of them`;
        }
      }
    }
    return undefined;
  }
}

/** What an action does, in a few words. */
export function helpOf(action: Action): string {
  return BINDINGS[action].help;
}
