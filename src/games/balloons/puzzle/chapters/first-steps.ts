import type { Chapter } from '../text';

/** Every release pops something. */
export const firstSteps: Chapter = {
  name: 'First steps',
  lesson: 'Three of a colour pop. Clear the whole sky with just the balloons in your queue.',
  puzzles: `
--next 1
. 1 . 1 .
. . . . .
. . . . .
. . . . .
. . . . .

--next 3,4
4 4 3 4 4
. . 3 . .
. . . . .
. . . . .
. . . . .

--next 1,2,4
2 2 1 2 4
1 . 1 . 4
. . . . .
. . . . .
. . . . .

--next 3,4,1
1 4 1 4 4
1 4 4 3 4
1 . . . 3
. . . . .
. . . . .
. . . . .

--next 1,3,4,1
1 4 3 4 1
1 4 3 4 1
1 . 1 . 1
. . . . .
. . . . .
. . . . .

--next 2,3,1,2
2 2 1 2 2
1 1 3 1 1
1 2 3 2 1
1 2 . 2 1
. . . . .
. . . . .
. . . . .

--next 2,3,4,4
4 3 2 3 4
. 4 2 4 .
. 4 . 4 .
. . . . .
. . . . .
. . . . .

--next 4,1,4,2,1
1 2 4 2 1
1 4 1 4 1
1 4 . 4 1
1 . . . 1
. . . . .
. . . . .
. . . . .

--next 1,4,1,2
2 4 2 2 2 2
2 1 4 4 1 2
1 . 4 1 . 1
. . . . . .
. . . . . .
. . . . . .

--next 3,4,2,4,2
2 4 4 2 3 3
2 4 2 4 2 3
4 . 4 3 . 3
. . . . . .
. . . . . .
. . . . . .
`,
};
