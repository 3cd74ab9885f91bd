import type { ModeInfo } from '../../engine/view/view';

const POPPING = 'Pop a connected group of 2 or more bubbles of one colour.';
const CLOSING = `${POPPING} The rest fall, and empty columns close toward the right.`;
/** How all modes but SameGame score. */
export const SCORING =
  'A group of n scores n x (n - 1), so one big group is worth far more than two small ones.';
/** How the classic game ends. */
export const BONUS =
  'The game ends when no group is left. Each colour that is gone adds 20% to the score, and an empty board wins.';
const REFILLING =
  'For each empty column, a new one of any height enters at the left. The next one waits beside the board.';
const SLIDING = 'Then every bubble slides right as far as it can in its row.';
/** How a mode that refills ends. */
export const ENDLESS = 'The game goes on until no group is left. There is no bonus at the end.';
/** How SameGame ends. */
export const SAMEGAME_END =
  'The game ends when no group is left. An empty board wins and adds 1,000; otherwise each colour costs (count - 2) squared.';

/** The rules of the classic game, a paragraph each. */
export const RULES: readonly string[] = [CLOSING, SCORING, BONUS];

/** The modes, as players meet them. */
export const MODE_INFOS: readonly ModeInfo[] = [
  { mode: 'classic', title: 'Classic', summary: 'pop big groups, and whole colours for a bonus' },
  {
    mode: 'shifter',
    title: 'Shifter',
    summary: 'bubbles slide to the right after every pop',
    rules: [`${POPPING} The rest fall. ${SLIDING}`, SCORING, BONUS],
  },
  {
    mode: 'continuous',
    title: 'Continuous',
    summary: 'empty a column, and a new one comes in',
    rules: [CLOSING, REFILLING, SCORING, ENDLESS],
  },
  {
    mode: 'megashift',
    title: 'MegaShift',
    summary: 'new columns come in, and bubbles slide',
    rules: [CLOSING, `${REFILLING} ${SLIDING}`, SCORING, ENDLESS],
  },
  {
    mode: 'samegame',
    title: 'SameGame',
    summary: 'the rules that solvers compete on',
    rules: [
      `${POPPING} The rest fall, and empty columns close toward the left.`,
      'A group of n scores (n - 2) squared, so a pair scores nothing.',
      SAMEGAME_END,
    ],
  },
];

/** What is new in a mode, for someone who knows the classic game. */
export const LESSONS: Readonly<Partial<Record<string, string>>> = {
  shifter: 'After each pop, every bubble slides right as far as it can.',
  continuous: 'Empty a column, and the waiting one comes in at the left.',
  megashift: 'Empty a column to let the waiting one in. After each pop, the bubbles slide right.',
};
