import * as library from '../../src';
import { InputError } from '../../src/engine/errors';
import { Match } from '../../src/engine/match/match';
import { tipFor } from '../../src/engine/match/turn';
import type { Judge } from '../../src/engine/review/judge';
import { describeLoss, isMarked, reviewOf, summarize } from '../../src/engine/review/review';
import { Reviewer } from '../../src/engine/review/reviewer';
import { balloons, breaker, candy, drop, GAMES, lines } from '../../src/games';
import { judgeOf, reviewerOf, reviewMatch } from '../../src/games/judges';
import { playedOut } from '../support/games';
import { boardOf, matchOn, play } from '../support/positions';

test.each([
  [balloons, '11.22/...../...../.....', { next: [1] }, '4', /pops 3 for 30. Yours popped nothing/],
  [balloons, '211/2../.../...', { mode: 'puzzle', next: [1, 2] }, '1', /left no solution/],
  [breaker, '112211/112211', {}, '1,1', /four greens .* group of 8 reds. Yours spent four reds/],
  [drop, '...../...../...../...../11221', {}, '5,1', /greens .* just one red, which can never/],
  [lines, '1111./...../...../...../1...2', {}, '1,1-3,3', /clears 5 for 50. Yours cleared nothing/],
])('a plain mistake is marked, with its reason: %#', (game, board, options, move, why) => {
  const [review] = reviewMatch(matchOn(game, board, options).playAll([move])).moves;
  expect([isMarked(review), review.move, review.why]).toEqual([
    true,
    move,
    expect.stringMatching(why),
  ]);
  expect(review.best).not.toBe(move);
});

test('a move as good as the best has no loss, though the tip is another', () => {
  const [review] = reviewMatch(matchOn(balloons, '11../..../..../....').playAll(['3'])).moves;
  expect(review).toMatchObject({ move: '3', best: '3', loss: 0, verdict: 'best' });
});

test.each([
  [balloons, { rows: 6, cols: 4, colors: 3 }],
  [balloons, { mode: 'storm', rows: 6, cols: 4 }],
  [balloons, { mode: 'puzzle', level: 15 }],
  [lines, { mode: 'classic' }],
  [breaker, { rows: 4, cols: 4, colors: 3 }],
  [breaker, { mode: 'megashift', rows: 4, cols: 4 }],
  [drop, { rows: 5, cols: 5, level: 2 }],
  [candy, {}],
])('the tips lose nothing: %#', (game, options) => {
  const match = new Match(game, options, 'tips');
  while (match.state.status === 'playing' && match.moves.length < 4) {
    play(match, tipFor(game, match.state).move);
  }
  expect(reviewMatch(match).moves.map(({ verdict }) => verdict)).toEqual(
    match.moves.map(() => 'best'),
  );
});

test('luck is not judged: a first move is reviewed alike whichever balloons follow', () => {
  const reviews = [...'abcd'].map((seed) =>
    reviewMatch(matchOn(balloons, '1232/2131/..../..../....', { next: [1] }, seed).playAll(['3'])),
  );
  expect(reviews[0].loss).toBeGreaterThan(0);
  expect(reviews).toEqual(reviews.map(() => reviews[0]));
});

test('a lost puzzle has one marked move: the first after which no solution is left', () => {
  for (const level of [12, 25, 37, 48, 59]) {
    const match = playedOut(balloons, { mode: 'puzzle', level }, 'lost');
    const replay = match.rewound();
    const isSolvable = () => [...(balloons.solutions(replay.state) ?? [])].some(Boolean);
    while (replay.redo() && isSolvable());
    const losses = match.moves.map((_, index) => Number(index === replay.moves.length - 1));
    expect(reviewMatch(match).moves.map(({ loss }) => loss)).toEqual(losses);
  }
});

test('a move of Bubble Drop is not marked if the search missed a way that was found later', () => {
  const missesFirst = {
    ...drop,
    rate: (state, cells) => ({
      ...drop.rate(state, cells),
      ...(state.played.length === 0 && { values: [0] }),
    }),
  };
  const match = matchOn(missesFirst, '...../...../...../...../11221').playAll(['5,4']);
  expect(reviewMatch(match).loss).toBe(1);
  expect(reviewMatch(match.playAll(['5,3'])).loss).toBe(0);
});

test('the order makes no difference, across checkpoints and retries', () => {
  const match = matchOn(drop, '...../...../...../...../11221');
  for (let tries = 0; tries < 50; tries++) match.playAll(['5,1', '5,3', 'retry']);
  const reviewer = reviewerOf(match);
  const backward = [...match.moves.keys()].reverse().map((index) => reviewer.reviewMove(index));
  expect(backward.reverse()).toEqual(reviewMatch(match).moves);
  expect(backward.map(({ loss }) => loss)).toEqual(
    match.moves.map((move) => Number(move === '5,1')),
  );
});

test('the library reviews a built-in game, and refuses a house rule and a wrong argument', () => {
  const [options, moves] = [{ rows: 6, cols: 3, colors: 2 }, ['1', '1', '2']];
  const matchOf = (game) => new library.Match(game, options, 'a').playAll(moves);
  const expected = reviewMatch(new Match(balloons, options, 'a').playAll(moves));
  const builtIn = library.balloons;
  expect(library.reviewMatch(matchOf(builtIn))).toEqual(expected);
  const houseRule = library.defineGame({ ...builtIn });
  expect(() => library.reviewMatch(matchOf(houseRule))).toThrow(/only the built-in games/);
  expect(() => library.reviewMatch(undefined)).toThrow(InputError);
});

test('a game without ratings has no review', () => {
  expect(() => reviewMatch(new Match({ ...candy, id: 'mine' }, {}, 's'))).toThrow(InputError);
});

test.each([
  ['moves', [], 'No move was played'],
  ['moves', [0.3, 0], 'No mistakes found'],
  ['moves', [1.2, 0.3, 1.9], '2 mistakes cost about 3 moves'],
  ['moves', [1], '1 mistake cost about 1 move'],
  ['points', [1000, 234.5], '2 mistakes cost about 1,200 points'],
  ['wins', [0, 1, 0], 'No way to win was found after move 2'],
  ['wins', [1, 0, 1], 'No way to win was found after moves 1 and 3'],
  ['moves', [7, 7, 7], '3 mistakes in 13 moves'],
  ['wins', [1, 1, 1, 1], '4 mistakes left no known way to win'],
] as const)('losses in %s of %j: %s', (unit, losses, summary) => {
  const played = losses.length > 0 ? [...losses, ...Array(10).fill(0)] : [];
  const moves = played.map((loss) => ({ loss, verdict: loss >= 1 ? 'mistake' : 'good' }));
  expect(summarize(reviewOf(unit, moves))).toBe(summary);
});

test("a puzzle's summary names the move that lost it", () => {
  const moves = ['best', 'blunder'].map((verdict) => ({ loss: 1, verdict }));
  expect(summarize(reviewOf('wins', moves), true)).toBe('Move 2 lost the puzzle');
});

test('a line that stays open is charged once, however often it is missed', () => {
  const board = boardOf(
    ['1111.....', '.........', '......1..', ...Array(5).fill('.........'), '.......23'].join('/'),
  );
  const match = new Match(lines, { board }, 'a').playAll(['9,8-8,1', '9,9-7,1']);
  const [first, second] = reviewMatch(match).moves;
  expect([first.best, second.best, second.verdict]).toEqual(['3,7-1,5', '3,7-1,5', 'good']);
  expect(first.verdict).toMatch(/mistake|blunder/);
});

test('a small loss is not rounded away', () => {
  expect(describeLoss('moves', 0.3)).toBe('less than a move');
});

test('every mode of every game has a judge, and an unknown mode has none', () => {
  const unjudged = [...GAMES, library.voyage].flatMap((game) =>
    (game.view.modes ?? [{ mode: undefined }]).filter(({ mode }) => !judgeOf(game, { mode })),
  );
  expect(unjudged).toEqual([]);
  expect(judgeOf(library.balloons, { mode: 'unheard of' })).toBeUndefined();
});

test.each([
  ['the same pieces is charged for what they have gained', 3, 2, 1],
  ['other pieces is charged in full', 2, 12, undefined],
])('a second miss of %s', (_, secondBest, loss, missedAt) => {
  const ratings = [
    { best: { move: 3, why: '' }, bestValue: 10, values: [0] },
    { best: { move: secondBest, why: '' }, bestValue: 12, values: [0] },
  ];
  const game = { ...balloons, rate: ({ drawn }) => ratings[drawn - 1] };
  const judge: Judge = {
    unit: 'points',
    chance: ({ best }) => [{ row: 0, col: Number(best.move) }],
    thresholds: () => ({ mistake: 5, blunder: 20 }),
    explain: () => 'Worse.',
  };
  const match = matchOn(game, '1212/..../..../....', { next: [3, 4] }).playAll(['1', '2']);
  const second = new Reviewer(match, judge).reviewMove(1);
  expect([second.loss, second.missedAt]).toEqual([loss, missedAt]);
});
