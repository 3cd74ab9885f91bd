import type { Chapter } from '../text';

/** Some release must pop nothing. */
export const building: Chapter = {
  name: 'Building',
  lesson: 'A balloon that pops nothing stays. Use it to build a group for a later one to pop.',
  puzzles: `
--next 1,1
1 . . 1
. . . .
. . . .
. . . .
. . . .

--next 4,4,4
4 . . . 4
. . . . .
. . . . .
. . . . .
. . . . .

--next 1,1,3
3 3 . 3 3
3 1 . 1 1
. . . . .
. . . . .
. . . . .

--next 2,4,2
2 . 2 . 4
2 . 4 . 4
. . . . .
. . . . .
. . . . .

--next 4,4,4,2
2 2 4 2 2
2 2 4 2 2
4 . . . 4
. . . . .
. . . . .
. . . . .

--next 1,4,2,4
4 2 . 4 1
4 2 . 2 1
. . . . .
. . . . .
. . . . .

--next 2,3,2,4,2
2 4 4 4 3
. 3 3 3 .
. . 2 . .
. . . . .
. . . . .
. . . . .

--next 1,2,1,2,3
3 3 1 3 3 2
. 1 . . 3 .
. 1 . . 3 .
. . . . . .
. . . . . .
. . . . . .

--next 3,1,4,3,4,1
4 4 1 1 3 3
3 . 3 4 . 3
. . . . . .
. . . . . .
. . . . . .

--next 1,1,2,2,4,1,3
1 2 3 1 3 1
1 2 4 4 1 1
. . 1 2 . .
. . . . . .
. . . . . .
. . . . . .
`,
};
