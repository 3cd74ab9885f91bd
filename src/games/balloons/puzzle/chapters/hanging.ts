import type { Chapter } from '../text';

/** Some balloon must stop under one that hangs in the air. */
export const hanging: Chapter = {
  name: 'Hanging',
  lesson: 'Balloons hang on when those above them pop. Stop under one to reach mid-air.',
  puzzles: `
--next 2,4
. 2 2 .
. 4 4 .
. . . .
. . . .
. . . .

--next 2,4
. 4 4 .
2 4 2 4
. 2 2 .
. . . .
. . . .
. . . .

--next 4,2,1
1 1 . 1 1
2 4 2 4 1
. 4 . 4 .
. . . . .
. . . . .
. . . . .

--next 3,3,2
2 2 . 2 2
3 2 3 2 2
3 . . . 2
. . . . .
. . . . .
. . . . .

--next 1,2,1,1
1 1 2 1 1
. . 2 . .
. . 1 . .
. . . . .
. . . . .
. . . . .

--next 3,4,3,1
. 1 1 1 .
3 1 1 4 4
. 1 . 1 .
. . . . .
. . . . .
. . . . .

--next 1,4,2,4,2
. . 1 . .
4 1 . 1 1
. 4 . 2 .
. . . . .
. . . . .
. . . . .

--next 4,3,3,1,3
4 3 . . 3 3
4 1 3 1 1 3
. 3 . . 1 .
. . . . . .
. . . . . .
. . . . . .

--next 3,3,4,3,1,4
3 3 4 3 3 3
4 . . . . 1
4 . . . . 1
4 . . . . 1
. . . . . .
. . . . . .
. . . . . .

--next 3,1,2,1,2,1,3
. 2 . . 2 .
3 1 . . 2 1
. 1 . . 2 .
. 3 . . 1 .
. . . . . .
. . . . . .
. . . . . .
`,
};
