// A game written by hand against bcd0654. It must go on compiling and printing the same, so it is
// never adapted to a later version.
import {
  balloons,
  type BalloonsState,
  findGame,
  type Game,
  GAMES,
  type GameState,
  Match,
  matchFrom,
  type Options,
  Refusal,
  reportOf,
  tipFor,
  type TurnEvent,
} from 'balloon-bash';

const say = (topic: string, ...values: unknown[]) => console.log(topic, JSON.stringify(values));

const at = (col: number) => ({ row: 0, col });

/** Pick the pieces off a row. */
const harvest: Game<GameState, number> = {
  id: 'harvest',
  revision: 3,
  title: 'Harvest',
  summary: 'pick them all',
  setup: {
    options: {
      cols: { type: 'number', label: 'Width', help: 'pieces', range: [1, 6], default: 3 },
      items: { type: 'switch', label: 'Items', help: 'items', default: false, isImplied: true },
      next: { type: 'list', label: 'Next', help: 'colours', range: [1, 9] },
    },
    board: { rows: [1, 1], cols: [1, 6], pieces: [0, 1, 2] },
    complete: (given) => (given.items ? { ...given, cols: 2 } : given),
    withDefaults: (given) => given,
  },
  notation: balloons.notation,
  view: {
    art: { place: 'tiles', shapes: ['toffee'], picture: [[1]] },
    picking: {
      verbs: { step: 'move', act: 'pick' },
      start: () => ({ cursor: at(0) }),
      answer: (_, aim, { kind }) => (kind === 'act' ? { aim, move: aim.cursor.col } : { aim }),
      aimAt: (_, col) => ({ cursor: at(col) }),
    },
    opening: ['rules'],
    ways: [{ mode: 'plain', title: 'Plain', summary: 'the only way' }],
    shapes: ['toffee'],
    cursor: 'cell',
    picture: [[1]],
    rules: [],
    guide: { start: '' },
    lesson: () => ({ id: 'pick', text: 'Pick one.' }),
    fields: ({ score }) => [{ label: 'Score', value: score, meter: { value: score, of: 6 } }],
    decor: () => ({ place: 'deep', endangered: [0] }),
    tellDecor: () => ({ status: 'Calm.' }),
    preview: () => ({ text: '', points: 1 }),
    choose: (_, { col }) => ({ move: col }),
    cellsOf: (_, col) => [at(col)],
    tell: (_, col) => `Picked ${col}.`,
    ending: () => [],
  },
  par: { of: 'moves', appliesTo: () => true, find: () => ({ value: 1, moves: [0] }) },
  scoreSheet: { file: 'harvest.txt', format: (players) => [...players.keys()].join() },
  deal(options, dice) {
    const board = options.board ?? [Array.from({ length: options.cols ?? 0 }, () => dice.color(2))];
    return { options, board, status: 'playing', score: 0, pops: [], dice: dice.state };
  },
  turn(state, col, log) {
    const piece = state.board[0][col];
    if (!piece) return new Refusal('It is picked.');
    log?.push({ kind: 'pop', pieces: [{ ...at(col), piece }], points: piece });
    const board = [state.board[0].map((other, index) => (index === col ? 0 : other))];
    const status = board[0].some(Boolean) ? 'playing' : 'won';
    return { ...state, board, status, score: state.score + piece };
  },
  play(state, col, show) {
    const after = harvest.turn(state, col, undefined);
    if (!(after instanceof Refusal)) show?.({ board: after.board, beat: 'burst' });
    return after;
  },
  moves: ({ board }) => [...board[0].keys()].filter((col) => board[0][col]),
  hint: (state) => ({ move: harvest.moves(state)[0], why: 'it is ripe', isLastResort: false }),
  isEndless: () => false,
};

function playByTips(game: Game, options: Options, most: number): void {
  const match = new Match(game, options, 'own');
  say(game.id, match.game === game, match.game.revision, match.options, match.state.board);
  for (let tip; match.moves.length < most && (tip = tipFor(game, match.state));) {
    const turn = match.play(tip.move);
    if (turn instanceof Refusal) throw new Error(turn.reason);
    const events: TurnEvent[] = turn.events();
    const frames = turn.frames().map(({ beat, board }) => `${beat} ${board.join('/')}`);
    say('  turn', tip, turn.story(), events, frames, turn.state.score, match.play('z'));
  }
  say('  undo', match.undo(2), match.redo()?.move, [...match.rewound().playEach(match.moves)]);
  const report = reportOf(match);
  say('  report', report, matchFrom(game, report, match.redoMoves).redo()?.state.score);
}

playByTips(harvest, {}, 9);
playByTips(harvest, { items: true, next: [4] }, 9);
playByTips(harvest, { cols: 4, board: [[2, 0, 1, 1]] }, 2);

// A built-in game with one member replaced. `play` decides the state, and `turn` the events.
const play: typeof balloons.play = (state, move, show) => {
  const after = balloons.play(state, move, show);
  return after instanceof Refusal ? after : { ...after, score: after.score + 7 };
};
const turn: typeof balloons.turn = (state, move, log) => {
  log?.push({ kind: 'bonus', points: 7 });
  return balloons.turn(state, move, log);
};
const hint = () => ({ move: 1, why: 'always' });
for (const member of [{ play }, { turn }, { hint }]) {
  playByTips({ ...balloons, ...member }, { rows: 6, cols: 2, colors: 2 }, 2);
}

// What the built-in games say of themselves.
for (const game of GAMES) {
  const { view, setup, par, course, scoreSheet, revision } = findGame(game.id);
  const { state, options } = new Match(game, {}, 'looks');
  const [move] = game.moves(state);
  say(game.id, revision, view.art.place, view.art.shapes, view.art.items, view.introPages);
  say(
    '  modes',
    view.ways?.map(({ mode, title }) => [mode, title]),
    view.subtitle?.(options),
  );
  const { step, act, picked } = view.picking.verbs;
  say('  picking', step, act, picked, view.picking.start(state), view.picking.aimAt(state, move));
  say('  answer', view.picking.answer(state, view.picking.aimAt(state, move), { kind: 'act' }));
  say('  more', par?.of, par?.appliesTo(options), course?.winsToOpen, scoreSheet?.file);
  say('  options', setup.options.rows?.type, setup.options.rows?.label, setup.withDefaults({}));
  say(
    '  labels',
    Object.entries(setup.options)
      // A later release may add options, as this one was.
      .filter(([name]) => name !== 'grade')
      .map(([, option]) => option?.label.toLowerCase()),
  );
  say('  search', typeof game.search, typeof game.solutions, game.isEndless?.(options));
}
const puzzle = new Match<BalloonsState, number>(balloons, { mode: 'puzzle', level: 1 }, 'a');
const solution = [...(balloons.solutions?.(puzzle.state) ?? [])].find(Boolean);
say('puzzle', puzzle.state.queue, solution, balloons.par?.find(puzzle.state) === undefined);
