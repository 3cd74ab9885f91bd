import { Match } from '../../../src/engine/match/match';
import { tipFor } from '../../../src/engine/match/turn';
import { balloons } from '../../../src/games';
import { matchOn, play, textOf } from '../../support/positions';

const chained = (board, options = {}) =>
  matchOn(balloons, board, { next: [1], chains: true, ...options });

/** A red in column 1 pops the reds; the greens follow, and then the blues. */
const THREE_LINKS = '.11224/.323../..3.../......';

// prettier-ignore
test.each([
  // name, board, column, board after, score
  ['nothing rises after a miss',        '.2./3../.../...',                3, '.21/3../.../...',                0],
  ['all rise after a pop, far or near', '11./2../..3/...',                2, '2.3/.../.../...',                30],
  ['link 2 pays double',                '.11224/..2.../....../......',    1, '.....4/....../....../......',    30 + 60],
  ['link 3 pays triple',                THREE_LINKS,                      1, '.....4/....../....../......',    30 + 60 + 90],
  ['a region that stood still stays',   '.11222/..3.../....../......',    1, '..3222/....../....../......',    30],
  ['a rise can break a region',         '.114/.222/..../....',            1, '.224/...2/..../....',            30],
  ['two regions share a link',          '.11224/..2.3./..33../......',    1, '.....4/....../....../......', 30 + 120],
  ['a present starts a chain',          '3.22/+2../..../....',            1, '3.../1.../..../....',            100 + 60],
  ['items rise, and that is all',       '.113/..../..*./....',            1, '..*3/..../..../....',            30],
  ['items in a chain pay as usual',     '.1122+4/..2..../......./.......', 1, '......4/......./......./.......', 30 + 60 + 100],
  ['a bomb goes off in a chain'    ,    '.1122*4/..2...3/......./.......', 1, '......./......./......./.......', 30 + 60 + 20],
])('%s', (_, before, column, after, score) => {
  const { state } = play(chained(before), `${column}`);
  expect([textOf(state.board), state.score]).toEqual([after, score]);
});

test('with --diagonal, a chain joins corners', () => {
  const { state } = play(chained('.1132/..22./...../.....', { diagonal: true }), '1');
  expect([textOf(state.board), state.score]).toEqual(['...3./...../...../.....', 90]);
});

test('a rise is a glide, and each later pop carries its link', () => {
  const events = play(chained('.1122+4/..2..../......./.......'), '1').events();
  expect(events.map(({ motion, link, points }) => motion ?? [link, points])).toEqual([
    'float',
    [undefined, 30],
    'glide',
    [2, 60],
    [2, 100],
  ]);
});

test.each([
  [
    THREE_LINKS,
    'Balloons rose, and link 2 popped 3 for 60 points. Balloons rose, and link 3 popped 3 for 90 points. A chain of 3, for 180 points in all.',
  ],
  ['.112/.3../..../....', 'The rest rose.'],
])('the story of %s', (board, end) => {
  expect(play(chained(board), '1').story()).toBe(
    `Red balloon, column 1, stopped in row 1. Popped 3 for 30 points. ${end}`,
  );
});

test('the preview lights the first link alone, and tells the total', () => {
  expect(balloons.view.preview(chained(THREE_LINKS).state, { row: 3, col: 0 })).toMatchObject({
    popping: [0, 1, 2].map((col) => ({ row: 0, col })),
    points: 180,
    text: 'Stops in row 1 and pops 3 for 30 points. A chain follows: 180 in all.',
  });
});

test('the tip takes a chain over a larger pop, only where there are chains', () => {
  const tipOn = (chains) =>
    tipFor(balloons, chained('111.4.1122/.......2../........../..........', { chains }).state);
  expect(tipOn(false).why).toBe('pops 4 for 40');
  expect(tipOn(true)).toEqual({ move: '6', why: 'pops 6 in a chain for 90' });
});

test('a match without chains or a mode has the options that it always had', () => {
  expect(new Match(balloons, { mode: 'classic', chains: false }, 'a').options).toEqual({
    rows: 12,
    cols: 10,
    colors: 4,
    diagonal: false,
    items: false,
  });
});
