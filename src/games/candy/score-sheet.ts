import type { ScoreSheet } from '../../engine/match/game';

/** A block for each player: their best for each level played, and their best single level. */
export const scoreSheet: ScoreSheet = {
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
