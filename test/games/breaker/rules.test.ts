import { Match } from '../../../src/engine/match/match';
import { breaker } from '../../../src/games';
import { matchOn, play, textOf } from '../../support/positions';

// prettier-ignore
test.each([
  // name, mode, board, moves, board after, score, status
  ['bubbles fall',                    'classic',  '233/112',     '2,1',     '..3/232',     2,    'over'],
  ['columns close to the right',      'classic',  '2133/2133',   '1,2',     '.233/.233',   2,    'playing'],
  ['one colour gone adds 20%',        'classic',  '112/113',     '1,1',     '..2/..3',     14,   'over'],
  ['the bonus is rounded down once',  'classic',  '1123/1124',   '1,1 1,3', '...3/...4',   19,   'over'],
  ['only starting colours pay',       'classic',  '111/111',     '1,1',     '.../...',     36,   'won'],
  ['columns close to the left',       'samegame', '2133/2133',   '1,2',     '233./233.',   0,    'playing'],
  ['an empty board adds 1000',        'samegame', '112/112',     '1,1 1,1', '.../...',     1004, 'won'],
  ['each colour left costs',          'samegame', '1232/1323/1232/1323', '1,1', '232./323./232./323.', -28, 'over'],
])('%s', (_, mode, before, moves, after, score, status) => {
  const { state } = matchOn(breaker, before, { mode }).playAll(moves.split(' '));
  expect([textOf(state.board), state.score, state.status]).toEqual([after, score, status]);
});

test.each([
  ['1,1', 'That cell is empty.'],
  ['2,1', 'That bubble is alone: pick 2 or more.'],
])('%s is refused: %s', (move, reason) => {
  expect(matchOn(breaker, '..1/231').play(move).reason).toBe(reason);
});

test.each(['classic', 'samegame'])('in %s, a board that starts empty earns no bonus', (mode) => {
  expect(matchOn(breaker, '../..', { mode }).state.score).toBe(0);
});

test('the bonus is itemised, and undo takes it back', () => {
  const match = matchOn(breaker, '1123/1124').playAll(['1,1']);
  const { state } = play(match, '1,3');
  expect(breaker.view.ending(state).slice(1)).toEqual([
    'From groups: 14',
    'Red and green gone, 40% bonus: +5',
  ]);
  match.undo();
  expect([match.state.score, match.state.bonuses]).toEqual([12, []]);
});

test('a board with a bubble in the air is refused', () => {
  expect(() => matchOn(breaker, '12/1.')).toThrow('the bubble in column 2 hangs in the air');
});

test('each mode has its own size, and even the smallest deal has a move', () => {
  const sizeOf = (mode) => new Match(breaker, { mode }, 'a').state.board.map((row) => row.length);
  expect([sizeOf('classic'), sizeOf('samegame')]).toEqual([Array(12).fill(11), Array(15).fill(15)]);
  for (let seed = 0; seed < 30; seed++) {
    expect(new Match(breaker, { rows: 2, cols: 2, colors: 9 }, `${seed}`).state.status).toBe(
      'playing',
    );
  }
});
