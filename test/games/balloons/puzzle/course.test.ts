import { Match } from '../../../../src/engine/match/match';
import { balloons } from '../../../../src/games';
import { CHAPTERS, LAST_PUZZLE, puzzleAt } from '../../../../src/games/balloons/puzzle/course';
import { IDEAS, NEEDS_IDEA } from '../../../../src/games/balloons/puzzle/grades';
import { inEvery, isSound, proofOf, search } from '../../../../src/games/balloons/puzzle/proof';
import { TIP_WORK } from '../../../../src/games/balloons/puzzle/rate';
import { formatPuzzle, textsOf } from '../../../../src/games/balloons/puzzle/text';
import { likeness } from '../../../support/likeness';
import { boardOf } from '../../../support/positions';

const LEVELS = Array.from({ length: LAST_PUZZLE }, (_, index) => index + 1);
const isHard = (proof) => proof.odds < 1 / 1000 && inEvery(proof, (step) => step.forgoesPop);

test('there are six chapters of ten, written as a puzzle file is', () => {
  expect(CHAPTERS.map((chapter) => textsOf(chapter).length)).toEqual(Array(6).fill(10));
  expect(LEVELS.map((level) => formatPuzzle(puzzleAt(level)))).toEqual(CHAPTERS.flatMap(textsOf));
});

test.each(LEVELS)('puzzle %i is proved', (level) => {
  const [chapter, place] = [Math.floor((level - 1) / 10), ((level - 1) % 10) + 1];
  const puzzle = new Match(balloons, { mode: 'puzzle', level }, 'proof').options;
  const { lines, work } = search(puzzle);
  const proof = proofOf(puzzle, lines);
  const { board, next } = puzzle;
  expect({
    needsWholeQueue: isSound(puzzle, proof),
    needsIdea: NEEDS_IDEA[IDEAS[chapter]](puzzle, proof),
    isHardEnough: chapter === 0 || place < 8 || isHard(proof),
    isShortEnough: next.length <= (place === 1 ? 2 : 8),
    fitsSmallWindow: board.length <= 8 && board[0].length <= 8,
    suitsTips: work <= TIP_WORK,
  }).toEqual({
    needsWholeQueue: true,
    needsIdea: true,
    isHardEnough: true,
    isShortEnough: true,
    fitsSmallWindow: true,
    suitsTips: true,
  });
});

test('no two are the same but for colours or mirroring', () => {
  expect(new Set(LEVELS.map((level) => likeness(puzzleAt(level)))).size).toBe(LAST_PUZZLE);
});

describe('the proofs notice', () => {
  const puzzleOf = (board, next, switches = {}) => ({
    board: boardOf(`${board}/..../..../....`),
    next,
    ...switches,
  });

  test.each([
    ['no solution', '11.2', [1]],
    ['a balloon to spare', '11..', [1, 2]],
  ])('%s', (_, board, next) => {
    expect(isSound(puzzleOf(board, next), proofOf(puzzleOf(board, next)))).toBe(false);
  });

  test.each([
    [0, puzzleOf('1..1', [1, 1])],
    [1, puzzleOf('11..', [1])],
    [2, puzzleOf('11..', [1])],
    [3, puzzleOf('11..', [1], { diagonal: true })],
    [4, puzzleOf('11.*', [1])],
    [5, puzzleOf('11..', [1], { chains: true })],
  ])('a puzzle that does without idea %i', (chapter, puzzle) => {
    expect(NEEDS_IDEA[IDEAS[chapter]](puzzle, proofOf(puzzle))).toBe(false);
  });

  test('long odds that the biggest pop still beats', () => {
    const proof = proofOf(puzzleOf('1.1.', [1]));
    expect([proof.odds, isHard({ ...proof, odds: 0 })]).toEqual([1 / 4, false]);
  });

  test('a twin', () => {
    expect(likeness(puzzleOf('112.', [1, 2]))).toBe(likeness(puzzleOf('.344', [4, 3])));
  });
});
