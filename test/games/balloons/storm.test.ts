import { Match } from '../../../src/engine/match/match';
import { reportOf } from '../../../src/engine/match/record';
import { tipFor } from '../../../src/engine/match/turn';
import { balloons } from '../../../src/games';
import { colorsOnBoard } from '../../../src/engine/board/board';
import { playedOut } from '../../support/games';
import { boardOf, matchOn, play, textOf } from '../../support/positions';

const { view } = balloons;

/** A storm with a red in hand, and a coming row of nines. */
function stormOn(text, changes = {}) {
  const { state } = matchOn(balloons, text, { mode: 'storm', next: [1, 8] });
  return { ...state, comingRow: state.board[0].map(() => 9), ...changes };
}

function release(state, column) {
  const events = [];
  const after = balloons.turn(state, column - 1, events);
  return { ...after, events, story: view.tell(state, column - 1, after) };
}

const CHAIN = '.11224/.323../..3.../......';

// prettier-ignore
test.each([
  // name, board, count, column, board after, count after, waves, status
  ['a miss takes one off',            '23/../../..',     4, 1, '23/1./../..',     3, 0, 'playing'],
  ['a pop keeps the count',           '.112/..../..../....', 1, 1, '...2/..../..../....', 1, 0, 'playing'],
  ['a present is no miss',            '+3/../../..',     1, 1, '13/../../..',     1, 0, 'playing'],
  ['each later link gives one back',  CHAIN,             1, 1, '.....4/....../....../......', 3, 0, 'playing'],
  ['but never more than four',        CHAIN,             3, 1, '.....4/....../....../......', 4, 0, 'playing'],
  ['the last miss brings a wave',     '23/../../..',     1, 1, '99/23/1./..',     4, 1, 'playing'],
  ['a wave pops nothing',             '99./.../.../...', 1, 3, '999/991/.../...', 4, 1, 'playing'],
  ['a wave moves hanging ones too',   '2./../.3/..',     1, 1, '99/2./1./.3',     4, 1, 'playing'],
  ['a wave without room ends it',     '23/3./2./3.',     1, 2, '23/31/2./3.',     0, 0, 'over'],
  ['a full column waits for a wave',  '23/3./2./3.',     2, 2, '23/31/2./3.',     1, 0, 'playing'],
  ['a full bottom row ends it',       '23/32/23/3.',     3, 2, '23/32/23/31',     2, 0, 'over'],
  ['so does a wave that fills it',    '23/32/2./..',     1, 2, '99/23/32/21',     4, 1, 'over'],
])('%s', (_, before, waveIn, column, ...expected) => {
  const state = stormOn(before, { waveIn });
  const after = release(state, column);
  expect([textOf(after.board), after.waveIn, after.wave, after.status]).toEqual(expected);

  const { text } = view.preview(state, { row: 3, col: column - 1 });
  expect(text.includes('ends the game')).toBe(after.status === 'over');
  expect(text.includes('brings the wave')).toBe(after.wave === 1 && after.status === 'playing');
});

test('a wave is one glide of every piece, with the new row from above the board', () => {
  const { events, story } = release(stormOn('2/././.', { waveIn: 1 }), 1);
  expect(events[1]).toMatchObject({ motion: 'glide', caption: 'Wave 1' });
  expect(events[1].movements.map(({ piece, from, to }) => [piece, from.row, to.row])).toEqual([
    [9, -1, 0],
    [2, 0, 1],
    [1, 1, 2],
  ]);
  expect(story).toMatch(/A miss\. Wave 1 pushed everything down, under a new top row: teal\.$/);
});

test.each(['.11./..../..../....', '.11./...*/..../....'])('%s clears the sky', (board) => {
  const after = release(stormOn(board, { waveIn: 1 }), 1);
  expect(after).toMatchObject({ score: 1030, waveIn: 4, wave: 0, comingRow: [9, 9, 9, 9] });
  expect(textOf(after.board)).toMatch(/^(\d{4}\/){3}\.{4}$/);
  expect(after.events).toContainEqual({ kind: 'bonus', points: 1000, caption: 'Clear sky' });
  expect(balloons.turn(after, 0, undefined).status).toBe('playing');
});

test.each([
  // wave, the colours of the row that follows it, the count after it
  [1, 4, 4],
  [2, 5, 4],
  [4, 5, 4],
  [5, 6, 4],
  [14, 9, 4],
  [19, 9, 4],
  [20, 9, 3],
  [25, 9, 2],
  [30, 9, 1],
  [99, 9, 1],
])('after wave %i the coming row has %i colours, and the count is %i', (wave, colors, count) => {
  const wide = ['2', '.', '.', '.'].map((cell) => cell.repeat(100)).join('/');
  const after = release(stormOn(wide, { wave: wave - 1, waveIn: 1 }), 1);
  expect([colorsOnBoard([after.comingRow]).length, after.waveIn]).toEqual([colors, count]);
});

test('the deal is the classic one, and what is in view comes true', () => {
  const [classic, storm] = [{}, { mode: 'storm' }].map((one) => new Match(balloons, one, 'deal'));
  const { board, next, queue, comingRow, wave, waveIn } = reportOf(storm);
  expect([board, next, wave, waveIn]).toEqual([classic.state.board, classic.state.next, 0, 4]);
  expect(queue).toEqual([next, play(storm, '1').state.next]);
  while (storm.state.wave === 0) play(storm, `${1 + storm.moves.length}`);
  expect(storm.state.board[0]).toEqual(comingRow);
});

test('--next comes first, and only two of it are in view', () => {
  const match = new Match(balloons, { mode: 'storm', next: [7, 8, 9] }, 'a');
  expect(reportOf(match).queue).toEqual([7, 8]);
  expect(reportOf(match.playAll(['1'])).queue).toEqual([8, 9]);
});

test('a storm that is given no balloon is dealt, and --chains changes nothing', () => {
  const empty = new Match(balloons, { mode: 'storm', board: boardOf('../../../..') }, 'a');
  const dealt = new Match(balloons, { mode: 'storm', rows: 4, cols: 2, chains: true }, 'a');
  expect(empty.state.board).toEqual(dealt.state.board);
  expect(dealt.options).not.toHaveProperty('chains');
});

test('the columns in danger are shown and told', () => {
  const state = stormOn('2323/32.2/23../3...');
  expect(view.decor(state)).toEqual({
    place: 'storm',
    waiting: { edge: 'top', pieces: [9, 9, 9, 9] },
    endangered: [0, 1],
  });
  expect(view.tellDecor(state).status).toBe('Column 1 is full: a wave would end the game.');
  expect(view.tellDecor({ ...state, waveIn: 1 }).status).toMatch('one more miss would end');
  expect(view.tellDecor(stormOn('232/323/2.2/...')).status).toBe(
    'Columns 1 and 3 are nearly full.',
  );
});

test.each([
  ['storm-miss', '23/../../..', {}],
  ['storm-wave', '23/../../..', { waveIn: 1 }],
  ['chains', '23/../../..', { score: 30, pops: [{ count: 3, points: 30 }] }],
  ['storm-link', '23/../../..', { score: 90, pops: [{ count: 3, points: 60, link: 2 }] }],
  ['storm-five', '23/../../..', { wave: 1 }],
  ['storm-colour', '23/../../..', { wave: 2 }],
  ['storm-gale', '23/../../..', { wave: 20, waveIn: 3 }],
  ['storm-danger', '23/32/2./..', { wave: 2 }],
])('the lesson %s comes when it is needed, and is short', (id, board, changes) => {
  const lesson = view.lesson(stormOn(board, changes));
  expect(lesson.id).toBe(id);
  expect(lesson.text.length).toBeLessThanOrEqual(90);
});

describe('the tip', () => {
  test.each([
    ['takes a chain', `${CHAIN}/......`, {}, '1', 'pops 9 in a chain for 180'],
    ['pops sooner than lose', '23.11/32.../23.../3....', { waveIn: 1 }, /3|4|5/, 'pops 3 for 30'],
    [
      'builds a five',
      '11..1234/......../......../......../........',
      { queue: [1] },
      '4',
      'sets up the reds',
    ],
  ])('%s', (_, board, changes, move, why) => {
    expect(tipFor(balloons, stormOn(board, changes))).toEqual({
      move: expect.stringMatching(move),
      why,
    });
  });

  test('is blind to the dice, and to the balloons out of view', () => {
    const match = new Match(balloons, { mode: 'storm', cols: 6 }, 'blind');
    const { dice } = new Match(balloons, {}, 'other').state;
    for (let move = 0; move < 20; move++) {
      const { state } = match;
      const tip = tipFor(balloons, state);
      expect(tipFor(balloons, { ...state, dice, queue: [...state.queue, 1, 2] })).toEqual(tip);
      play(match, tip.move);
    }
  });

  test('outscores random play, and still comes to an end with diagonals', () => {
    const options = { mode: 'storm', rows: 6, cols: 4, diagonal: true };
    const match = new Match(balloons, options, 'end');
    while (match.state.status === 'playing' && match.moves.length < 600) {
      play(match, tipFor(balloons, match.state).move);
    }
    expect(match.state.status).toBe('over');
    expect(match.state.score).toBeGreaterThan(3 * playedOut(balloons, options, 'end').state.score);
  });
});
