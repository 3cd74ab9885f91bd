import type { Chapter } from '../text';

/** None can be solved with its items taken away. */
export const bombs: Chapter = {
  name: 'Bombs and presents',
  lesson: 'Stop under a bomb, or pop beside it, to burst all around it. A present just opens.',
  puzzles: `
--next 4 --items
. 2 1 2 .
. 3 * 3 .
. . . . .
. . . . .
. . . . .

--next 4,1 --items
1 1 + 1 1
. 4 . 4 .
. . . . .
. . . . .
. . . . .

--next 4,3 --items
* 1 3 1 *
3 3 4 3 3
3 3 4 3 3
. . . . .
. . . . .
. . . . .

--next 3,3 --items
3 * 3 * 3
. 2 . 1 .
. * . * .
. . . . .
. . . . .
. . . . .

--next 2,4,2 --items
3 3 2 3 3
* . 4 . *
* . 4 . *
. . . . .
. . . . .
. . . . .

--next 2,2,4,4 --items
* * 4 * *
. 1 + 1 .
. 2 2 4 .
. . . . .
. . . . .
. . . . .

--next 4,2,4,2 --items
4 + * * + 2
. 1 4 4 1 .
. * 4 4 * .
. . . . . .
. . . . . .
. . . . . .

--next 4,3,4,3,2 --items
3 * 2 2 * 3
+ . 2 3 . +
3 . . . . 4
. . . . . .
. . . . . .
. . . . . .

--next 2,1,3,2,1,3 --items
2 2 1 1 2 2
2 * 1 1 * 2
3 . + + . 3
. . 1 2 . .
. . . . . .
. . . . . .
. . . . . .

--next 3,2,4,1,4,1,4 --items
* 2 3 2 2 *
1 2 3 2 2 1
. 2 3 1 4 .
. 3 . . 4 .
. . . . . .
. . . . . .
. . . . . .
`,
};
