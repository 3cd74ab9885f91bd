import { closeColumns, fall } from '../../src/engine/board/gravity';
import { framesOf } from '../../src/engine/match/frames';
import { boardOf, textOf } from '../support/positions';
import { boards, forAll } from '../support/property';

test.each([
  ['keeps the order', '12/.3/4./..', '../../12/43'],
  ['passes gaps', '1/2/#/./#', './1/#/2/#'],
])('falling %s', (_, before, after) => {
  const board = boardOf(before);
  fall(board, undefined);
  expect(textOf(board)).toBe(after);
});

test('new pieces enter column by column, the lowest first', () => {
  const board = boardOf('#./.#/9./..');
  let drawn = 0;
  fall(board, undefined, () => ++drawn);
  expect(textOf(board)).toBe('#5/2#/14/93');
});

test.each([
  ['right', '..1../..2.3', '...1./...23'],
  ['left', '..1../..2.3', '1..../23...'],
])('columns close toward the %s', (side, before, after) => {
  const board = boardOf(before);
  closeColumns(board, side, undefined);
  expect(textOf(board)).toBe(after);
});

test('the frames of a fall lose no piece, and end on the settled board', () => {
  const pieces = (board) => board.flat().filter(Boolean).sort();
  forAll([boards([0, 0, 1, 2, 3])], (start) => {
    const [board, events] = [structuredClone(start), []];
    fall(board, events);
    closeColumns(board, 'right', events);
    const frames = [start, ...framesOf(start, events).map((frame) => frame.board)];
    for (const frame of frames) expect(pieces(frame)).toEqual(pieces(start));
    expect(frames.at(-1)).toEqual(board);
  });
});
