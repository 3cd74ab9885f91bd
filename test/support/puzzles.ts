import fc from 'fast-check';
import { boardOf } from './positions';
import { boards } from './property';

/** A puzzle from the top of its sky, such as "11../.2..", with three empty rows under it. */
export function puzzleOf(sky, next, switches = {}) {
  const board = boardOf(sky);
  return { board: [...board, ...Array(3).fill(board[0].map(() => 0))], next, ...switches };
}

/** Any puzzle within the limits, up to `most` cells a side. */
export const puzzles = (most) =>
  fc.record(
    {
      board: boards([...Array(12).keys()], { minRows: 4, most }),
      next: fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 20, size: 'max' }),
      diagonal: fc.constant(true),
      items: fc.constant(true),
      chains: fc.constant(true),
    },
    { requiredKeys: ['board', 'next'], noNullPrototype: true },
  );
