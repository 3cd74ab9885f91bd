import { COLORS, GAP, PLUS, STAR } from '../../engine/board/board';
import type { Game, ScoreSheet } from '../../engine/match/game';
import { levelOption } from '../../engine/options/common';
import { FROM_TO, type FromTo } from '../../engine/text/notation';
import { KINDS, LAST_LEVEL, levelOf, SIZE } from './levels';
import { rate, tip } from './rate';
import { type CandyState, deal, proceed, swapCandies } from './rules';
import { legalSwaps } from './swaps';
import { view } from './view';

/** A block for each player: their best for each level played, and their best single level. */
const scoreSheet: ScoreSheet = {
  file: 'candy-scores.txt',
  format(players) {
    const blocks = [...players].map(([name, levels]) => [
      name,
      ...Object.entries(levels).map(([level, score]) => `Level ${level}: ${score}`),
      `Highest Score: ${Math.max(...Object.values(levels))}`,
    ]);
    return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
  },
};

/** Candy Swap. A move swaps two neighbouring cells. */
export const candy: Game<CandyState, FromTo> = {
  id: 'candy',
  revision: 1,
  title: 'Candy Swap',
  summary: 'swap sweets into combos and cascades',
  setup: {
    options: { level: levelOption(LAST_LEVEL) },
    board: {
      rows: [SIZE, SIZE],
      cols: [SIZE, SIZE],
      pieces: [...COLORS.slice(0, KINDS), STAR, PLUS, GAP],
    },
  },
  notation: FROM_TO,
  view,
  scoreSheet,
  deal,
  turn: swapCandies,
  moves: ({ board, level }) => legalSwaps(board, levelOf(level)),
  proceed,
  facts: ({ level, levelScore, movesLeft }) => ({
    level,
    levelScore,
    target: levelOf(level).target,
    movesLeft,
  }),
  hint: tip,
  rate,
};
