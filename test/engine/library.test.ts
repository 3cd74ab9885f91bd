import * as bash from '../../src';
import { balloons, defineGame, GAMES, InputError, lines, Match, Refusal } from '../../src';
import * as engine from '../../src/games';

const match = () => new Match(balloons, {}, 'a');
const record = () => bash.reportOf(match().playAll(['1']));

test('a built-in game is one object everywhere, and is the engine’s own', () => {
  expect(GAMES).toHaveLength(engine.GAMES.length);
  GAMES.forEach((game, index) => {
    expect(bash.findGame(game.id)).toBe(game);
    expect(bash[game.id]).toBe(game);
    expect(new Match(game, {}, 'a').rewound().game).toBe(game);
    expect(game).toBe(engine.GAMES[index]);
  });
});

test('defineGame makes a house rule of a replaced turn', () => {
  const turn = (state, col, log) => ({ ...balloons.turn(state, col, log), score: 7 });
  const played = new Match(defineGame({ ...balloons, turn }), {}, 'a').play('1');
  expect(played.state.score).toBe(7);
  expect(played.frames()).toEqual(match().play('1').frames());
});

test('a game with columns but no rows takes its width from a given board', () => {
  const cols = { ...balloons.setup.options.cols, modes: undefined };
  const game = defineGame({ ...balloons, setup: { ...balloons.setup, options: { cols } } });
  const board = bash.parseBoard('12\n00\n00\n00').board;
  expect(new Match(game, { board }, 'a').rewound().options.cols).toBe(2);
});

test('a number is the seed, or the move, of its text', () => {
  const reports = [1, 2, 42].map((seed) =>
    bash.reportOf(new Match(balloons, {}, seed).playAll([3])),
  );
  expect(reports[2]).toEqual(bash.reportOf(new Match(balloons, {}, '42').playAll(['3'])));
  expect(new Set(reports.map(({ board }) => String(board))).size).toBe(3);
  expect(bash.reportOf(bash.matchFrom(balloons, { ...reports[2], seed: 42 }))).toEqual(reports[2]);
});

const WRONG = [
  undefined,
  null,
  NaN,
  1.5,
  -1,
  true,
  'x',
  [],
  [null],
  [[null]],
  {},
  () => 0,
  Symbol(),
];

test.each(WRONG.map((move) => [move]))('play(%p) is refused, and changes nothing', (move) => {
  const played = match();
  const refusal = played.play(move);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.reason).toContain('give a column');
  expect(played.moves).toEqual([]);
});

const board = () => [
  [1, -1],
  [0, 2],
];

/** For each function, a call that works, with the name of each argument. */
const CALLS = {
  calcPoints: () => ({ balloons: 3 }),
  canMoveUp: () => ({ board: board(), row: 1, col: 1 }),
  defineGame: () => ({ rules: balloons }),
  dealPuzzle: () => ({ grade: 1, seed: 'a' }),
  puzzleOfCode: () => ({
    code: bash.reportOf(new Match(balloons, { mode: 'puzzle', level: 1 }, 'a')).code,
  }),
  findGame: () => ({ id: 'lines' }),
  flipNegativeBack: () => ({ board: board() }),
  formatBoard: () => ({ board: board() }),
  hasMatchingNeighbor: () => ({ board: board(), row: 0, col: 0, around: bash.SIDES }),
  isColorOnBoard: () => ({ board: board(), color: 1 }),
  Match: () => ({ game: balloons, options: {}, seed: 'a' }),
  matchFrom: () => ({ game: balloons, record: record(), redo: ['2'] }),
  moveUp: () => ({ board: board(), row: 1, col: 1 }),
  parseBoard: () => ({ text: '12' }),
  printBoard: () => ({ board: board() }),
  removeMarked: () => ({ board: board() }),
  reportOf: () => ({ match: match() }),
  reviewMatch: () => ({ match: match() }),
  rivalMove: () => ({ level: 1, state: new Match(bash.duel, {}, 'a').state, side: 'b' }),
  spreadMarked: () => ({ board: board(), around: bash.SIDES }),
  tipFor: () => ({ game: balloons, state: new Match(balloons, { rows: 4, cols: 1 }, 'a').state }),
};

function errorOf(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    return error;
  }
}

test('every exported function is tried with wrong arguments', () => {
  const functions = Object.keys(bash).filter((name) => typeof bash[name] === 'function');
  expect(functions.sort()).toEqual([...Object.keys(CALLS), 'InputError', 'Refusal'].sort());
});

test.each(Object.keys(CALLS))('%s names a wrong argument, and fails in no other way', (name) => {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  const call = (args) => (name === 'Match' ? new Match(...args) : bash[name](...args));
  const errorWith = (change) => errorOf(() => call(Object.values({ ...CALLS[name](), ...change })));
  try {
    expect(errorWith({})).toBeUndefined();
    for (const argument of Object.keys(CALLS[name]())) {
      expect(errorWith({ [argument]: null }).message).toMatch(new RegExp(`^${argument} must be`));
      const errors = WRONG.map((value) => errorWith({ [argument]: value }));
      expect(errors.filter((error) => error && !(error instanceof InputError))).toEqual([]);
    }
  } finally {
    write.mockRestore();
  }
});

test.each(GAMES)('$title fails on a wrong option or record field only by an InputError', (game) => {
  const good = bash.reportOf(new Match(game, {}, 'a'));
  const errors = WRONG.flatMap((value) => [
    ...[...Object.keys(game.setup.options), 'board'].map((name) =>
      errorOf(() => new Match(game, { [name]: value }, 'a')),
    ),
    ...['revision', 'seed', 'options', 'moves'].map((name) =>
      errorOf(() => bash.matchFrom(game, { ...good, [name]: value })),
    ),
  ]);
  expect(errors.filter((error) => error && !(error instanceof InputError))).toEqual([]);
});

test.each([
  [() => new Match(balloons, {}), 'seed must be text or a number, not undefined'],
  [() => new Match('balloons', {}, 'a'), 'game must be an object, not "balloons"'],
  [() => new Match({ ...balloons, deal: 1 }, {}, 'a'), 'game.deal must be a function, not 1'],
  [() => new Match(balloons, { board: '1 2' }, 'a'), 'options.board must be a list of rows'],
  [() => new Match(balloons, { board: '' }, 'a'), 'options.board must be a list of rows'],
  [() => bash.matchFrom(balloons, {}), 'record.seed must be'],
  [() => bash.matchFrom(balloons, { ...record(), moves: '1 2' }), 'record.moves must be a list'],
  [() => bash.tipFor(balloons, match()), 'state.status must be playing'],
  [() => bash.tipFor(lines, match().state), 'state is not one of Color Lines'],
  [() => bash.tipFor(bash.duel, match().state), 'state is not one of Duel'],
  [() => defineGame({ ...balloons, turn: undefined }), 'rules.turn must be a function'],
  [() => match().playAll('123'), 'moves must be a list'],
  [() => match().playAll([1.5]), 'move 1, "1.5", is illegal'],
  [() => match().undo(-1), 'count must be a whole number from 0, not -1'],
  [() => bash.canMoveUp(board(), 1.5, 0), 'row must be a whole number, not 1.5'],
])('wrong call %# is refused with its cause', (work, message) => {
  expect(work).toThrow(InputError);
  expect(work).toThrow(message);
});
