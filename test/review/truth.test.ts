// A review charges what was really lost, and its verdicts fit the position.
import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { followPieces } from '../../src/engine/review/follow';
import { describeHabit, isMarked, reviewOf, summarize } from '../../src/engine/review/review';
import { Reviewer } from '../../src/engine/review/reviewer';
import { balloons, breaker, candy } from '../../src/games';
import { planGame } from '../../src/games/breaker/par';
import { reviewerOf, reviewMatch } from '../../src/games/judges';
import { matchOn, play, randomMove } from '../support/positions';

function playedBy(choose, game, options, seed, most = 100) {
  const match = new Match(game, options, seed);
  while (match.state.status === 'playing' && match.moves.length < most) play(match, choose(match));
  return match;
}
const firstMove = ({ game, state }) => game.notation.format(game.moves(state)[0]);

test('a swap that stays open is charged once', () => {
  const { moves } = reviewMatch(playedBy(firstMove, candy, {}, 'critic', 5));
  expect(new Set(moves.map(({ best }) => best)).size).toBe(1);
  expect(moves.map(isMarked)).toEqual([true, false, false, false, false]);
  expect(moves.map(({ missedAt }) => missedAt)).toEqual([undefined, 1, 1, 1, 1]);
});

test.each([[{}], [{ chains: true }], [{ mode: 'storm' }]])(
  'with %j, a pop that is missed again after another colour is charged once',
  (options) => {
    const sky = ['111123', '1....2', ...Array(6).fill('......')].join('/');
    const match = matchOn(balloons, sky, { ...options, next: [1, 3, 1, 2] });
    const [first, , again] = reviewMatch(match.playAll(['6', '5', '6'])).moves;
    expect([first.loss > 0, first.missedAt, again.missedAt]).toEqual([true, undefined, 1]);
  },
);

test('pieces are followed as they move, until they pop', () => {
  const [a, b, c] = [0, 1, 2].map((row) => ({ row, col: 0, piece: 1 }));
  const swap = [
    { from: a, to: b, piece: 1 },
    { from: b, to: a, piece: 1 },
  ];
  const events = [
    { kind: 'move', motion: 'swap', movements: swap },
    { kind: 'pop', pieces: [a], points: 0 },
  ] as const;
  expect(followPieces([a, b, c], events)).toEqual([b, undefined, c]);
});

test("a difference within a search's error is not charged", () => {
  const rate = () => ({ best: { move: 3, why: '' }, bestValue: 10, values: [9] });
  const judge = { unit: 'points', thresholds: () => ({ mistake: 5, blunder: 9 }) };
  const match = matchOn({ ...balloons, rate }, '1212/..../..../....').playAll(['1']);
  expect(new Reviewer(match, judge).reviewMove(0)).toMatchObject({ loss: 0, verdict: 'best' });
});

test('Bubble Breaker charges no more than its best game gains', () => {
  const dice = Dice.fromSeed('a');
  const match = playedBy(
    (one) => randomMove(one, dice),
    breaker,
    { rows: 4, cols: 5, colors: 3 },
    'critic',
  );
  const found = match.moves.map((_, index) => planGame(match.stateAfter(index)).score);
  const gain = Math.max(...found) - match.state.score;
  const review = reviewMatch(match);
  expect(review.loss).toBeLessThanOrEqual(gain);
  expect(review.loss).toBeGreaterThan(gain / 2);
});

test('Bubble Breaker teaches saving a colour, and lights what was spent', () => {
  const review = reviewMatch(matchOn(breaker, '112211/112211').playAll(['1,1']));
  expect(review.moves[0].lit).toHaveLength(4);
  expect(describeHabit(review)).toBe('Your costliest habit: not saving a colour for one big pop.');
});

test('the habit is the one whose moves cost most together, and one slip makes none', () => {
  const slip = (habit, loss) => ({ habit, loss, verdict: loss >= 1 ? 'mistake' : 'good' });
  expect(reviewOf('moves', [slip('a', 1.5), slip('b', 0.9), slip('b', 0.9)]).habit).toBe('b');
  expect(reviewOf('moves', [slip('a', 0.9)]).habit).toBeUndefined();
});

test('where both columns were empty, the reason says what differs, and lights it', () => {
  const sky = ['....31....', '4...42....', '1.........', ...Array(9).fill('..........')].join('/');
  const [{ why, lit }] = reviewMatch(matchOn(balloons, sky, { next: [3] }).playAll(['10'])).moves;
  expect(why).toMatch(/^Column 4 makes a pair|^Both moves/);
  expect(why).not.toContain('empty column');
  expect(lit).toEqual([{ row: 0, col: 4 }]);
});

test.each([[{}], [{ mode: 'storm' }]])(
  'with %j, a move that ends the game is never good',
  (mode) => {
    const verdicts = [...'abcdefghijkl'].flatMap((seed) => {
      const dice = Dice.fromSeed(seed);
      const match = playedBy(
        (one) => randomMove(one, dice),
        balloons,
        { ...mode, rows: 5, cols: 3 },
        seed,
      );
      const last = match.moves.length - 1;
      return match.state.status === 'over' ? reviewerOf(match).reviewMove(last) : [];
    });
    expect(verdicts.length).toBeGreaterThan(5);
    expect(verdicts.filter(({ verdict }) => verdict === 'good' || verdict === 'best')).toEqual([]);
  },
);

test('moves after a puzzle was lost are not judged', () => {
  const match = playedBy(firstMove, balloons, { mode: 'puzzle', level: 27 }, 'a');
  const verdicts = reviewMatch(match).moves.map(({ verdict }) => verdict);
  expect(verdicts.join(' ')).toMatch(/^(best )*blunder( unjudged)+$/);
});

test('a puzzle without a solution says so', () => {
  const match = matchOn(balloons, '12./.../.../...', { mode: 'puzzle', next: [1] }).playAll(['1']);
  expect(summarize(reviewMatch(match), true)).toBe('This puzzle has no solution');
});
