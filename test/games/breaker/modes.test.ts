import { Dice } from '../../../src/engine/dice';
import { Match } from '../../../src/engine/match/match';
import { reportOf } from '../../../src/engine/match/record';
import { tipFor } from '../../../src/engine/match/turn';
import { breaker } from '../../../src/games';
import { ShiftingSearchBoard } from '../../../src/games/breaker/shifting-search-board';
import { solve } from '../../../src/play/solve/solve';
import { matchOn, play, textOf } from '../../support/positions';
import { forAll } from '../../support/property';
import { bestPossible, breakerMatches } from '../shared/bubble-search/boards';

/** A position whose next column is set by hand, from the bottom. */
const stateOf = (mode, board, nextColumn) => ({
  ...matchOn(breaker, board, { mode }).state,
  nextColumn,
});
const popIn = (state, move, log) => breaker.turn(state, breaker.notation.parse(move), log);

// prettier-ignore
test.each([
  // name, mode, board, next column, move, board after, score, status
  ['bubbles slide along their rows',  'shifter',    '3.../3411/2422', undefined, '2,3', '...3/..34/2422', 2,  'playing'],
  ['a slide can make a group',        'shifter',    '3../213/412',    undefined, '2,2', '..3/.23/.42',    2,  'playing'],
  ['sliding keeps the colour bonus',  'shifter',    '112/113',        undefined, '1,1', '..2/..3',        14, 'over'],
  ['nothing enters while all stand',  'continuous', '213/413/245',    [5, 3],    '1,2', '2.3/4.3/245',    2,  'playing'],
  ['a column enters at the left',     'continuous', '213/413/215',    [5, 3],    '1,2', '.23/343/525',    6,  'playing'],
  ['no group ends it, without bonus', 'continuous', '13/14/15',       [2],       '1,1', '.3/.4/25',       6,  'over'],
  ['columns enter, then slide',       'megashift',  '.1./21./213',    [4, 5, 3], '1,2', '..3/.52/423',    6,  'over'],
])('%s', (_, mode, before, nextColumn, move, after, score, status) => {
  const state = popIn(stateOf(mode, before, nextColumn), move);
  expect([textOf(state.board), state.score, state.status]).toEqual([after, score, status]);
});

test('columns glide in from outside, the shown one first, and a new one is shown', () => {
  const log = [];
  const state = popIn(stateOf('continuous', '112/113', [4]), '1,1', log);
  expect(log.at(-1).motion).toBe('glide');
  expect(log.at(-1).movements[0]).toEqual({
    piece: 4,
    from: { row: 1, col: -1 },
    to: { row: 1, col: 1 },
  });
  expect(state.board[1]).not.toContain(0);
  expect(breaker.view.decor(state).waiting).toEqual({ edge: 'left', pieces: state.nextColumn });
});

test('the next column is told, is in the JSON, and has any height', () => {
  const state = stateOf('continuous', '112/113', [4, 1]);
  expect(breaker.view.tellDecor(state).board).toBe('Next column, from the bottom: yellow, red.');
  const heights = Array.from(
    { length: 40 },
    (_, seed) =>
      reportOf(new Match(breaker, { mode: 'megashift', rows: 3 }, `${seed}`)).nextColumn.length,
  );
  expect(new Set(heights)).toEqual(new Set([1, 2, 3]));
});

test('the search board pops as the rules do, but for the columns that nobody can see yet', () => {
  forAll([breakerMatches(7, 7, ['shifter', 'continuous', 'megashift'])], (match) => {
    const [searched, dice] = [new ShiftingSearchBoard(match.state), Dice.fromSeed(match.seed)];
    const places = new Int32Array(searched.bubbles.length);
    while (match.state.status === 'playing') {
      const place = places[dice.below(searched.findGroups(places, 0))];
      const { cell, count } = searched.popAt(place);
      const { state } = play(match, breaker.notation.format(cell));
      expect(count).toBe(state.pops[0].count);
      if (searched.emptied > 1) return;
      expect(searched.bubbles).toEqual(new ShiftingSearchBoard(state).bubbles);
    }
  });
});

test('on small boards, the par of shifter is the best score there is', () => {
  forAll(
    [breakerMatches(4, 4, ['shifter'])],
    ({ state }) => {
      expect(breaker.par.find(state).value).toBe(bestPossible(state));
    },
    3,
  );
});

test.each(['classic', 'samegame', 'shifter'])('the line of a par in %s scores that par', (mode) => {
  const match = new Match(breaker, { mode, rows: 4, cols: 5, colors: 3 }, 'par');
  const { value, moves } = breaker.par.find(match.state);
  const { state } = match.playAll(moves.map((move) => breaker.notation.format(move)));
  expect([state.score, state.status === 'playing']).toEqual([value, false]);
});

test.each([
  [{ mode: 'samegame' }, true],
  [{ mode: 'shifter', cols: 16 }, false],
  [{ mode: 'continuous' }, false],
  [{ mode: 'megashift' }, false],
])('whether %j has a par: %s', (options, applies) => {
  expect(breaker.par.appliesTo(new Match(breaker, options, 'a').options)).toBe(applies);
});

test.each(['continuous', 'megashift'])('a tip in %s is blind to the dice', (mode) => {
  const { state } = new Match(breaker, { mode, rows: 4, cols: 6, colors: 3 }, 'blind');
  expect(tipFor(breaker, { ...state, dice: Dice.fromSeed('other').state })).toEqual(
    tipFor(breaker, state),
  );
});

test.each(['shifter', 'continuous', 'megashift'])('solve plays %s to its end', async (mode) => {
  const match = new Match(breaker, { mode, rows: 5, cols: 4 }, 'solve');
  await solve(match, { seconds: 0.2, threads: 1 });
  expect(match.state.status).not.toBe('playing');
});
