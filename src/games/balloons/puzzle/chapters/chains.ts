import type { Chapter } from '../text';

/** None can be solved without `--chains`. */
export const chains: Chapter = {
  name: 'Chains',
  lesson: 'After a pop everything floats up, and any three that come together pop as well.',
  puzzles: `
--next 3 --chains
2 3 3 .
. 2 2 .
. . . .
. . . .
. . . .

--next 4 --chains
3 2 2 4 4
3 3 4 4 4
3 3 4 2 2
. . . . .
. . . . .
. . . . .

--next 4,2 --chains
2 2 1 1
. 2 4 .
. 4 1 .
. . . .
. . . .
. . . .

--next 1,4 --chains
1 2 1 1 1
2 4 . 4 2
2 2 . 2 2
. . . . .
. . . . .
. . . . .

--next 1,3,2 --chains
4 4 3 2 2
4 1 3 1 1
4 1 4 1 1
4 . . . 1
. . . . .
. . . . .
. . . . .

--next 2,3,1 --chains
1 1 3 2 2
1 3 2 3 3
. 2 . 2 .
. . . . .
. . . . .
. . . . .

--next 1,2,3,3 --chains
1 1 2 4 2
2 1 4 2 3
2 . 4 . 2
. . . . .
. . . . .
. . . . .

--next 1,2,1,4,3 --chains
3 2 3 3 4 4
3 2 3 1 4 1
2 2 2 1 4 4
3 . 4 1 . 4
. . . . . .
. . . . . .
. . . . . .

--next 4,1,3,1,2,4 --chains
2 2 3 3 1 4
1 2 3 1 1 4
. . 4 1 . .
. . . . . .
. . . . . .
. . . . . .

--next 1,4,1,3,2,3 --chains
1 4 2 4 1 2
1 4 4 4 2 2
4 4 1 4 2 2
3 2 . . 2 2
. . . . . .
. . . . . .
. . . . . .
`,
};
