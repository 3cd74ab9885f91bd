import fc from 'fast-check';
import {
  cellsWhere,
  countPieces,
  isColor,
  makeBoard,
  put,
} from '../../../../src/engine/board/board';
import { groupAt } from '../../../../src/engine/board/bubbles';
import { Dice } from '../../../../src/engine/dice';
import { Refusal } from '../../../../src/engine/errors';
import { Match } from '../../../../src/engine/match/match';
import { breaker } from '../../../../src/games/breaker';
import { goalOf } from '../../../../src/games/breaker/search';
import {
  BubbleSearchBoard,
  colorOf,
} from '../../../../src/games/shared/bubble-search/search-board';
import { boardOf, play, textOf } from '../../../support/positions';
import { breakerMatches } from './boards';

const popped = new Int32Array(100 * 100 + 1);

/** The fast board as a real one of the same size as `like`. */
function shown(fast, like) {
  const board = makeBoard(like.length, like[0].length, () => 0);
  for (const bubble of fast.bubbles()) put(board, fast.cellOf(bubble), colorOf(bubble));
  return board;
}

function bubbleAt(fast, move) {
  return fast.bubbleAt(breaker.notation.parse(move));
}

/** Plays the same random moves on both boards, and compares them after each. */
function playAlongside(match, maxMoves = Infinity) {
  const dice = Dice.fromSeed(match.seed);
  const goal = goalOf(match.state);
  const fast = new BubbleSearchBoard(match.state.board, goal.closeToward);
  let points = 0;
  while (match.state.status === 'playing' && match.moves.length < maxMoves) {
    const bubble = dice.pick(fast.bubbles().filter((each) => fast.canPop(each)));
    expect(fast.bubbleAt(fast.cellOf(bubble))).toBe(bubble);
    play(match, breaker.notation.format(fast.cellOf(bubble)));
    points += goal.points(fast.pop(bubble, popped, 0));
    const { board } = match.state;
    expect(textOf(shown(fast, board))).toBe(textOf(board));
    expect(fast.counts[0]).toBe(countPieces(board));
  }
  if (match.state.status === 'playing') return;
  expect(fast.bubbles().filter((bubble) => fast.canPop(bubble))).toEqual([]);
  expect(goal.finalScore(points, fast.counts)).toBe(match.state.score);
}

test.each([
  ['bubbles fall', 'left', '23/11/32', '2,1', '../23/32'],
  ['columns close to the left', 'left', '213/312', '1,2', '23./32.'],
  ['columns close to the right', 'right', '213/312', '1,2', '.23/.32'],
  ['several close at once', 'left', '12131/11111', '2,1', '...../23...'],
  ['given gaps close with the first pop', 'right', '1..3../1.22.4', '2,3', '...1../...134'],
  ['a gap at the wall closes too', 'left', '..2./.311', '2,3', '..../32..'],
  ['a given gap parts a group', 'left', '1.1/1.1', '1,1', '1../1..'],
])('%s', (_, side, before, move, after) => {
  const board = boardOf(before);
  const fast = new BubbleSearchBoard(board, side);
  expect(textOf(shown(fast, board))).toBe(before);
  fast.pop(bubbleAt(fast, move), popped, 0);
  expect(textOf(shown(fast, board))).toBe(after);
});

test('a copy goes back to the position before, open gaps included', () => {
  const board = boardOf('1.2/1.2');
  const [deal, fast] = [0, 1].map(() => new BubbleSearchBoard(board, 'left'));
  for (const move of ['1,1', '1,3']) {
    fast.copyFrom(deal);
    expect(textOf(shown(fast, board))).toBe('1.2/1.2');
    fast.pop(bubbleAt(fast, move), popped, 0);
    expect(textOf(shown(fast, board))).toBe(move === '1,1' ? '2../2..' : '1../1..');
  }
});

test('exactly the bubbles that the rules allow can pop', () => {
  const check = ({ state: { board } }) => {
    const fast = new BubbleSearchBoard(board, 'right');
    const poppable = fast.bubbles().filter((bubble) => fast.canPop(bubble));
    const allowed = cellsWhere(board, isColor).filter(
      (cell) => !(groupAt(board, cell) instanceof Refusal),
    );
    const names = (cells) => cells.map(breaker.notation.format).sort();
    expect(names(poppable.map((bubble) => fast.cellOf(bubble)))).toEqual(names(allowed));
  };
  fc.assert(fc.property(breakerMatches(10, 10), check), { seed: 1 });
});

test.each([
  [9, 9, 200],
  [100, 3, 10],
  [3, 100, 10],
])('whole games up to %i×%i agree with the rules', (rows, cols, numRuns) => {
  fc.assert(
    fc.property(breakerMatches(rows, cols), (match) => playAlongside(match)),
    { seed: 2, numRuns },
  );
});

test.each([2, 9])('the largest board with %i colours agrees with the rules', (colors) => {
  playAlongside(new Match(breaker, { rows: 100, cols: 100, colors }, 'large'), 5);
});
