import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Match } from '../src/engine/match/match';
import { breaker, drop } from '../src/games';
import { median, printTable, seeds, timed } from './report';

/** Plays the first group that it finds from the bottom up, until none is left. */
function playToEnd(match: Match): number[] {
  const times: number[] = [];
  while (match.state.status === 'playing') {
    const move = breaker.notation.format(breaker.moves(match.state).at(-1));
    times.push(timed(() => match.play(move))[1]);
  }
  return times;
}

/** The peak memory of a process that does nothing but play these moves, and undo them all. */
function peakMegabytes({ options, seed, moves }: Match): number {
  const script = `const { breaker, Match } = require(${JSON.stringify(join(__dirname, '..'))});
    const [options, seed, moves] = JSON.parse(require('fs').readFileSync(0, 'utf8'));
    const match = new Match(breaker, options, seed).playAll(moves);
    while (match.undo(50));
    console.log(process.resourceUsage().maxRSS);`;
  const input = JSON.stringify([options, seed, moves]);
  // Started through a shell, since Linux counts the memory of the forking parent as the child's.
  const command = ['-c', '"$0" -e "$1"; true', process.execPath, script];
  return Number(execFileSync('sh', command, { input })) / 1024;
}

/** How the cost of a move, the memory of undo and the time of a deal grow with the board. */
export function benchScale(): void {
  playToEnd(new Match(breaker, { rows: 40, cols: 40 }, 'warm-up'));
  let first: number | undefined;
  const rows = [25, 50, 100].map((side) => {
    const match = new Match(breaker, { rows: side, cols: side }, 'scale');
    const ms = median(playToEnd(match));
    first ??= ms;
    const growth = [`${(side / 25) ** 2}×`, `${(ms / first).toFixed(1)}×`];
    return [
      `${side}×${side}`,
      match.moves.length,
      `${(1000 * ms).toFixed(0)} µs`,
      ...growth,
      `${peakMegabytes(match).toFixed(0)} MB`,
    ];
  });
  const head = ['Board', 'Moves', 'Median move', 'Cells', 'Cost', 'Peak memory (limit 200 MB)'];
  printTable('Bubble Breaker to its end, with undo kept', head, rows);

  const deals = [10, 40].map((side) => {
    const times = seeds('deal', 30).map(
      (seed) => timed(() => new Match(drop, { rows: side, cols: side, level: 5 }, seed))[1],
    );
    return [
      `${side}×${side}`,
      `${median(times).toFixed(0)} ms`,
      `${Math.max(...times).toFixed(0)} ms`,
    ];
  });
  printTable('Dealing Bubble Drop at level 5, 30 seeds', ['Board', 'Median', 'Slowest'], deals);
}
