import type { Chapter } from '../text';

/** None can be solved without `--diagonal`. */
export const diagonals: Chapter = {
  name: 'Diagonals',
  lesson: 'In this chapter, balloons of one colour also join corner to corner.',
  puzzles: `
--next 3,2 --diagonal
3 2 3 2
. . . .
. . . .
. . . .
. . . .

--next 2,1 --diagonal
1 1 2 1
1 . . 1
2 . . 1
. . . .
. . . .
. . . .

--next 1,4,3 --diagonal
3 4 1 4 3
3 3 1 3 3
. 3 . 3 .
. . . . .
. . . . .
. . . . .

--next 2,1,2 --diagonal
2 2 2 2 2
1 . 2 . 2
2 . 1 . 2
. . . . .
. . . . .
. . . . .

--next 4,1,3,3 --diagonal
3 1 1 3 3
4 . 4 . 1
. . 4 . .
. . . . .
. . . . .
. . . . .

--next 1,3,4,3 --diagonal
3 1 4 4 1 4
3 1 1 3 1 4
. . . . . .
. . . . . .
. . . . . .

--next 3,1,2,1,2 --diagonal
2 1 1 2 2
1 . 3 . 2
1 . . . 3
. . . . .
. . . . .
. . . . .

--next 3,1,4,2,4 --diagonal
4 1 3 1 1 2
1 4 . . 4 1
. 3 . . 2 .
. . . . . .
. . . . . .
. . . . . .

--next 1,3,2,3,1,4 --diagonal
2 1 4 4 3 3
2 1 . . 3 4
. 3 . . 4 .
. . . . . .
. . . . . .
. . . . . .

--next 4,2,1,4,2,3,2 --diagonal
4 4 1 1 4 4
2 4 1 1 2 3
1 4 1 4 4 3
. 4 . . 4 .
. . . . . .
. . . . . .
. . . . . .
`,
};
