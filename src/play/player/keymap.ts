import { isObject } from '../../engine/arguments';
import { listOf, quote } from '../../engine/text/words';

/** Where a key is read. One key may mean different things in different scopes. `home` is for the first screen and Today. */
export type Scope =
  'play' | 'page' | 'home' | 'replay' | 'review' | 'duel' | 'voyage' | 'editor' | 'plain';

interface Binding {
  /** The first is the one that buttons show. */
  readonly keys: readonly string[];
  readonly scopes: readonly Scope[];
  readonly help: string;
}

const PAGES: readonly Scope[] = ['page', 'home'];
const SCREENS: readonly Scope[] = [
  'play',
  ...PAGES,
  'replay',
  'review',
  'duel',
  'voyage',
  'editor',
];
const GAMES: readonly Scope[] = ['play', 'voyage', 'plain'];
const ALL_GAMES: readonly Scope[] = [...GAMES, 'duel'];
const EVERYWHERE: readonly Scope[] = [...SCREENS, 'plain'];

function editorKey(keys: readonly string[], help: string): Binding {
  return { keys, scopes: ['editor'], help };
}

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
    scopes: ['play', 'page', 'duel', 'voyage', 'editor'],
    help: 'release in that column',
  },
  board: { keys: ['b'], scopes: ['plain'], help: 'reads the board' },
  grid: { keys: ['g'], scopes: ['plain'], help: 'prints it as a grid' },
  undo: { keys: ['u'], scopes: [...ALL_GAMES, 'editor'], help: 'undo' },
  redo: { keys: ['r'], scopes: [...GAMES, 'editor'], help: 'redo' },
  restart: { keys: ['f'], scopes: ['play', 'plain'], help: 'restart this deal' },
  tip: { keys: ['t'], scopes: [...ALL_GAMES, 'editor'], help: 'tip' },
  scores: { keys: ['s'], scopes: [...GAMES, 'page'], help: 'scores' },
  new: { keys: ['n'], scopes: ['play', 'plain', 'duel', 'editor'], help: 'new game' },
  menu: { keys: ['m'], scopes: [...ALL_GAMES, ...PAGES], help: 'menu' },
  setup: { keys: ['e'], scopes: ['play', 'page', 'editor'], help: 'set up a game' },
  options: { keys: ['o'], scopes: ['play', 'page', 'duel', 'voyage'], help: 'options' },
  share: { keys: ['c'], scopes: [...ALL_GAMES, ...PAGES, 'editor'], help: 'copy the result' },
  rename: { keys: ['a'], scopes: GAMES, help: 'change the name on a result' },
  watch: { keys: ['w'], scopes: ['play', 'plain'], help: 'watch how par was made' },
  review: {
    keys: ['v'],
    scopes: EVERYWHERE.filter((scope) => scope !== 'home'),
    help: 'review the game',
  },
  mistake: { keys: ['n', 'tab'], scopes: ['review'], help: 'go to the next mistake' },
  practice: { keys: ['t'], scopes: ['review'], help: 'try again from here' },
  daily: { keys: ['d'], scopes: PAGES, help: "today's deal" },
  resume: { keys: ['r'], scopes: PAGES, help: 'unfinished games' },
  voyage: { keys: ['v'], scopes: ['home'], help: 'the voyage' },
  duel: { keys: ['u'], scopes: ['home'], help: 'the duel' },
  lobby: { keys: ['@'], scopes: ['home'], help: "a server's lobby" },
  spectate: { keys: ['w'], scopes: ['page'], help: "watch a player's games" },
  decline: { keys: ['x'], scopes: ['page'], help: 'decline a challenge' },
  playRival: { keys: ['p'], scopes: ['page'], help: 'play a rival while you wait' },
  nextDaily: { keys: ['tab'], scopes: ['home'], help: 'choose the next daily' },
  pause: { keys: ['p'], scopes: ['replay', 'duel'], help: 'pause' },
  leftPlayerLeft: { keys: ['a'], scopes: ['duel'], help: 'the left player aims left' },
  leftPlayerRight: { keys: ['d'], scopes: ['duel'], help: 'the left player aims right' },
  leftPlayerRelease: { keys: ['w', 's'], scopes: ['duel'], help: 'the left player releases' },
  inspect: { keys: ['i', 'tab'], scopes: ['voyage'], help: 'explain the next charm' },
  reroll: { keys: ['e'], scopes: ['voyage'], help: 'pay for new offers' },
  nextSky: { keys: ['n'], scopes: ['voyage'], help: 'leave the shop' },
  erase: editorKey(['x', 'delete', 'backspace'], 'erase'),
  bomb: editorKey(['b'], 'paint bombs'),
  present: editorKey(['g'], 'paint presents'),
  fewerRows: editorKey(['-'], 'a row fewer'),
  moreRows: editorKey(['+', '='], 'a row more'),
  fewerColumns: editorKey(['<', ','], 'a column fewer'),
  moreColumns: editorKey(['>', '.'], 'a column more'),
  diagonals: editorKey(['d'], 'switch diagonals'),
  chains: editorKey(['a'], 'switch chains'),
  symmetry: editorKey(['w'], 'paint both sides at once'),
  mirror: editorKey(['m'], 'swap left and right'),
  findQueue: editorKey(['f'], 'find a queue'),
  try: editorKey(['p'], 'play the puzzle, and come back'),
  save: editorKey(['s'], 'save the puzzle'),
  myPuzzles: { keys: ['y'], scopes: ['page', 'editor'], help: 'my puzzles' },
  slower: { keys: ['-'], scopes: ['replay'], help: 'slower' },
  faster: { keys: ['+', '='], scopes: ['replay'], help: 'faster' },
  learn: { keys: ['i'], scopes: [...PAGES, 'plain'], help: 'a short lesson' },
  help: { keys: ['?'], scopes: [...ALL_GAMES, ...PAGES, 'editor'], help: 'help' },
  quit: { keys: ['q'], scopes: EVERYWHERE, help: 'quit' },
} satisfies Record<string, Binding>;

/** Something that a player can do with a key. */
export type Action = keyof typeof BINDINGS;

const ACTIONS = Object.keys(BINDINGS) as Action[];
const ARROWS: readonly Action[] = ['up', 'down', 'left', 'right'];
const LEFT_PLAYER: readonly Action[] = ['leftPlayerLeft', 'leftPlayerRight', 'leftPlayerRelease'];
/** For an action that has lost its keys, and finds no free letter in its name. */
const SPARE_KEYS = 'zxyqjkvbgpwfuhlmcdrnstioae;/[],.!@#$%^&*()_:{}|~';
const KEY =
  /^(?:(?:alt-)?[!-~\xa1-\u{10ffff}]|ctrl-[abd-gkn-y]|up|down|left|right|home|end|pageup|pagedown|enter|space|escape|tab|shift-tab|backspace|delete)$/u;

/** Something in the player's own keys that cannot be used. */
export interface KeyProblem {
  /** The name in `keys` that it stands under, unless it concerns all of `keys`. */
  readonly name?: string;
  readonly text: string;
}

/** Which keys do what. Keys, buttons, the help page and plain play all read it. */
export class Keymap {
  /** The player's keys that were refused. Their other keys still apply. */
  readonly problems: KeyProblem[] = [];
  private readonly keys = new Map<Action, readonly string[]>();
  private readonly ownActions: readonly Action[];
  private shared: Keymap | undefined;

  /**
   * `own` is the `keys` of the settings: an action's name to a key, or to a list of keys. The
   * player's keys are given out first, so no default key, old or new, can take one from them.
   */
  constructor(own: unknown = {}) {
    if (isObject(own)) for (const [name, keys] of Object.entries(own)) this.bindOwn(name, keys);
    else this.problems.push({ text: '"keys" must be an object, such as { "undo": "z" }' });
    this.ownActions = [...this.keys.keys()];
    this.bindRest();
  }

  /**
   * The keys where two share the keyboard. Space is the left player's, unless the player has given
   * it a use. If the player steers with letters of the left player, as with WASD, those go back to
   * the left player, and the right player has the arrows.
   */
  get forTwo(): Keymap {
    if (this.shared) return this.shared;
    const shared = (this.shared = new Keymap());
    for (const [action, keys] of this.keys) shared.keys.set(action, keys);
    const left = LEFT_PLAYER.filter((action) => !this.ownActions.includes(action));
    const letters = left.flatMap((action) => BINDINGS[action].keys);
    const steering = ARROWS.flatMap((action) => this.keysOf(action));
    if (steering.some((key) => letters.includes(key.toLowerCase()))) {
      for (const action of [...ARROWS, ...left]) shared.keys.delete(action);
      shared.bindRest();
    }
    const [act, ...others] = this.keysOf('act');
    if (others.includes('space') && !this.ownActions.includes('act')) {
      shared.keys.set('act', [act]);
      shared.keys.set('leftPlayerRelease', [...shared.keysOf('leftPlayerRelease'), 'space']);
    }
    return shared;
  }

  /** An action's keys. There is always a first, which is empty if no key at all was free. */
  keysOf(action: Action): readonly string[] {
    return this.keys.get(action) ?? [''];
  }

  /** The actions of a scope, in the order of the help. */
  actionsIn(scope: Scope): Action[] {
    return ACTIONS.filter((action) => scopesOf(action).includes(scope));
  }

  /** What a key does. A letter acts in either case, unless each has its own action. */
  actionOf(key: string, scope: Scope): Action | undefined {
    if (key === '') return undefined;
    const find = (wanted: string): Action | undefined => this.ownerOf(wanted, [scope]);
    return find(key === ' ' ? 'space' : key) ?? find(key.toLowerCase()) ?? find(key.toUpperCase());
  }

  private bindOwn(name: string, value: unknown): void {
    const refuse = (text: string): void => void this.problems.push({ name, text });
    const action = ACTIONS.find((known) => known === name);
    if (!action) {
      return refuse(`there is no action ${quote(name)}; choose ${listOf(ACTIONS, 'or')}`);
    }
    const given = [value].flat().map(parseKey);
    const keys = (given.length > 0 ? given : ['']).filter((key) => {
      const owner = this.ownerOf(key, scopesOf(action));
      if (!KEY.test(key)) {
        refuse(`${quote(key)} is no key for ${action}; give a character, or a name such as "tab"`);
      } else if (owner) {
        refuse(`${quote(key)} is the key of both ${owner} and ${action}; ${owner} keeps it`);
      }
      return KEY.test(key) && !owner;
    });
    if (keys.length > 0) this.keys.set(action, keys);
  }

  /** Gives the other actions their default keys, and then a free key to each that has none left. */
  private bindRest(): void {
    const rest = ACTIONS.filter((action) => !this.keys.has(action));
    const free = rest.map((action) => this.freeDefaults(action));
    rest.forEach((action, index) => this.keys.set(action, free[index]));
    for (const action of rest.filter((each) => this.keysOf(each).length === 0)) {
      const wanted = Array.from(action.toLowerCase() + SPARE_KEYS);
      this.keys.set(action, [wanted.find((key) => this.isFreeInBothCases(key, action)) ?? '']);
    }
  }

  private isFreeInBothCases(key: string, action: Action): boolean {
    return ![key, key.toUpperCase()].some((each) => this.ownerOf(each, scopesOf(action)));
  }

  /** The default keys that the player has not taken. Their capital leaves a default its small letter. */
  private freeDefaults(action: Action): readonly string[] {
    const { keys } = BINDINGS[action];
    const isFree = (key: string): boolean => !this.ownerOf(key, scopesOf(action));
    // A digit's place in the list is its column, so the others must not move up.
    if (action === 'column') return keys.map((key) => (isFree(key) ? key : ''));
    return keys.filter(isFree);
  }

  private ownerOf(key: string, scopes: readonly Scope[]): Action | undefined {
    for (const [action, keys] of this.keys) {
      if (keys.includes(key) && scopesOf(action).some((one) => scopes.includes(one))) return action;
    }
    return undefined;
  }
}

function scopesOf(action: Action): readonly Scope[] {
  return BINDINGS[action].scopes;
}

/** A key as people write it, such as "Ctrl+R", "Esc" or 1, by its name here. */
function parseKey(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const alt = /^alt[+-](.)$/iu.exec(text);
  if (alt) return `alt-${alt[1]}`;
  if (/^.$/u.test(text)) return text === ' ' ? 'space' : text;
  return text.toLowerCase().replace('+', '-').replace(/^esc$/, 'escape');
}

/** What an action does, in a few words. */
export function helpOf(action: Action): string {
  return BINDINGS[action].help;
}
