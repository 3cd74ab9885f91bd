import type { Chapter } from '../text';

/** Some balloon must stop under one that hangs in the air. */
export const hanging: Chapter = {
  name: 'Hanging',
  lesson: 'Balloons hang on when those above them pop. Stop under one to reach mid-air.',
  puzzles: `
--next 1,2
. 1 1 .
. 2 2 .
. . . .
. . . .
. . . .

--next 2,1
. 1 1 .
2 1 2 1
. 2 2 .
. . . .
. . . .
. . . .

--next 2,3,1
1 1 . 1 1
3 2 3 2 1
. 2 . 2 .
. . . . .
. . . . .
. . . . .

--next 1,1,2
1 . . 2
1 1 2 2
1 . . 1
. . . .
. . . .
. . . .

--next 3,1,2,2
. 3 . 3 .
. 1 . 3 .
2 1 . 3 3
. . . . .
. . . . .
. . . . .

--next 1,1,2,3
. 3 . 1 .
2 . 3 . 1
. 2 1 1 .
. . . . .
. . . . .
. . . . .

--next 2,1,2,3,3
3 3 . 2 3
2 1 1 1 2
2 . 1 . 1
2 2 . 2 2
. . . . .
. . . . .
. . . . .

--next 1,1,3,3,2
3 3 3 1 1 3
1 2 2 1 1 1
. . 1 1 . .
. . . . . .
. . . . . .
. . . . . .

--next 1,3,3,2,1,2
1 . . . . 3
1 3 3 3 1 1
. . 3 1 . .
. . 3 2 . .
. . . . . .
. . . . . .
. . . . . .

--next 2,1,2,2,3,1,3
2 . 2 1 1 . 2
2 1 2 2 2 2 2
. 2 1 1 2 2 .
3 . 2 . 2 . 2
. . . . . . .
. . . . . . .
. . . . . . .
`,
};
