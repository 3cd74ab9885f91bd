import * as built from '../dist';
import type { Game } from '../src/engine/match/game';
import { breaker } from '../src/games/breaker';
import { lines } from '../src/games/lines';
import { randomMove } from '../test/support/positions';
import { mean, printTable, seeds, timed } from './report';
import { byTips, results } from './tips';

const SEEDS = 5;

/** How the tips play the modes that shift or never end, and what Bubble Breaker's par comes to. */
export function benchSisterModes() {
  const modes: [Game, string][] = [
    [lines, 'classic'],
    [breaker, 'shifter'],
    [breaker, 'continuous'],
    [breaker, 'megashift'],
  ];
  printTable(
    `Other modes, ${SEEDS} seeds each, up to 1,000 moves`,
    ['Mode', 'Tips: mean moves', 'Mean score', 'Slowest tip, ms', 'Random: mean score'],
    modes.map(([game, mode]) => {
      const { moves, score, slowest } = results(game, { mode }, SEEDS, byTips);
      return [
        `${game.title}, ${mode}`,
        moves,
        score,
        slowest,
        results(game, { mode }, SEEDS, randomMove).score,
      ];
    }),
  );
  printTable(
    `Par in Bubble Breaker, ${SEEDS} seeds each`,
    ['Mode', 'Mean par', 'Slowest, ms'],
    ['classic', 'samegame', 'shifter'].map((mode) => {
      const pars = seeds('bench', SEEDS).map((seed) =>
        timed(() => built.breaker.par.find(new built.Match(built.breaker, { mode }, seed).state)),
      );
      return [
        mode,
        mean(pars.map(([par]) => par.value)).toFixed(0),
        Math.max(...pars.map(([, ms]) => ms)).toFixed(0),
      ];
    }),
  );
}
