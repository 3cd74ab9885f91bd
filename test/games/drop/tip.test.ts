import { Dice } from '../../../src/engine/dice';
import { Match } from '../../../src/engine/match/match';
import { tipFor } from '../../../src/engine/match/turn';
import { drop } from '../../../src/games/drop';
import { matchOn, play, randomMove, textOf } from '../../support/positions';

/** Follows tips to the end of the level, and returns their reasons. */
function followTips(match) {
  const reasons = [];
  while (match.state.status === 'playing') {
    const { move, why } = tipFor(drop, structuredClone(match.state));
    play(match, move);
    reasons.push(why);
  }
  return reasons;
}

const promises = (why) => !why.includes('no way');

/** Leaves the deal's line, and goes on at random until so many moves are made. */
function strayed(options, seed, moves = 1) {
  const match = new Match(drop, options, seed);
  const dice = Dice.fromSeed(seed);
  while (match.state.line.length > 0 || match.moves.length < moves) {
    if (match.state.status !== 'playing') break;
    play(match, randomMove(match, dice));
  }
  return match;
}

test.each([1, 2, 3, 4, 5])("tips follow the deal's own line on level %i", (level) => {
  const match = new Match(drop, { level }, 'line');
  const line = match.state.line.map(drop.notation.format);
  const reasons = followTips(match);
  expect(match.moves).toEqual(line);
  expect(reasons.slice(-2)).toEqual(['leads to a clear board', 'clears the board']);
});

test.each([1, 2, 3, 4])('tips clear level %i after a stray move', (level) => {
  const match = strayed({ level }, 'stray');
  followTips(match);
  expect(match.state.status).toBe('level-won');
});

test('tips pass over a big group that would strand a bubble', () => {
  const match = matchOn(drop, '...../...../...../11.../11221');
  expect(followTips(match)).toEqual(['leads to a clear board', 'clears the board']);
});

test.each([
  ['a stray move', 1],
  ['a long game without tips', 30],
])('tips clear a large board after %s', (_, moves) => {
  const match = strayed({ level: 2, rows: 18, cols: 18 }, 'large', moves);
  expect(followTips(match).every(promises)).toBe(true);
  expect(match.state.status).toBe('level-won');
});

test('a tip that promises a clear board keeps its word, and so does one that says to undo', () => {
  const seen = { promise: 0, undo: 0 };
  for (let seed = 0; seed < 16; seed++) {
    const match = strayed({ level: 4, rows: 6, cols: 6 }, `word-${seed}`, 1 + (seed % 6));
    if (match.state.status !== 'playing') continue;
    const undo = /undo (\d+) move/.exec(tipFor(drop, match.state).why);
    seen[undo ? 'undo' : 'promise']++;
    if (undo) {
      match.undo(Number(undo[1]) - 1);
      expect(promises(tipFor(drop, match.state).why)).toBe(false);
      match.undo();
    }
    expect(followTips(match).every(promises)).toBe(true);
    expect(match.state.status).toBe('level-won');
  }
  expect(Math.min(seen.promise, seen.undo)).toBeGreaterThan(2);
});

test('after a fatal move, the tip counts the moves to undo', () => {
  const match = matchOn(drop, '...../...../...../1144./11221');
  play(match, '5,1');
  const undo = (moves) => `found no way to clear the board; undo ${moves} to get back to one`;
  expect(tipFor(drop, match.state).why).toBe(undo('1 move'));
  play(match, '5,3');
  expect(tipFor(drop, match.state).why).toBe(undo('2 moves'));
});

test('on a given board that has no way, the tip says so and leaves as little as it can', () => {
  const match = matchOn(drop, '...../...../...../11..3/11221');
  expect(followTips(match)[0]).toBe('found no way to clear the board');
  expect(textOf(match.state.board)).toBe('...../...../...../...../....3');
});

test('a retry forgets the moves of the lost try', () => {
  const match = matchOn(drop, '...../...../...../11.../11221');
  match.playAll(['5,1', '5,3', 'retry']);
  expect(followTips(match)).toEqual(['leads to a clear board', 'clears the board']);
});
