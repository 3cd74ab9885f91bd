import fc from 'fast-check';
import { Match } from '../../../src/engine/match/match';
import { tipFor } from '../../../src/engine/match/turn';
import { withDefaults } from '../../../src/engine/options/setup';
import { balloons } from '../../../src/games';
import { matchOn, play, textOf } from '../../support/positions';
import { forAll } from '../../support/property';

const { par, view } = balloons;

test.each([{}, { chains: true }])('par is the game that the tips win, with %j', (options) => {
  const match = new Match(balloons, { rows: 6, cols: 5, ...options }, 'par');
  const { value, moves } = par.find(match.state);
  while (match.state.status === 'playing') play(match, tipFor(balloons, match.state).move);
  expect([match.state.status, match.moves.length]).toEqual(['won', value]);
  expect(moves.map(balloons.notation.format)).toEqual(match.moves);
});

test.each([
  ['that the tips lose', '1/2/3/.'],
  ['that can never end', '../../../../../1.'],
  ['over 30 columns', ['1', '.', '.', '.'].map((cell) => cell.repeat(31)).join('/')],
])('a deal %s has no par', (_, board) => {
  expect(par.find(matchOn(balloons, board).state)).toBeUndefined();
});

test('only the classic game has a par, up to 30 columns', () => {
  const options = [{ cols: 30 }, { cols: 31 }, { mode: 'storm' }];
  const applies = options.map((one) => par.appliesTo(withDefaults(balloons.setup, one)));
  expect(applies).toEqual([true, false, false]);
});

const LOW = '.../.../.../.../.../1../...';

// prettier-ignore
test.each([
  ['a lone low balloon',            LOW,                           {},               true],
  ['a pair that fills its column',  '.../.../.../.../1../1..',     {},               true],
  ['one with room under it',        '.../.../.../1../.../...',     {},               false],
  ['one that a stack can reach',    '.../.../1../...',             {},               false],
  ['one with a ladder beside it',   '.../.../.../.1./.../1../...', {},               false],
  ['a game that can still be lost', './././././1/.',               {},               false],
  ['a second colour',               LOW.replace('...', '..2'),     {},               false],
  ['a colour still to come',        LOW,                           { next: [1, 2] }, false],
  ['a bomb',                        LOW.replace('.../1', '.*./1'), {},               false],
  ['chains',                        LOW,                           { chains: true }, false],
])('dead end: %s', (_, board, options, isDead) => {
  expect(view.deadEnd(matchOn(balloons, board, options).state) !== undefined).toBe(isDead);
});

test('no release from a dead end ever ends the game', () => {
  let alarms = 0;
  const rows = (cols) =>
    fc.array(fc.constantFrom(0, 0, 0, 0, 1), { minLength: cols, maxLength: cols });
  const sparse = fc
    .integer({ min: 1, max: 4 })
    .chain((cols) => fc.array(rows(cols), { minLength: 4, maxLength: 8 }));
  const check = (board, diagonal) => {
    const { state } = new Match(balloons, { board, diagonal }, 'a');
    if (!view.deadEnd(state)) return;
    alarms++;
    const reached = new Map([[textOf(board), state]]);
    for (const position of reached.values()) {
      expect(position.status).toBe('playing');
      for (const col of balloons.moves(position)) {
        const after = balloons.turn(position, col, undefined);
        reached.set(textOf(after.board), after);
      }
    }
  };
  forAll([sparse, fc.boolean()], check, 400);
  expect(alarms).toBeGreaterThan(30);
});
