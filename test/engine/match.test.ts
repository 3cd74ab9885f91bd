import { Refusal } from '../../src/engine/errors';
import { Match } from '../../src/engine/match/match';
import { balloons, breaker } from '../../src/games';
import { Dice } from '../../src/engine/dice';
import { play, randomMove } from '../support/positions';

function longMatch() {
  const match = new Match(breaker, { rows: 30, cols: 30 }, 'long');
  const dice = Dice.fromSeed('moves');
  const seen = [[match.state, match.lastPop, match.biggestPop]];
  while (match.moves.length < 150) {
    play(match, randomMove(match, dice));
    seen.push([match.state, match.lastPop, match.biggestPop]);
  }
  return { match, seen };
}

test('undo goes all the way back across checkpoints, and redo all the way forward', () => {
  const { match, seen } = longMatch();
  const check = () =>
    expect([match.state, match.lastPop, match.biggestPop]).toEqual(seen[match.moves.length]);
  while (match.undo()) check();
  expect(match.moves).toEqual([]);
  while (match.redo()) check();
  expect(match.moves).toHaveLength(150);
});

test('a new move ends redo, and a refused one does not', () => {
  const match = new Match(balloons, {}, 'a').playAll(['1'], ['2', '3']);
  expect(match.play('99')).toBeInstanceOf(Refusal);
  expect(match.redoMoves).toEqual(['2', '3']);
  play(match, '4');
  expect(match.redoMoves).toEqual([]);
});

test('moves are stored in their plain form', () => {
  expect(new Match(balloons, {}, 'a').playAll(['007']).moves).toEqual(['7']);
});

test('an illegal move in a list is named, with its place and the reason', () => {
  expect(() => new Match(balloons, {}, 'a').playAll(['1', '11'])).toThrow(
    'move 2, "11", is illegal. The columns go from 1 to 10.',
  );
});

test('too many moves are refused before any is played', () => {
  const match = new Match(balloons, {}, 'a');
  expect(() => match.playAll(Array(100_001).fill('1'))).toThrow('100,000 moves');
  expect(match.moves).toEqual([]);
});

test.each([
  [{ rows: 4.5 }, '--rows takes a whole number from 4 to 100'],
  [{ colors: 10 }, '--colors takes a whole number from 2 to 9'],
  [{ level: 2 }, '--level goes only with --mode puzzle'],
  [{ speed: 2 }, 'Balloon Bash has no --speed option'],
  [{ board: [] }, 'the board has 0 rows'],
  [{ board: [[1], [0, 0], [0], [0]] }, 'uneven rows'],
  [{ board: [[5], [0], [0], [0]], colors: 4 }, 'colour 5 is beyond --colors 4'],
])('refuses the options %j', (options, message) => {
  expect(() => new Match(balloons, options, 'a')).toThrow(message);
});
