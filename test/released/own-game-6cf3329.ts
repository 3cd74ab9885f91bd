// A game written by hand against 6cf3329. It must go on compiling and printing the same, so it is
// never adapted to a later version.
import {
  balloons,
  type Board,
  candy,
  type Frame,
  type Game,
  GAMES,
  type GameState,
  lines,
  Match,
  matchFrom,
  type Options,
  Refusal,
  reportOf,
  tipFor,
} from 'balloon-bash';

const say = (topic: string, ...values: unknown[]) => console.log(topic, JSON.stringify(values));

interface Lamps extends GameState {
  readonly options: Options & { readonly cols: number; readonly next: readonly number[] };
  readonly level: number;
}

/** Light every lamp, on two levels. It is a class, so its methods are not its own members. */
class LampsGame {
  id = 'lamps';
  title = 'Lamps';
  summary = 'light them all';
  setup: Game<Lamps, number>['setup'] = {
    options: {
      cols: { help: 'lamps', range: [2, 5] },
      next: { help: 'colours', range: [1, 9] },
      mode: { help: 'mood', choices: ['calm', 'wild'] },
      items: { help: 'a switch' },
    },
    board: { rows: [1, 1], cols: [2, 5], pieces: [0, 1], check: (board: Board) => board.pop },
    withDefaults: (given) => ({ cols: 2, next: [7], ...given }),
  };
  notation = {
    help: 'a letter',
    separator: / /,
    parse: (text: string) => ('abcde'.includes(text) ? 'abcde'.indexOf(text) : new Refusal('No.')),
    format: (col: number) => 'abcde'[col],
  };
  view: Game<Lamps, number>['view'] = {
    shapes: ['diamond'],
    cursor: 'cell',
    picture: [[1, 0]],
    rules: [],
    guide: { start: '' },
    fields: ({ level }) => [{ label: 'Level', value: level }],
    decor: () => ({ backdrop: 'plain' }),
    preview: () => ({ text: '' }),
    choose: (_, { col }) => ({ move: col }),
    dragTo: (_, from) => from,
    cellsOf: (_, col) => [{ row: 0, col }],
    tell: (_, col, after) => `Lamp ${col} makes ${after.score}.`,
    ending: () => [],
  };
  private worth = 5;

  deal(options: Lamps['options'], dice: Parameters<Game['deal']>[1]): Lamps {
    const board = options.board ?? [Array<number>(options.cols).fill(0)];
    const score = dice.below(100);
    return { options, board, status: 'playing', score, pops: [], dice: dice.state, level: 1 };
  }

  play(state: Lamps, col: number, show: ((frame: Frame) => void) | undefined): Lamps | Refusal {
    if (state.board[0][col] !== 0) return new Refusal('It is lit.');
    const board = [[...state.board[0]]];
    for (const piece of [-1, state.options.next[0]]) {
      board[0][col] = piece;
      show?.({ board, beat: 'land', focus: { row: 0, col } });
    }
    const status = board[0].includes(0) ? 'playing' : state.level < 2 ? 'level-won' : 'won';
    const pops = [{ count: 1, points: this.worth }];
    return { ...state, board, status, pops, score: state.score + this.worth };
  }

  moves({ board }: Lamps): number[] {
    return [...board[0].keys()].filter((col) => board[0][col] === 0);
  }

  proceed(state: Lamps): Lamps {
    return { ...state, board: [state.board[0].map(() => 0)], level: 2, status: 'playing' };
  }

  facts({ level }: Lamps) {
    return { level };
  }

  hint(state: Lamps) {
    return { move: this.moves(state)[0], why: 'it is dark' };
  }
}

function playByTips(game: Game | LampsGame, options: Options, most: number): void {
  const match = new Match(game, options, 'own');
  say(game.id, Object.is(match.game, game), match.options, match.state.board);
  for (let tip; match.moves.length < most && (tip = tipFor(game, match.state));) {
    const turn = match.play(tip.move);
    if (turn instanceof Refusal) throw new Error(turn.reason);
    const frames = turn.frames().map(({ beat, board }) => `${beat} ${board.join('/')}`);
    say('  turn', tip, turn.story(), frames, turn.state.score, match.play('z'));
  }
  say('  undo', match.undo(2), match.redo()?.move, match.lastPop, match.rewound().redoMoves);
  const report = reportOf(match);
  say('  report', report, matchFrom(game, report, match.redoMoves).redo()?.state.score);
}

playByTips(new LampsGame(), {}, 9);
playByTips(new LampsGame(), { cols: 3, next: [2, 3], mode: 'wild', items: true }, 2);
playByTips(new LampsGame(), { cols: 3, board: [[1, 0, 0]] }, 2);

const lamps = new LampsGame();
const plain: Game<Lamps, number> = {
  id: 'plain',
  title: 'Plain lamps',
  summary: 'the same as an object, with one level',
  setup: lamps.setup,
  notation: lamps.notation,
  view: lamps.view,
  deal: (options, dice) => ({ ...lamps.deal(options, dice), level: 2 }),
  play: (state, col, show) => lamps.play(state, col, show),
  moves: (state) => lamps.moves(state),
  hint: (state) => lamps.hint(state),
};
const all = [...GAMES];
all.push(plain);
playByTips(all[all.indexOf(plain)], {}, 9);

// A built-in game with one member replaced.
const small = { rows: 4, cols: 2 };
playByTips({ ...balloons, hint: () => ({ move: 1, why: 'always' }) }, { ...small, rows: 6 }, 2);
const withDefaults = (given: Options) => balloons.setup.withDefaults({ ...small, ...given });
say(
  'defaults',
  new Match({ ...balloons, setup: { ...balloons.setup, withDefaults } }, {}, 'a').state.board,
);

// What the built-in games say of their looks.
for (const game of GAMES) {
  const { view, setup, levelScoreFile } = game;
  const { state } = new Match(game, {}, 'looks');
  say(game.id, view.shapes, view.cursor, view.confirm, view.titlePage, view.items);
  say('  more', setup.asksSize, levelScoreFile, view.decor?.(state).backdrop, view.picture.length);
  const [move] = game.moves(state);
  let picked;
  for (const cell of view.cellsOf(state, move)) {
    const choice = view.choose(state, cell, picked);
    say('  choice', choice);
    if ('picked' in choice) picked = choice.picked;
  }
  if (game === lines || game === candy) {
    const [from] = view.cellsOf(state, move);
    const pointers = [from, { row: 6, col: 5 }, { row: from.row + 1, col: from.col + 1 }];
    say('  drag', ...pointers.map((pointer) => view.dragTo?.(state, from, pointer)));
  } else say('  drag', typeof view.dragTo);
}
for (const level of [1, 3]) {
  const decor = (candy as Game).view.decor?.(new Match(candy, { level }, 'a').state);
  say('locked', decor?.backdrop, decor?.locked?.length);
}
